/** What the desk's Work asks of its server. Times come as words, in the class's time zone. */

/** The terms on which a job is set. */
export interface Terms {
  readonly job: string;
  readonly dueMs: number;
  /** The part of full marks that each day late costs. */
  readonly latePercent: number;
  /** Full marks when it was first set. Marks stay on this scale, even if the job changes. */
  readonly max: number;
}

export interface WorkPlan {
  /** Null until a teacher has chosen one. Until then, times are in UTC. */
  zone: string | null;
  /** The soonest due first. */
  set: (Terms & { due: string; distance: string; isPast: boolean })[];
  /** Every job, easiest first. */
  jobs: { name: string; summary: string; teaches: string }[];
  /** The class list in its order, and then the other students. */
  students: number[];
}

export interface WorkCell {
  state: "not started" | "trying" | "stuck" | "done";
  /** After lateness, or the teacher's own. */
  mark: number | null;
  /** Of the submission that counts. */
  daysLate: number | null;
  isOverridden: boolean;
  isExtended: boolean;
  hasNote: boolean;
  /** Submissions that wait to be marked. */
  unmarked: number;
  /** The tests that their last try or submission failed. It is empty once they are done. */
  failed: readonly string[];
  /** The submission that counts and the latest, each once. */
  submissions: number[];
}

export interface WorkRow {
  id: number;
  name: string;
  fullName: string;
  studentId: string;
  /** By job. */
  cells: Record<string, WorkCell>;
}

/** The program first, and then what it imports. */
export type NamedFiles = readonly (readonly [name: string, text: string])[];

export interface Feedback {
  readonly name: string;
  readonly score: number;
  readonly max: number;
  readonly lines: readonly string[];
}

export interface StudentWork {
  cell: WorkCell;
  due: string;
  note: string;
  /** Their own edition of the brief, for a job that has editions. */
  brief: readonly string[] | null;
  /** The file that they are working on, as it is now. */
  draft: NamedFiles;
  /** The newest first, as are `tries`. */
  submissions: {
    id: number;
    at: string;
    daysLate: number;
    counts: boolean;
    mark: { score: number; max: number; tests: readonly Feedback[] } | null;
  }[];
  tries: { at: string; score: number; max: number; failed: readonly string[] }[];
}

/** Files that have one shape, each from another student. */
export type AlikeGroup = { student: number; submission: number; file: string }[];

/** What Work can ask. A large class is read a few rows at a time, so that play goes on in between. */
export interface Looks {
  plan(): WorkPlan;
  rows(students: number[]): WorkRow[];
  brief(job: string): { lines: readonly string[]; starter: NamedFiles };
  /** A typed date, said back in full. */
  date(typed: string): string;
  student(id: number, job: string): StudentWork;
  files(submission: number): NamedFiles;
  alike(job: string): AlikeGroup[];
}

export type Look = { [Name in keyof Looks]: [Name, ...Parameters<Looks[Name]>] }[keyof Looks];

export const ROWS_A_LOOK = 25;

export function inSlices<T>(items: readonly T[]): T[][] {
  const length = Math.ceil(items.length / ROWS_A_LOOK);
  return Array.from({ length }, (_, i) => items.slice(i * ROWS_A_LOOK, (i + 1) * ROWS_A_LOOK));
}
