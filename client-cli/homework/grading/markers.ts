/** How one student's files become marks, for each kind of assignment. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadRules } from "../../../shared/rules-file.ts";
import { DEFAULT_RULES, type Rules } from "../../../shared/rules.ts";
import type { GameAssignment } from "../../../marking/assignments.ts";
import type { Student } from "../class-list.ts";
import { EditionIndex } from "../../../marking/farm/lookalikes.ts";
import { markProgram, testsOf } from "../../../marking/index.ts";
import type { Mark, Verdict } from "../../../marking/marks.ts";
import type { SourceFile } from "../running/copies.ts";
import { helpersAmong, prepare, safeName, type Choice } from "./programs.ts";

function read(files: readonly SourceFile[]): Map<string, Uint8Array> {
  return new Map(files.map(({ name, path }) => [safeName(name), readFileSync(path)]));
}

function marksOf(verdict: Verdict): readonly Mark[] {
  if (verdict.status === "not_run") throw new Error(verdict.reason);
  return verdict.marks;
}

interface Marker {
  readonly tests: readonly string[];
  readonly maxScore: number;
  mark(
    id: string,
    files: readonly SourceFile[],
  ): Promise<{ marks: readonly Mark[]; choice: Choice | undefined; matches?: string | undefined }>;
}

export async function farmMarker(homework: string | undefined, students: readonly Student[]): Promise<Marker> {
  const load = (...path: string[]) => loadRules(join(...path, "rules.json"), readFileSync);
  const hasEditions = homework !== undefined && students.length > 0;
  const editions = new Map<string, Rules>(
    hasEditions ? students.map(({ id, folder }) => [id, load(homework, folder)]) : [],
  );
  const common = homework === undefined || hasEditions ? DEFAULT_RULES : load(homework);
  const index = new EditionIndex();
  for (const [id, rules] of editions) index.add(id, rules);
  return {
    tests: testsOf("chickens").map(({ name }) => name),
    maxScore: 2 * testsOf("chickens").length,
    async mark(id, files) {
      const choice = helpersAmong(files);
      const rules = editions.get(id) ?? common;
      const submission = { assignment: "chickens", files: read(files), entry: safeName(choice.file.name) } as const;
      const markBy = (figures: Rules) => markProgram({ ...submission, rules: figures });
      const verdict = await markBy(rules);
      return { marks: marksOf(verdict), choice, matches: await index.match(id, verdict, markBy) };
    },
  };
}

export function gameMarker(assignment: GameAssignment, given: readonly string[]): Marker {
  const tests = testsOf(assignment).map(({ name }) => name);
  return {
    tests,
    maxScore: tests.length,
    async mark(_, files) {
      const { choice, ...program } = prepare(files, assignment, given);
      return { marks: marksOf(await markProgram({ assignment, files: read(files), ...program })), choice };
    },
  };
}
