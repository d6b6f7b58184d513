/** Who is played by a program. Only the client can say so, and one that does not goes unmarked. */
import { z } from "zod";
import type { Turn, WorldReader } from "../../core/module.ts";
import { count, playerRecord } from "../../core/records/table.ts";

export const BOTS = playerRecord(
  z.object({
    /** Their latest sign-in was a bot's. */
    isBot: z.boolean().default(false),
    /** The last round in which a bot played for them. */
    round: count.nullable().default(null),
  }),
);

/** True if their latest sign-in was a bot's, or if a bot has played for them in the running round. */
export function isBot(reader: WorldReader, id: number): boolean {
  const own = BOTS.of(reader, id);
  return own.isBot || own.round === reader.meta.round?.number;
}

/** For each sign-in. For an account that exists already, call it before that joins a round. */
export function noteBot(turn: Turn, id: number, isBotNow: boolean): void {
  const own = BOTS.of(turn, id);
  if (own.isBot === isBotNow) return;
  // Taking over by hand for the last day must not rub the mark out.
  const raced = own.isBot ? turn.player(id).round?.number : undefined;
  BOTS.update(turn, id, { isBot: isBotNow, round: raced ?? own.round });
}
