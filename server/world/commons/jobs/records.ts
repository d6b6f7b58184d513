/** What is stored of students' work on jobs. The workshop writes it, and the classroom reads it. */
import { z } from "zod";
import { count, listRecord, playerRecord, worldRecord, type RecordOf } from "../../core/records/table.ts";

const points = z.number().nonnegative();
const totals = { score: points, max: points };
const stars = count.max(3);
const test = z.object({ name: z.string(), ...totals, lines: z.array(z.string()) });

export const SUBMISSIONS = listRecord(
  z.object({
    player: count,
    job: z.string(),
    /** The wall clock when the server took it. */
    atMs: count,
    /** The file that is the program. */
    entry: z.string(),
    /** A teacher gave a mark of their own while it was here to read, so it is never dropped. */
    isKept: z.literal(true).optional(),
    /** Null until it is marked. After that it never changes, even if the job does. */
    mark: z.object({ ...totals, stars, tests: z.array(test) }).nullable(),
  }),
  { players: ({ player }) => [player] },
);

/** Under its submission's id: each file's name and text. It stands apart, so that marking does not write it again. */
export const HANDED_IN = listRecord(z.object({ player: count, files: z.array(z.tuple([z.string(), z.string()])) }), {
  players: ({ player }) => [player],
});

const attempt = z.object({
  atMs: count,
  submitted: z.boolean(),
  ...totals,
  /** The names of the tests that it did not pass. */
  failed: z.array(z.string()),
});

const progress = z.object({
  job: z.string(),
  /** When they first read it or ran it. */
  openedMs: count,
  /** The file that they last ran for it. */
  file: z.string().optional(),
  /** Tries and submissions, in all, and the last few of them, oldest first. */
  attempts: count,
  recent: z.array(attempt),
  /** The first submission with their highest share of the marks. */
  best: z.object({ submission: count, ...totals, stars }).optional(),
  /** A submission was marked while they were away. */
  isUntold: z.literal(true).optional(),
});

export const PROGRESS = playerRecord(z.object({ jobs: z.array(progress).default([]) }));

/** Hidden cases and editions follow from it. It is drawn when a job is first opened, and never changes. */
export const SECRET = worldRecord(z.object({ secret: z.string().default("") }));

export const BY_AUTHOR_AND_JOB = SUBMISSIONS.index(({ player, job }) => `${player} ${job}`);
/** By job. */
export const UNMARKED = SUBMISSIONS.index(({ job, mark }) => (mark ? null : job));

export type Submission = RecordOf<typeof SUBMISSIONS>;
export type Mark = NonNullable<Submission["mark"]>;
export type Progress = RecordOf<typeof PROGRESS>["jobs"][number];
