/** The marks file: a row for each student. */
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import type { Assignment } from "../../../marking/assignments.ts";
import { testsOf } from "../../../marking/index.ts";
import { totalOf } from "../../../marking/marks.ts";
import { decodeText } from "../../../shared/decode-text.ts";
import { plainText } from "../../../shared/text.ts";
import type { Result } from "./marker.ts";
import type { Owner } from "./owners.ts";

/** What is kept of a result. Feedback is not, so that memory stays flat however large the class is. */
export interface Graded {
  readonly student: Owner;
  readonly status: "marked" | "missing" | "not_run";
  readonly score: number | undefined;
  readonly scores: readonly number[];
  readonly isLate: boolean;
  readonly file: string;
  readonly matches: string;
  readonly note: string;
}

export function gradedOf(student: Owner, isLate: boolean, result: Result): Graded {
  const { verdict, file = "", matches = "", notes = [] } = result;
  const marks = verdict?.status === "marked" ? verdict.marks : undefined;
  const note = plainText([verdict?.status === "not_run" ? verdict.reason : "", ...notes].join(" "));
  const scores = marks?.map(({ score }) => score) ?? [];
  const status = verdict?.status ?? "missing";
  return { student, status, score: marks && totalOf(marks).score, scores, isLate, file, matches, note };
}

export function maxScoreOf(assignment: Assignment): number {
  return testsOf(assignment).reduce((sum, { maxScore }) => sum + maxScore, 0);
}

function headingsOf(assignment: Assignment): string[] {
  const tests = testsOf(assignment).map(({ name }) => name);
  return [
    "student_id",
    "score",
    "max_score",
    ...tests,
    "matches_edition",
    "full_name",
    "status",
    "late",
    "file",
    "note",
  ];
}

/** The rows of a marks file that was written before, for one of them to be replaced. */
export function earlierRows(assignment: Assignment, path: string, bytes: Uint8Array): string[][] {
  const [headings, ...rows] = parse(decodeText(bytes), { relax_column_count: true, relax_quotes: true });
  if (headings?.join() === headingsOf(assignment).join()) return rows;
  throw new Error(
    `${path} is not a marks file of ${assignment} as it was written, so it is left alone. Give another --out.`,
  );
}

export function marksFile(assignment: Assignment, all: readonly Graded[], earlier: readonly string[][]): string {
  const [headings, tests] = [headingsOf(assignment), testsOf(assignment)];
  const written = stringify(
    all.map(({ student, status, score, scores, isLate, file, matches, note }) => {
      const figures = [score, maxScoreOf(assignment), ...tests.map((_, i) => scores[i])];
      const texts = [matches, student.fullName, status, isLate ? "yes" : "no", file, note];
      return [plainText(student.id), ...figures, ...texts.map(plainText)];
    }),
    { escape_formulas: true },
  );
  const rows = [...earlier];
  const name = headings.indexOf("full_name");
  for (const row of parse(written)) {
    const at = earlier.findIndex((each) => each[0] === row[0] && each[name] === row[name]);
    rows[at < 0 ? rows.length : at] = row;
  }
  return stringify([headings, ...rows]);
}
