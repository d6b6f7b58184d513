/** Zuckerville: buy seeds, plant them, wait. */
import { LIMITS } from "../limits.ts";
import type { State } from "../protocol.ts";
import { Refusal } from "../refusal.ts";
import { DEFAULT_RULES, type Rules } from "../rules.ts";
import { counted } from "../text.ts";
import { checkedSum, requireAmount, requireCount } from "./arguments.ts";
import type { Move } from "./move.ts";

/** Growth is worked out from the time, so that nothing need visit a plot until it is ripe. */
export interface Plot {
  readonly seeds: number;
  /** The growth at the start of time step `since`. */
  readonly growth: number;
  readonly since: number;
  readonly fertilized: boolean;
  /** The harvest comes just before the prompt for this time step. */
  readonly ripeAt: number;
}

export interface Garden {
  readonly zuckerdollars: number;
  readonly seeds: number;
  readonly flowers: number;
  readonly plot: Plot | null;
  /** The score. Unlike `flowers`, gifts and trades do not change it. */
  readonly grown: number;
  readonly deposited: number;
}

export function newGarden(rules: Rules = DEFAULT_RULES): Garden {
  return { zuckerdollars: rules.startZuckerdollars, seeds: 0, flowers: 0, plot: null, grown: 0, deposited: 0 };
}

export function welcomeLines(rules: Rules): string[] {
  return [
    "Welcome to Zuckerville, where the only way to win is not to play!",
    `We gave you $${rules.startZuckerdollars} zuckerdollars to get you started! Now go plant!`,
  ];
}

function growthRate(fertilized: boolean, rules: Rules): number {
  return fertilized ? rules.fertilizedGrowth : rules.plainGrowth;
}

export function growthAt(plot: Plot, time: number, rules: Rules): number {
  return Math.min(rules.harvestGrowth, plot.growth + (time - plot.since) * growthRate(plot.fertilized, rules));
}

/** As the JSON state and a student's program have it. */
export function shownGarden(
  { zuckerdollars, seeds, flowers, plot }: Garden,
  time: number,
  rules: Rules,
): State["garden"] {
  const crop = plot && {
    growth: growthAt(plot, time, rules),
    growthPerTick: growthRate(plot.fertilized, rules),
    harvestGrowth: rules.harvestGrowth,
    fertilized: plot.fertilized,
  };
  return { zuckerdollars, seeds, planted: plot?.seeds ?? 0, flowers, crop };
}

function growing(seeds: number, growth: number, since: number, fertilized: boolean, rules: Rules): Plot {
  const steps = Math.ceil((rules.harvestGrowth - growth) / growthRate(fertilized, rules));
  return { seeds, growth, since, fertilized, ripeAt: since + Math.max(1, steps) };
}

/** A line for each of `count`, up to `most`, and then one for the rest. */
function repeated(line: string, count: number, most: number, noun: string): string[] {
  const lines = Array.from({ length: Math.min(count, most) }, () => line);
  return count > most ? [...lines, `...and ${counted(count - most, `more ${noun}`)}.`] : lines;
}

export function buySeeds(garden: Garden, amount: number, rules: Rules = DEFAULT_RULES): Move<Garden> {
  const count = requireCount(amount, "The number of seeds");
  const cost = checkedSum(count * rules.seedPrice);
  if (cost > garden.zuckerdollars) {
    throw new Refusal("not_enough_money", "Sorry, you don't have enough zuckerdollars.");
  }
  if (garden.seeds + count > LIMITS.seeds) {
    throw new Refusal(
      "over_limit",
      `You can hold ${LIMITS.seeds} seeds at most, and have ${garden.seeds}. Buy fewer, or plant first.`,
    );
  }
  return {
    state: { ...garden, zuckerdollars: garden.zuckerdollars - cost, seeds: garden.seeds + count },
    lines: [`You bought ${counted(count, "seed")}.`],
  };
}

export function plant(garden: Garden, time: number, rules: Rules = DEFAULT_RULES, mostLines = Infinity): Move<Garden> {
  requireAmount(time, "The time step");
  if (garden.plot) {
    throw new Refusal("plot_full", "Sorry, there are already seeds planted there. You must wait till after harvest.");
  }
  if (garden.seeds === 0) return { state: garden, lines: [] };
  return {
    state: { ...garden, seeds: 0, plot: growing(garden.seeds, 0, time, false, rules) },
    lines: repeated("Planted a seed.", garden.seeds, mostLines, "seed"),
  };
}

export function fertilize(garden: Garden, time: number, rules: Rules = DEFAULT_RULES): Move<Garden> {
  requireAmount(time, "The time step");
  const { plot, zuckerdollars } = garden;
  if (zuckerdollars < rules.fertilizerPrice) {
    throw new Refusal("not_enough_money", `Sorry, it costs $${rules.fertilizerPrice} to buy fertilizer.`);
  }
  if (!plot) throw new Refusal("plot_empty", "Sorry, there is nothing to fertilize. First type: plant");
  if (plot.fertilized) {
    throw new Refusal("already_fertilized", "Sorry, this crop is already fertilized. Wait for the harvest.");
  }
  return {
    state: {
      ...garden,
      zuckerdollars: zuckerdollars - rules.fertilizerPrice,
      plot: growing(plot.seeds, growthAt(plot, time, rules), time, true, rules),
    },
    lines: ["You fertilized your plot!"],
  };
}

export function deposit(garden: Garden, dollars: number): Move<Garden> {
  const amount = requireCount(dollars, "A deposit");
  const zuckerdollars = garden.zuckerdollars + amount;
  if (zuckerdollars > LIMITS.zuckerdollars) {
    throw new Refusal(
      "over_limit",
      `A purse holds $${LIMITS.zuckerdollars} at most. Yours has room for $${LIMITS.zuckerdollars - garden.zuckerdollars} more.`,
    );
  }
  return {
    state: { ...garden, zuckerdollars, deposited: garden.deposited + amount },
    lines: [`You now have $${zuckerdollars}`],
  };
}

/** Does nothing until the plot is ripe. */
export function harvest(garden: Garden, time: number, mostLines = Infinity): Move<Garden> {
  requireAmount(time, "The time step");
  const { plot } = garden;
  if (!plot || time < plot.ripeAt) return { state: garden, lines: [] };
  return {
    state: { ...garden, plot: null, flowers: garden.flowers + plot.seeds, grown: garden.grown + plot.seeds },
    lines: repeated("You harvested a beautiful flower.", plot.seeds, mostLines, "flower"),
  };
}
