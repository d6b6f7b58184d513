/** What a teacher has decided. Marks are not stored: they follow from these and the submissions. */
import { z } from "zod";
import type { Terms } from "../../../../shared/setwork.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { count, playerRecord, worldRecord, type RecordOf } from "../../core/records/table.ts";

const terms = z.object({
  job: z.string(),
  dueMs: count,
  latePercent: z.number().min(0).max(100),
  max: z.number().nonnegative(),
  /** False once it is unassigned. The rest is kept for when it is set again. */
  isSet: z.boolean(),
});

export const SET_WORK = worldRecord(
  z.object({ zone: z.string().nullable().default(null), jobs: z.array(terms).default([]) }),
);

const ruling = z.object({
  job: z.string(),
  dueMs: count.optional(),
  mark: z.number().nonnegative().optional(),
  note: z.string().optional(),
});

/** One student's extensions, overrides and notes. */
export const RULINGS = playerRecord(z.object({ jobs: z.array(ruling).default([]) }));
type Ruling = RecordOf<typeof RULINGS>["jobs"][number];

export const zoneOf = (reader: WorldReader) => SET_WORK.of(reader).zone ?? "UTC";

/** The soonest due first. */
export function setJobs(reader: WorldReader): Terms[] {
  return SET_WORK.of(reader)
    .jobs.filter(({ isSet }) => isSet)
    .sort((a, b) => a.dueMs - b.dueMs);
}

export function termsOf(reader: WorldReader, job: string | undefined): Terms | undefined {
  return SET_WORK.of(reader).jobs.find((each) => each.job === job && each.isSet);
}

export function putTerms(turn: Turn, changed: Terms, isSet: boolean): void {
  const others = SET_WORK.of(turn).jobs.filter(({ job }) => job !== changed.job);
  SET_WORK.update(turn, { jobs: [...others, { ...changed, isSet }] });
}

export function rulingOf(reader: WorldReader, id: number, job: string): Ruling {
  return RULINGS.of(reader, id).jobs.find((each) => each.job === job) ?? { job };
}

export function rule(turn: Turn, id: number, change: Ruling): void {
  const others = RULINGS.of(turn, id).jobs.filter(({ job }) => job !== change.job);
  RULINGS.update(turn, id, { jobs: [...others, { ...rulingOf(turn, id, change.job), ...change }] });
}
