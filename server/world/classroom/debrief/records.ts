import { z } from "zod";
import { count, listRecord, playerRecord, type RecordOf } from "../../core/records/table.ts";

export const parSchema = z.object({
  /** The length of round that it is for. A round that is ended early needs another. */
  roundDays: count,
  days: count,
  balanceCents: z.int(),
  won: z.boolean().optional(),
  plan: z.array(z.object({ move: z.string(), balanceCents: z.int(), chickens: count.optional() })),
});

/** Each round's par, under the round's number. It is stored as soon as it is found, and shown once the round is over. */
export const PARS = listRecord(parSchema);

/** The day after which a run's best finish fell furthest, and by how much. */
const costliest = z.object({ day: count, days: count, cents: z.int(), better: z.string() });

export const REVIEWS = playerRecord(
  z.object({
    /** For their last few rounds. `costliest` is null if no day cost anything. */
    reviews: z.array(z.object({ round: count, costliest: costliest.nullable() })).default([]),
    /** Each night's tally in their last round of a game that has one. Despite their names, these serve any game. */
    lawns: z.object({ round: count, firstDay: count, cashCents: z.array(z.number()), won: z.boolean() }).optional(),
    /** Where the tally ended in each of their earlier rounds, since a grade may rest on it. */
    finishes: z.array(z.object({ round: count, days: count, balanceCents: z.number() })).default([]),
  }),
);

export type Par = RecordOf<typeof PARS>;
export type Review = RecordOf<typeof REVIEWS>["reviews"][number];
