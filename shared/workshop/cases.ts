/** What a worker is asked to run for a job, and what comes back. All of it is plain data, and none of it is judged yet. */
import type { BestFound, SearchRequest } from "../par/request.ts";
import type { ProgramFault } from "../protocol.ts";
import type { Rules } from "../rules.ts";
import type { Code, DaysRequest, PlayedDay } from "./days.ts";
import type { VisitEffects } from "./visits.ts";

/** One run of a program. */
export type Run =
  /** Its `day(town)` is called each morning, until the days run out, the lawns are won or the farm is bankrupt. */
  | Omit<DaysRequest, "code">
  /** One function is called. Its name is in `snake_case`, and JavaScript has it in `camelCase`. */
  | { readonly call: string; readonly args: readonly unknown[] }
  /** It is started, and these lines are typed. */
  | { readonly input: readonly string[] }
  /** It is a thing's script, and one visitor types these lines. */
  | Interview
  /** A visitor tries everything in the home.yaml among its files. */
  | { readonly walk: true };

export interface Interview {
  readonly lines: readonly string[];
  readonly player: string;
  readonly thing: string;
  /** Those that it may give. */
  readonly items: readonly string[];
}

/** A locked room is one that no open way leads to. */
export interface HomeWalk {
  readonly rooms: number;
  readonly items: readonly string[];
  /** Those into a locked room. */
  readonly doors: readonly { readonly way: string; readonly key: string; readonly hasHint: boolean }[];
  /** The lines that pass one, with a key that a verb gave. */
  readonly solution: readonly string[] | undefined;
  /** An item that was got in a locked room. */
  readonly prize: string | undefined;
  /** A thing within reach whose script is the program. */
  readonly scripted: string | undefined;
}

export type Par = Omit<BestFound, "plan">;

export interface CaseRequest {
  readonly code: Code;
  readonly run: Run;
  /** What its days print and remember is not sent back. Over many cases, that can come to megabytes. */
  readonly isHidden?: boolean;
  /** A quick search, for a case that has no stored par. */
  readonly par?: SearchRequest | undefined;
}

export interface CaseResult {
  readonly days: readonly PlayedDay[];
  /** What a call returned. It is missing for `None` and `undefined`. */
  readonly returned?: unknown;
  /** What a script did for each line. */
  readonly visits?: readonly VisitEffects[];
  readonly home?: HomeWalk;
  /** Not yet safe to show. Days have their own. */
  readonly printed: string;
  readonly error?: ProgramFault | undefined;
  /** A line that may be why an open case went wrong. */
  readonly doubt?: ProgramFault | undefined;
  readonly par?: Par | undefined;
}

/** For the homework that `zuckerville check` marks. */
export interface HomeworkRequest {
  readonly code: Code;
  readonly assignment: "chickens" | "landscaper" | "zuckerville";
  readonly rules?: Rules | undefined;
  /** Decides the hidden cases. Without it, only the open ones are run. */
  readonly seed?: string | undefined;
}

export interface TestMark {
  readonly name: string;
  readonly score: number;
  readonly max: number;
  /** Feedback for the student. */
  readonly lines: readonly string[];
}

export interface HomeworkResult {
  readonly tests: readonly TestMark[];
  /** For the open cases, why the file does not start. */
  readonly error?: ProgramFault | undefined;
}

/** A whole game by hand: it is run again from its start, with every line so far. */
export interface HandRequest {
  readonly code: Code;
  readonly typed: readonly string[];
}

export interface HandResult {
  /** What it printed before each line was typed, and after the last that it read. */
  readonly printed: readonly string[];
  readonly isOver: boolean;
  readonly error?: ProgramFault | undefined;
}
