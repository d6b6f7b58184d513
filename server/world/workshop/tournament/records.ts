/** The latest tournament. It is no part of any mark, so the next one replaces it. */
import { z } from "zod";
import type { WorldReader } from "../../core/module.ts";
import { count, listRecord, worldRecord, type RecordOf } from "../../core/records/table.ts";
import { parSchema } from "../jobs/par.ts";

/** Full points for one season. */
export const POINTS = 100;

export const TOURNAMENT = worldRecord(
  z.object({
    /** 0 until there has been one. Its seasons follow from this and the jobs' secret. */
    number: count.default(0),
    job: z.string().default(""),
    /** `par` is missing while it is being found, and null for a season that has none. */
    seasons: z.array(z.object({ about: z.string(), par: parSchema.nullable().optional() })).default([]),
    /** The wall clock at the start of the race's last showing. Null until every entry has been played. */
    raceMs: count.nullable().default(null),
  }),
);

const season = z.object({
  /** The points that it stood at after each day. The last are those that count. */
  points: z.array(count).min(1),
  mishap: z.enum(["bankrupt", "stopped"]).optional(),
});

export const ENTRIES = listRecord(
  z.object({
    player: count,
    submission: count,
    /** Null until it has been played, and empty if the town could not play it. */
    seasons: z.array(season).nullable(),
    /** Its worst season in words, with what the program printed. Only its author and the teachers see this. */
    worst: z.array(z.string()),
  }),
  { players: ({ player }) => [player] },
);

export type Entry = RecordOf<typeof ENTRIES>;
export type Season = NonNullable<Entry["seasons"]>[number];

/** With the turn's own changes and deletions, which `all` leaves out. */
export function entriesOf(reader: WorldReader): (Entry & { readonly id: number })[] {
  return [...reader.all(ENTRIES).keys()].flatMap((id) => {
    const entry = reader.find(ENTRIES, id);
    return entry ? [{ ...entry, id }] : [];
  });
}
