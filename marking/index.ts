/** Judges one student's program. All that goes in and comes out is plain data, so this can be called in a worker. */
import { posix } from "node:path";
import { withProgram } from "../sandbox/index.ts";
import type { Files, Limits, SandboxKind } from "../sandbox/types.ts";
import { DEFAULT_RULES, type Rules } from "../shared/rules.ts";
import type { Assignment, GameAssignment } from "./assignments.ts";
import { checkFarm, FARM_TESTS } from "./farm/check.ts";
import { checkGame } from "./games/check.ts";
import { RULEBOOKS } from "./games/rulebooks.ts";
import { farmHandout } from "./handouts.ts";
import { NotRun, type Cases, type Verdict } from "./marks.ts";

export interface Submission extends Cases {
  readonly assignment: Assignment;
  readonly files: Files;
  /** The file that is the program. For the farm it may have any name, and is JavaScript if it ends in `.js`. */
  readonly entry?: string | undefined;
  /** What runs a game, in place of the usual command for the entry's kind of file. */
  readonly command?: readonly string[] | undefined;
  /** The student's edition of the farm. */
  readonly rules?: Rules | undefined;
  /** By default, the one that suits the language. */
  readonly sandbox?: SandboxKind | undefined;
  /** For each run of the program. */
  readonly limits?: Partial<Limits> | undefined;
}

const RUNNERS = new Map(
  Object.entries({ py: "python3", js: "node", mjs: "node", cjs: "node", java: "java", rb: "ruby", sh: "bash" }),
);

export function testsOf(assignment: Assignment): { name: string; maxScore: number }[] {
  if (assignment === "chickens") return FARM_TESTS.map((name) => ({ name, maxScore: 2 }));
  return RULEBOOKS[assignment].tests.map((name) => ({ name, maxScore: 1 }));
}

function markFarm(submission: Submission): Promise<Verdict> {
  const { files, entry = "helpers.py", rules = DEFAULT_RULES } = submission;
  const source = files.get(entry);
  if (source === undefined) throw new NotRun(`There is no ${entry} to mark.`);
  const language = /\.[mc]?js$/i.test(entry) ? "js" : "py";
  const folder = entry.slice(0, entry.lastIndexOf("/") + 1);
  const beside = [...files]
    .filter(([name]) => name.startsWith(folder))
    .map(([name, content]) => [name.slice(folder.length), content] as const);
  const all = new Map([...beside, ...farmHandout(rules), [`helpers.${language}`, source]]);
  return checkFarm({ ...submission, language, files: all }, rules, submission);
}

function commandFor(entry = ""): string[] {
  const extension = posix.extname(entry).slice(1).toLowerCase();
  const runner = RUNNERS.get(extension);
  if (runner) return [runner, entry.replace(/^-/, "./-")];
  throw new NotRun(`Give a command that runs ${entry || "the program"}, after --.`);
}

async function markGame(assignment: GameAssignment, submission: Submission): Promise<Verdict> {
  const { files, entry, command = commandFor(entry), sandbox, limits } = submission;
  const marks = await withProgram({ command, files }, sandbox, (runner) =>
    checkGame(RULEBOOKS[assignment], runner, submission, limits),
  );
  return { status: "marked", marks };
}

export async function markProgram(submission: Submission): Promise<Verdict> {
  const { assignment, discreet } = submission;
  try {
    return await (assignment === "chickens" ? markFarm(submission) : markGame(assignment, submission));
  } catch (error) {
    if (!(error instanceof NotRun)) throw error;
    const reason = discreet ? "It needs something that is not here, or asks a question of its own." : error.message;
    return { status: "not_run", reason };
  }
}
