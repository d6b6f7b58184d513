/** An edition is the farm with one student's own figures. */
import { WEEKDAYS, weekdayOf } from "../calendar.ts";
import { makeRules, type Rules } from "../rules.ts";
import { buyGrubs, feedShortfall, maxDozens, maxGrubs, newFarm, passNight, sellDozens } from "./farm.ts";

/** Gives a whole number from `least` to `most`. */
type Between = (least: number, most: number) => number;

/** Doing nothing lasts 9 days. An edition is playable if simply feeding and selling all lasts this many. */
export const PLAYABLE_DAYS = 25;

function isPlayable(rules: Rules): boolean {
  let farm = newFarm(rules);
  while (farm.day <= PLAYABLE_DAYS) {
    const weekday = weekdayOf(farm.day);
    const grubs = Math.min(feedShortfall(farm, rules), maxGrubs(farm.balanceCents, rules));
    farm = buyGrubs(farm, grubs, rules).state;
    farm = sellDozens(farm, maxDozens(farm.eggs, weekday, rules), weekday, rules).state;
    const night = passNight(farm, rules);
    if (night.bankrupt) return false;
    farm = night.farm;
  }
  return true;
}

/** The least and the most of each figure that is drawn below. */
const RANGES = { grubCents: [2, 12], dailyGrubs: [400, 1200], feedGrubs: [4, 12], hatchPercent: [10, 30] } as const;
const DOZENS = [2, 12] as const;
/** The figures for the dozens wanted on Monday to Friday. */
const DEMANDS = WEEKDAYS.slice(0, 5).map((day) => `${day.toLowerCase()}Dozens`);

export function couldBeDrawn(name: string, figure: number): boolean {
  const range = DEMANDS.includes(name) ? DOZENS : new Map(Object.entries(RANGES)).get(name);
  return range !== undefined && Number.isInteger(figure) && figure >= range[0] && figure <= range[1];
}

function draw(dice: Between): Rules {
  const quiet = dice(2, 8);
  const busy = quiet + dice(1, 4);
  // One bit for each of Monday to Friday. Some days are busy, and never all.
  const busyDays = dice(1, 30);
  const demand = DEMANDS.map((name, i) => [name, (busyDays >> i) & 1 ? busy : quiet] as const);
  return makeRules({
    grubCents: dice(...RANGES.grubCents),
    dailyGrubs: 25 * dice(RANGES.dailyGrubs[0] / 25, RANGES.dailyGrubs[1] / 25),
    feedGrubs: dice(...RANGES.feedGrubs),
    hatchPercent: dice(...RANGES.hatchPercent),
    ...Object.fromEntries(demand),
  });
}

export function drawEdition(dice: Between): Rules {
  for (;;) {
    const rules = draw(dice);
    if (isPlayable(rules)) return rules;
  }
}
