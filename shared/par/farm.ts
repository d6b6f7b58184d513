/** Par for the farm: the play found to last longest, and then to end richest. */
import { DOZEN } from "../amounts.ts";
import { weekdayOf } from "../calendar.ts";
import {
  buyGrubs,
  feedShortfall,
  hatch,
  layEggs,
  maxDozens,
  maxGrubs,
  newFarm,
  nextRentCents,
  passNight,
  sellDozens,
  type Farm,
  type Night,
} from "../games/farm.ts";
import type { Rules } from "../rules.ts";
import { counted } from "../text.ts";
import { search, type Budget, type Puzzle } from "./search.ts";

/** In choices tried. docs/par.md says what each takes. */
const FARM_BUDGET = 20_000_000;
/** For asking what is still open to a farm, on each morning of each student. */
export const QUICK_BUDGET = 200_000;
/** Up to this many grubs, every amount is tried, and not only whole feeds. */
const FEW_GRUBS = 24;

interface FarmTerms {
  /** The round's last day. */
  readonly days: number;
  readonly rulesOn: (day: number) => Rules;
  /** A farm on the morning of one of the round's days. Without it, a new farm on day 1. */
  readonly from?: { readonly farm: Farm; readonly day: number };
  readonly budget?: number;
}

interface ParDay {
  /** The round's day, from 1. */
  readonly day: number;
  /** `night.farm` holds the closing books. */
  readonly night: Night;
  /** What to type. It ends in a sleep, without which a farm that did no business would buy its own feed. */
  readonly lines: readonly string[];
}

/** A farm's result as it is ranked. A night that bankrupts it counts among its `days`. */
interface FarmPar {
  readonly days: number;
  readonly balanceCents: number;
  readonly plan: readonly ParDay[];
}

/** Each day is two steps. Eggs are sold first, since their money can only help in buying feed. */
const isSelling = (step: number) => step % 2 === 0;

function farmPuzzle(start: Farm, firstDay: number, rulesByDay: readonly Rules[], budget: Budget): Puzzle<Farm> {
  const rulesAt = (step: number) => rulesByDay[step >> 1] as Rules;
  const layings = new Map<number, number[]>();

  /** `layEggs` visits every hen, which is too slow to repeat. */
  function laid(hens: number, rules: Rules): number {
    let known = layings.get(rules.bestLayerEggs);
    if (!known) layings.set(rules.bestLayerEggs, (known = []));
    if (known[hens] === undefined) budget.left -= hens >> 4;
    return (known[hens] ??= layEggs(hens, rules));
  }

  /** `buyGrubs` and `passNight` without their checks and sentences. The plan is played again with the real ones. */
  function afterNight(farm: Farm, bought: number, rules: Rules): Farm {
    const fed = Math.min(farm.chickens, Math.floor((farm.grubs + bought) / rules.feedGrubs));
    const hatched = hatch(farm.eggs, rules);
    return {
      day: farm.day + 1,
      rentCents: nextRentCents(farm.rentCents, rules),
      balanceCents:
        farm.balanceCents - bought * rules.grubCents + (farm.chickens - fed) * rules.chickenCents - farm.rentCents,
      chickens: fed + hatched,
      eggs: farm.eggs + laid(fed, rules) - hatched,
      grubs: farm.grubs + bought - fed * rules.feedGrubs,
    };
  }

  return {
    start,
    steps: 2 * rulesByDay.length,
    stock: [(farm) => farm.chickens, (farm) => farm.eggs, (farm) => farm.grubs],
    choices(farm, step, guide, scale) {
      const rules = rulesAt(step);
      if (isSelling(step)) {
        const most = maxDozens(farm.eggs, weekdayOf(firstDay + step / 2), rules);
        return scale.amounts(most, Math.round((farm.eggs - guide.eggs) / DOZEN));
      }
      const most = maxGrubs(farm.balanceCents, rules);
      if (most <= FEW_GRUBS) return Array.from({ length: most + 1 }, (_, grubs) => grubs);
      const hens = Math.min(farm.chickens, guide.chickens - hatch(farm.eggs, rules));
      const likeGuide = hens * rules.feedGrubs + guide.grubs - farm.grubs;
      const amounts = scale.amounts(most, likeGuide, rules.feedGrubs);
      amounts.push(Math.min(most, feedShortfall(farm, rules)));
      return amounts;
    },
    play(farm, step, amount) {
      if (!isSelling(step)) return afterNight(farm, amount, rulesAt(step));
      const { day, rentCents, balanceCents, chickens, eggs, grubs } = farm;
      const takings = amount * rulesAt(step).dozenCents;
      return { day, rentCents, balanceCents: balanceCents + takings, chickens, eggs: eggs - amount * DOZEN, grubs };
    },
    worth({ balanceCents, chickens, eggs, grubs }, step) {
      const { chickenCents, dozenCents, grubCents } = rulesAt(step);
      return balanceCents + chickens * chickenCents * 1.5 + (eggs * dozenCents) / DOZEN + grubs * grubCents;
    },
    isOver: (farm) => farm.balanceCents < 0,
    isBetter: (a, b) => (a.day - b.day || a.balanceCents - b.balanceCents) > 0,
  };
}

function playDay(farm: Farm, day: number, dozensSold: number, grubsBought: number, rules: Rules): ParDay {
  const sold = sellDozens(farm, dozensSold, weekdayOf(day), rules).state;
  const night = passNight(buyGrubs(sold, grubsBought, rules).state, rules);
  const lines = [
    ...(dozensSold > 0 ? [`sell ${dozensSold} dozen`] : []),
    ...(grubsBought > 0 ? [`buy ${counted(grubsBought, "grub")}`] : []),
    night.sold > 0 ? "sleep anyway" : "sleep",
  ];
  return { day, night, lines };
}

/** Where farms share a scarce market, one farm's best play depends on the others'. */
export function hasFarmPar(rules: Rules): boolean {
  return rules.marketShare === 100;
}

export function farmPar({ days, rulesOn, from, budget: left = FARM_BUDGET }: FarmTerms): FarmPar {
  const firstDay = from?.day ?? 1;
  let farm = from?.farm ?? newFarm(rulesOn(1));
  const rulesByDay = Array.from({ length: days - firstDay + 1 }, (_, i) => rulesOn(firstDay + i));
  const budget = { left };
  const steps = farm.balanceCents < 0 ? [] : search(farmPuzzle(farm, firstDay, rulesByDay, budget), budget);
  const plan = rulesByDay.slice(0, steps.length / 2).map((rules, i) => {
    const today = playDay(farm, firstDay + i, steps[2 * i]?.amount ?? 0, steps[2 * i + 1]?.amount ?? 0, rules);
    farm = today.night.farm;
    return today;
  });
  return { days: farm.day - 1, balanceCents: farm.balanceCents, plan };
}
