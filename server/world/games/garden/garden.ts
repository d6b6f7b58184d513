/** A garden's life in town. */
import { growthAt, harvest, type Garden, type Plot } from "../../../../shared/games/garden.ts";
import type { Move } from "../../../../shared/games/move.ts";
import { CEILINGS, LIMITS } from "../../../../shared/limits.ts";
import { counted } from "../../../../shared/text.ts";
import { isGameClosed } from "../../core/closed.ts";
import type { Purse, Turn, WorldReader } from "../../core/module.ts";
import { withPurse } from "../../core/purse.ts";
import { report } from "../../commons/news/news.ts";
import { setsRecord } from "../../commons/news/town-records.ts";
import { GARDENS } from "./records.ts";

/** Past this many seeds or flowers, one line sums up the rest. */
export const MOST_REPEATS = 20;

export const ZUCKERDOLLARS: Purse = {
  label: "Zuckerdollars",
  places: ["garden", "square"],
  hint: "To add some, type: deposit $10",
  amount: (reader, id) => `$${GARDENS.of(reader, id).zuckerdollars}`,
};

/** A deposit that would be allowed, to suggest. It is 0 once a round's limit is used up. */
export function topUp(reader: WorldReader, id: number, wanted = 10): number {
  const left = reader.rules.depositLimit - GARDENS.of(reader, id).deposited;
  return reader.player(id).round ? Math.max(0, Math.min(wanted, left)) : wanted;
}

export function affordableSeeds(reader: WorldReader, id: number): number {
  const { zuckerdollars, seeds } = GARDENS.of(reader, id);
  return Math.min(LIMITS.seeds - seeds, Math.floor(zuckerdollars / reader.rules.seedPrice));
}

/** Runs a move that costs zuckerdollars. */
export function spending(turn: Turn, move: () => void): void {
  const more = topUp(turn, turn.me);
  const hint = more > 0 ? `To add some, type: deposit $${more}` : "This round allows no more deposits.";
  withPurse(turn, { ...ZUCKERDOLLARS, hint }, move);
}

export function playGarden(turn: Turn, { state, lines }: Move<Garden>): void {
  turn.put(GARDENS, turn.me, state);
  turn.reply(...lines);
}

/** The one of `stages` that a crop has reached, when they share its growth evenly. Undefined once it is ripe. */
export function stageOf<T>({ clock, rules }: WorldReader, plot: Plot, stages: readonly T[]): T | undefined {
  return stages[Math.floor((growthAt(plot, clock.tick, rules) * stages.length) / rules.harvestGrowth)];
}

export function gardenLine(reader: WorldReader, id: number): string {
  const { rules, clock } = reader;
  const { zuckerdollars, seeds, flowers, plot } = GARDENS.of(reader, id);
  const crop = plot
    ? `${counted(plot.seeds, "seed")} planted${plot.fertilized ? " and fertilized" : ""}, growth ${growthAt(plot, clock.tick, rules)} of ${rules.harvestGrowth}`
    : "The plot is empty";
  return `Garden: $${zuckerdollars} zuckerdollars, ${counted(seeds, "seed")}, ${counted(flowers, "flower")}. ${crop}.`;
}

export function harvestPlot(turn: Turn, id: number): void {
  const before = GARDENS.of(turn, id);
  const { state, lines } = harvest(before, turn.clock.tick, MOST_REPEATS);
  const count = state.grown - before.grown;
  if (count === 0) return;
  const [flowers, grown] = [Math.min(state.flowers, CEILINGS.goods), Math.min(state.grown, CEILINGS.goods)];
  const isOpen = !isGameClosed(turn, "garden");
  const isHere = isOpen && turn.presence.has(id);
  turn.put(GARDENS, id, { ...state, flowers, grown, ...(isHere ? {} : { untold: (before.untold ?? 0) + count }) });
  if (isOpen && setsRecord(turn, id, "garden", count)) report(turn, id, ` picked ${count} flowers at once`, true);
  const full = `The town counts up to ${CEILINGS.goods} flowers for one garden, and yours has got there.`;
  if (isHere) turn.tell(id, "harvest", flowers < state.flowers || grown < state.grown ? [...lines, full] : lines);
  turn.deed({ name: "harvest", player: id, count });
}
