/** What a check finds, and the two ways to print it. */
import { withoutControls } from "../shared/text.ts";

export interface Mark {
  readonly name: string;
  readonly score: number;
  readonly maxScore: number;
  /** For the student. They may quote the student's own program. */
  readonly lines: readonly string[];
}

export function totalOf(marks: readonly Mark[]): { score: number; maxScore: number } {
  const sum = (field: "score" | "maxScore") => marks.reduce((total, mark) => total + mark[field], 0);
  return { score: sum("score"), maxScore: sum("maxScore") };
}

export function allRight(marks: readonly Mark[]): boolean {
  return marks.every(({ score, maxScore }) => score === maxScore);
}

export function asText(marks: readonly Mark[]): string {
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

/** The `results.json` of a Gradescope autograder. */
export function asJson(marks: readonly Mark[]): string {
  const tests = marks.map(({ name, score, maxScore, lines }) => ({
    name,
    score,
    max_score: maxScore,
    output: lines.map(withoutControls).join("\n") || "All right.",
  }));
  return JSON.stringify({ score: totalOf(marks).score, tests }, null, 2);
}
