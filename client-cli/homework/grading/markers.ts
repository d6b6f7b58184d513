/** How one student's files become marks, for each kind of assignment. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadRules } from "../../../shared/rules-file.ts";
import { DEFAULT_RULES, type Rules } from "../../../shared/rules.ts";
import type { GameAssignment } from "../../../marking/assignments.ts";
import type { Student } from "../class-list.ts";
import { checkFarm, FARM_TESTS } from "../../../marking/farm/check.ts";
import { EditionIndex } from "../../../marking/farm/lookalikes.ts";
import { checkGame } from "../../../marking/games/check.ts";
import { RULEBOOKS } from "../../../marking/games/rulebooks.ts";
import type { Mark } from "../../../marking/marks.ts";
import type { SourceFile } from "../running/copies.ts";
import { findPython } from "../running/python.ts";
import { inScratch } from "../running/scratch.ts";
import { helpersAmong, prepare, type Choice } from "./programs.ts";

interface Marker {
  readonly tests: readonly string[];
  readonly maxScore: number;
  mark(
    id: string,
    files: readonly SourceFile[],
  ): Promise<{ marks: Mark[]; choice: Choice | undefined; matches?: string | undefined }>;
}

export async function farmMarker(homework: string | undefined, students: readonly Student[]): Promise<Marker> {
  await findPython();
  const load = (...path: string[]) => loadRules(join(...path, "rules.json"), readFileSync);
  const hasEditions = homework !== undefined && students.length > 0;
  const editions = new Map<string, Rules>(
    hasEditions ? students.map(({ id, folder }) => [id, load(homework, folder)]) : [],
  );
  const common = homework === undefined || hasEditions ? DEFAULT_RULES : load(homework);
  const index = new EditionIndex();
  for (const [id, rules] of editions) index.add(id, rules);
  return {
    tests: FARM_TESTS,
    maxScore: 2 * FARM_TESTS.length,
    async mark(id, files) {
      const choice = helpersAmong(files);
      const rules = editions.get(id) ?? common;
      const marks = await checkFarm(choice.file.path, rules);
      return { marks, choice, matches: await index.match(choice.file.path, id, rules, marks) };
    },
  };
}

export function gameMarker(assignment: GameAssignment, given: readonly string[]): Marker {
  const rulebook = RULEBOOKS[assignment];
  return {
    tests: rulebook.tests,
    maxScore: rulebook.tests.length,
    mark: (_, files) =>
      inScratch(async (scratch) => {
        const { command, choice } = await prepare(scratch, files, assignment, given);
        return { marks: await checkGame(rulebook, scratch, command, true), choice };
      }),
  };
}
