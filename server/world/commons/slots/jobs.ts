/** The programming jobs that a game offers. Functions cannot cross threads, so cases are data and are judged here. */
import type { SearchRequest } from "../../../../shared/par/request.ts";
import type { Rules } from "../../../../shared/rules.ts";
import type { CaseResult, HomeworkRequest, Run } from "../../../../shared/workshop/cases.ts";
import type { WorldReader } from "../../core/module.ts";
import { Slot } from "../../core/slot.ts";

/** Gives a whole number from `least` to `most`. */
export type Between = (least: number, most: number) => number;

interface Posting {
  /** One word in small letters. Marks are stored under it. */
  readonly name: string;
  /** Lower ones come first. Without it, it comes last. */
  readonly order?: number;
  /** The townsperson who hands it out, and what they say. */
  readonly from: string;
  readonly request: string;
  /** Its line in `jobs`, and a word or two on what it teaches. */
  readonly summary: string;
  readonly teaches: string;
  /** `rules` are the student's own edition, for a job that has editions. */
  brief(rules: Rules): readonly string[];
  /** By the ending of its file. */
  readonly starter: { readonly py: string; readonly js: string } | { readonly yaml: string };
  /** What its file is called, before the dot, if that is not its name. */
  readonly file?: string;
  /** Another of the student's files, which is handed in with it. */
  readonly alsoReads?: string;
  /** Full marks. */
  readonly max: number;
  /** The shares of `max` that earn one, two and three stars. A job that has its own is open-ended, and is ranked. */
  readonly stars?: readonly [number, number, number];
}

export interface Case<Answer = unknown> {
  /** What sets an open case apart, as in "$7 in the purse". */
  readonly about: string;
  readonly run: Run;
  /** Whatever `judge` needs. The program never sees it. */
  readonly answer?: Answer;
  /** Its result is given to `judge`. For a hidden case, it is found once for each world. */
  readonly par?: SearchRequest;
}

export interface Judgement {
  /** From 0 to 1. */
  readonly share: number;
  /** What the program did. It is shown only for an open case. */
  readonly says: string;
}

/** Every case is worth the same part of `max`. */
export interface CaseJob<Answer = unknown> extends Posting {
  /** For each test's name, what to look at when it fails. Of a hidden case, a student is told nothing else. */
  readonly tests: Readonly<Record<string, string>>;
  /** How many cases are hidden. They go to the tests in turn, and each test has one open case too. */
  readonly hidden: number;
  /** The same throws must give the same case. */
  makeCase(between: Between, test: string, isHidden: boolean): Case<Answer>;
  /** It must be pure. A run that ended in an error gets nothing, and is not judged. */
  judge(result: CaseResult, answer: Answer): Judgement;
}

/** Marked as `zuckerville check` marks it. */
export interface HomeworkJob extends Posting {
  readonly assignment: HomeworkRequest["assignment"];
  edition?(between: Between): Rules;
}

export type Job = CaseJob | HomeworkJob;

export const JOBS = new Slot<Job>();

/** For a job that a teacher has set: when it is due for one student, their mark and any note. For any other, nothing. */
export const JOB_TERMS = new Slot<(reader: WorldReader, id: number, job: string) => readonly string[]>();
