/** What marking finds, and the two ways to print it. */
import { withoutControls } from "../shared/text.ts";

export interface Mark {
  readonly name: string;
  readonly score: number;
  readonly maxScore: number;
  /** For the student. They may quote the student's own program. */
  readonly lines: readonly string[];
}

export interface Marked {
  readonly status: "marked";
  readonly marks: readonly Mark[];
  /** For the farm, its answers to the cases that tell editions apart. */
  readonly telltales?: readonly (readonly (number | string | undefined)[])[];
}

/** `not_run` says nothing about the student's work, so it has no score. */
export type Verdict = Marked | { readonly status: "not_run"; readonly reason: string };

/** Ends the marking of a program that cannot be run or followed. */
export class NotRun extends Error {}

/** Which cases are tried, and how much is told about them. */
export interface Cases {
  /** Decides the seeded cases. */
  readonly seed?: string | undefined;
  /** Only the open cases, which are the same for every seed: the handout's for the farm, and the aimed games. */
  readonly openOnly?: boolean | undefined;
  /** Feedback leaves out the hidden cases, and all that the program printed, returned or raised. */
  readonly discreet?: boolean | undefined;
}

export function totalOf(marks: readonly Mark[]): { score: number; maxScore: number } {
  const sum = (field: "score" | "maxScore") => marks.reduce((total, mark) => total + mark[field], 0);
  return { score: sum("score"), maxScore: sum("maxScore") };
}

export function allRight(marks: readonly Mark[]): boolean {
  return marks.every(({ score, maxScore }) => score === maxScore);
}

export function asText(verdict: Verdict): string {
  if (verdict.status === "not_run") return `Not run. ${withoutControls(verdict.reason)}`;
  const { marks } = verdict;
  const lines = marks.flatMap((mark, i) => {
    const heading = `${mark.score}/${mark.maxScore}  ${mark.name}`;
    if (mark.lines.length === 0) return [heading];
    // A file that does not load fails every test with the same words.
    if (mark.lines.join() === marks[i - 1]?.lines.join()) return [`${heading}: the same`];
    return [heading, ...mark.lines.map((line) => `     ${withoutControls(line)}`)];
  });
  const { score, maxScore } = totalOf(marks);
  return [...lines, "", `Score: ${score} of ${maxScore}`].join("\n");
}

/** The `results.json` of a Gradescope autograder. That must have a score, so `not_run` gives 0 and says why. */
export function asJson(verdict: Verdict): string {
  if (verdict.status === "not_run") {
    const output = `${asText(verdict)}\nThis 0 is no mark. If you cannot put that right, tell your teacher.`;
    return JSON.stringify({ score: 0, output, tests: [], extra_data: { status: "not_run" } }, null, 2);
  }
  const tests = verdict.marks.map(({ name, score, maxScore, lines }) => ({
    name,
    score,
    max_score: maxScore,
    output: lines.map(withoutControls).join("\n") || "All right.",
  }));
  return JSON.stringify({ score: totalOf(verdict.marks).score, tests }, null, 2);
}
