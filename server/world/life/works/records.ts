import { z } from "zod";
import { count, playerRecord, worldRecord } from "../../core/records/table.ts";

const amounts = z.object({ flowers: count, eggs: count, shifts: count });

export const NOTHING = { flowers: 0, eggs: 0, shifts: 0 } as const;

/** Fields named `on` or `...On` hold a `clock.dawns`. */
export const WORKS = worldRecord(
  z.object({
    finished: count.default(0),
    /** How many builders the work in hand is sized for. Null until its first gift. */
    size: count.nullable().default(null),
    given: amounts.default(NOTHING),
    /** Who is waiting to raise it: two at most, since a third would have done so. */
    ropes: z.object({ on: count, ids: z.array(count) }).default({ on: 0, ids: [] }),

    /** At most one player for each instrument. */
    band: z
      .object({ on: count, players: z.array(z.object({ id: count, instrument: z.string() })), best: count })
      .default({ on: 0, players: [], best: 0 }),
    pond: z
      .object({ on: count, leader: count.nullable(), skips: count, best: count })
      .default({ on: 0, leader: null, skips: 0, best: 0 }),
    dictionary: z
      .object({ page: count, tried: z.string(), blots: count, streak: count, best: count })
      .default({ page: 0, tried: "", blots: 0, streak: 0, best: 0 }),
    /** `ringers` are the last two different ones, the latest first. */
    peal: z
      .object({ strokes: count, ringers: z.array(count), best: count })
      .default({ strokes: 0, ringers: [], best: 0 }),
  }),
);

export const BUILDERS = playerRecord(
  z.object({
    /** When a student last signed in or out, or helped. */
    seenOn: count.nullable().default(null),
    /** The names of the works that they have helped with. */
    helped: z.array(z.string()).optional(),
    today: amounts.extend({ on: count }).optional(),
    stones: z.object({ on: count, thrown: count }).optional(),
  }),
);

export const BY_SEEN_ON = BUILDERS.index(({ seenOn }) => seenOn);
export const BY_HELPED = BUILDERS.index(({ helped }) => helped);
