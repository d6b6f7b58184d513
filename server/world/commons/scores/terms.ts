/** What a round is played under. This outlasts the round, for its standings and its debrief. */
import { z } from "zod";
import { rulesSchema, type Rules } from "../../../../shared/rules.ts";
import { rulesOnDay } from "../../../../shared/weather-prices.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { listRecord, count, type RecordOf } from "../../core/records/table.ts";

export const termsSchema = z.object({
  /** Once the round is over, the days that were played to their end. */
  days: count,
  preset: z.string(),
  /** The one game that was raced, if the others were closed. */
  game: z.string().optional(),
  /** Before the weather moves any price. */
  rules: rulesSchema,
  /** The weather's. It is secret until the round is over. */
  seed: count.optional(),
});

/** Each round's terms, under its number. */
export const TERMS = listRecord(termsSchema);

export type Terms = RecordOf<typeof TERMS>;

export const MOST_DAYS = 1000;

/** Undefined for a round that was stored without its terms. */
export function termsOf(reader: WorldReader, number: number): Terms | undefined {
  const { round } = reader.meta;
  return reader.find(TERMS, number) ?? (round?.number === number ? round : undefined);
}

export function keepTerms(turn: Turn, number: number, { days, preset, game, rules, seed }: Terms): void {
  turn.put(TERMS, number, { days, preset, rules, ...(game && { game }), ...(seed !== undefined && { seed }) });
}

export function rulesOn({ rules, seed }: Pick<Terms, "rules" | "seed">, day: number): Rules {
  return seed === undefined ? rules : rulesOnDay(rules, seed, day);
}

export function isOver({ meta }: WorldReader, number: number): boolean {
  return number >= 1 && number <= meta.roundsStarted && number !== meta.round?.number;
}

export function lastFinishedRound({ meta }: WorldReader): number | undefined {
  return meta.roundsStarted - (meta.round ? 1 : 0) || undefined;
}
