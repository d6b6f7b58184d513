import { z } from "zod";
import type { Turn, WorldReader } from "../../core/module.ts";
import { count, listRecord, type RecordOf } from "../../core/records/table.ts";
import { termsSchema } from "../../commons/scores/terms.ts";
import { parSchema } from "../debrief/records.ts";

/** One for each student and round. */
export const MAKEUPS = listRecord(
  z.object({
    player: count,
    round: count,
    /** The one go that was granted, until it is graded. `over` waits only for par. */
    go: z
      .object({
        stage: z.enum(["granted", "playing", "set aside", "over"]),
        terms: termsSchema,
        par: parSchema.optional(),
      })
      .nullable(),
    /** Of the last go that was finished. `rank` is where it would have stood in the round. */
    grade: z
      .object({
        score: z.string(),
        rank: count.optional(),
        days: count.optional(),
        balanceCents: z.int().optional(),
        percentOfPar: z.number().optional(),
      })
      .nullable(),
  }),
  { players: ({ player }) => [player] },
);

/** The records of a make-up's own world, one to one, so that a move saves only what it changed. */
export const PIECES = listRecord(
  z.object({ player: count, makeup: count, kind: z.string(), id: count, json: z.string() }),
  { players: ({ player }) => [player] },
);

const BY_PLAYER = MAKEUPS.index(({ player }) => player);
const BY_ROUND = MAKEUPS.index(({ round }) => round);
export const BY_MAKEUP = PIECES.index(({ makeup }) => makeup);

export type Makeup = RecordOf<typeof MAKEUPS> & { readonly id: number };
export type Go = NonNullable<Makeup["go"]>;

export function makeupNumbered(reader: WorldReader, id: number): Makeup | undefined {
  const makeup = reader.find(MAKEUPS, id);
  return makeup && { ...makeup, id };
}

function found(reader: WorldReader, ids: Iterable<number>): Makeup[] {
  return [...ids].flatMap((id) => makeupNumbered(reader, id) ?? []).sort((a, b) => a.round - b.round || a.id - b.id);
}

/** The earliest round first. */
export const makeupsOf = (reader: WorldReader, player: number) => found(reader, reader.indexed(BY_PLAYER, player));
export const makeupsIn = (reader: WorldReader, round: number) => found(reader, reader.indexed(BY_ROUND, round));
export const allMakeups = (reader: WorldReader) => found(reader, reader.all(MAKEUPS).keys());

export function beingPlayed(reader: WorldReader, player: number): Makeup | undefined {
  return makeupsOf(reader, player).find(({ go }) => go?.stage === "playing");
}

/** The one that `makeup` would start or go on with. */
export function nextMakeup(reader: WorldReader, player: number): Makeup | undefined {
  const open = makeupsOf(reader, player).filter(({ go }) => go && go.stage !== "over");
  return open.find(({ go }) => go?.stage !== "granted") ?? open[0];
}

export function keep(turn: Turn, { id, ...makeup }: Makeup): void {
  turn.put(MAKEUPS, id, makeup);
}
