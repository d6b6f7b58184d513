import { z } from "zod";
import type { WorldReader } from "../../core/module.ts";
import { count, playerRecord, worldRecord, type Frozen } from "../../core/records/table.ts";

/** `who` is a player's id, or a townsperson's name. */
const entry = z.object({ who: z.union([count, z.string()]), guess: count, won: z.boolean() });

/** `on` is the Saturday's `clock.dawns`. `nearest` is only the first few of the guesses. */
const result = z.object({ on: count, guesses: count, total: count, winners: count, nearest: z.array(entry) });

export const FAIR = worldRecord(z.object({ last: result.nullable().default(null) }));

/** A player's latest guess, and the `clock.dawns` of its Saturday. */
export const GUESSES = playerRecord(z.object({ on: count.nullable().default(null), guess: count.default(0) }));
export const BY_GUESSED_ON = GUESSES.index(({ on }) => on);

export type Guess = Frozen<z.infer<typeof entry>>;
export type FairResult = Frozen<z.infer<typeof result>>;

/** Whether guesses are being taken. */
export function fairIsOpen(reader: WorldReader): boolean {
  return reader.weekday === "Saturday" && !reader.meta.round;
}

export function guessOf(reader: WorldReader, id: number, on = reader.clock.dawns): number | undefined {
  const record = GUESSES.of(reader, id);
  return record.on === on ? record.guess : undefined;
}
