/** What `grade` says last: the counts, and what needs a look. */
import { describe } from "../../../shared/roster/match.ts";
import { counted, listed } from "../../../shared/text.ts";
import type { Graded } from "./marks-file.ts";

const MOST_NAMED = 10;

function namesOf(some: readonly Graded[]): string {
  const names = some.slice(0, MOST_NAMED).map(({ student }) => (student.fullName ? describe(student) : student.id));
  return listed(some.length > MOST_NAMED ? [...names, `${some.length - MOST_NAMED} more`] : names);
}

function remarkOn({ status, score, matches, note }: Graded, maxScore: number): string {
  if (status === "missing") return "Nothing was handed in.";
  if (status === "not_run") return `Not run. ${note}`;
  if (matches) return `It solves the edition of ${matches}. ${note}`;
  // Which file or attempt was chosen matters only if marks were lost.
  return score === maxScore ? "" : score === 0 ? `It scored 0. ${note}` : note;
}

/** `doubts` are about no one student's marks, and come first. Students with the same remark share a line. */
export function summaryOf(all: readonly Graded[], maxScore: number, doubts: readonly string[]): string[] {
  const groups = new Map<string, Graded[]>();
  for (const graded of all) {
    const remark = remarkOn(graded, maxScore).trim();
    if (remark && !groups.get(remark)?.push(graded)) groups.set(remark, [graded]);
  }
  const remarks = [...groups].map(([remark, some]) => `${namesOf(some)}: ${remark}`);
  const looks = [...doubts, ...remarks];
  const count = (wanted: Graded["status"]) => all.filter(({ status }) => status === wanted).length;
  const late = all.filter(({ isLate }) => isLate).length;
  return [
    `${counted(all.length, "student")}: ${count("marked")} marked, ${count("missing")} missing, ${count("not_run")} not run.${late > 0 ? ` ${late} late.` : ""}`,
    ...(looks.length > 0 ? ["Needs a look:", ...looks.map((line) => `- ${line}`)] : []),
  ];
}
