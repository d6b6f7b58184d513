/** `zuckerville grade`: a folder of submissions in, and a CSV with a row for every student out. */
import { accessSync, constants, existsSync, lstatSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import { stringify } from "csv-stringify/sync";
import pLimit from "p-limit";
import { counted, plainText, reasonOf } from "../../../shared/text.ts";
import type { Assignment } from "../../../marking/assignments.ts";
import { readClassList } from "../class-list.ts";
import { totalOf } from "../../../marking/marks.ts";
import { farmMarker, gameMarker } from "./markers.ts";
import { NoProgram } from "./programs.ts";
import { filesOf, submissionsIn } from "./submissions.ts";

export interface GradeOptions {
  readonly homework?: string;
  readonly out?: string;
}

const { stderr } = process;

/** Progress stays on the terminal's last line, below any warnings. */
function showProgress(text: string): void {
  if (stderr.isTTY) stderr.write(`\r${text.padEnd(30)}\r`);
}

function warn(sentence: string): void {
  showProgress("");
  console.error(plainText(sentence));
}

/** Before any marking, which may take minutes. */
function requireSound(assignment: Assignment, command: readonly string[], { homework, out }: GradeOptions): void {
  if (assignment === "chickens" && command.length > 0)
    throw new Error("chickens is always Python, so it takes no command.");
  if (homework !== undefined && !statSync(homework, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(
      `There is no folder called ${homework}. Give --homework the folder that "zuckerville homework" wrote.`,
    );
  }
  if (out === undefined) return;
  if (lstatSync(out, { throwIfNoEntry: false }))
    throw new Error(`${out} already exists, and is never overwritten. Give another --out.`);
  if (!existsSync(dirname(out))) throw new Error(`There is no folder called ${dirname(out)} to write the marks in.`);
  accessSync(dirname(out), constants.W_OK);
}

export async function grade(
  assignment: Assignment,
  folder: string,
  command: readonly string[],
  options: GradeOptions,
): Promise<void> {
  requireSound(assignment, command, options);
  const { homework, out } = options;
  const students = homework === undefined ? [] : readClassList(homework);
  const marker = assignment === "chickens" ? await farmMarker(homework, students) : gameMarker(assignment, command);
  const submissions = submissionsIn(folder, students, warn);
  if (submissions.size === 0) throw new Error(`${folder} holds no submissions.`);
  const handedIn = [...submissions.values()].filter((paths) => paths.length > 0).length;
  let [done, unmarked, empty] = [0, 0, 0];

  async function rowOf([id, paths]: [string, string[]]) {
    const rowOfAll = (score: 0 | "") => [id, score, marker.maxScore, ...marker.tests.map(() => score), ""];
    if (paths.length === 0) return rowOfAll("");
    try {
      const { marks, choice, matches = "" } = await marker.mark(id, filesOf(paths));
      if (choice?.rivals)
        warn(`${id} handed in ${choice.rivals + 1} files that could be the one. This was marked: ${choice.file.path}`);
      return [id, totalOf(marks).score, marker.maxScore, ...marks.map(({ score }) => score), matches];
    } catch (error) {
      const isEmpty = error instanceof NoProgram;
      if (isEmpty) empty++;
      else unmarked++;
      warn(
        `The submission of ${id} ${isEmpty ? "scores 0" : "was not marked"}: ${reasonOf(error).replace(/\.?$/, ".")}`,
      );
      return rowOfAll(isEmpty ? 0 : "");
    } finally {
      showProgress(`Marked ${++done} of ${handedIn}`);
    }
  }

  showProgress(`Marked 0 of ${handedIn}`);
  const limit = pLimit(availableParallelism());
  const rows = await Promise.all([...submissions].map((submission) => limit(rowOf, submission)));
  if (unmarked + empty === handedIn && (unmarked > 0 || (empty > 1 && command.length > 0))) {
    throw new Error(
      "No submission could be run, so no marks were written. In the command, give your own files by their full paths.",
    );
  }
  const headings = ["student_id", "score", "max_score", ...marker.tests, "matches_edition"];
  // Without a BOM, Excel garbles accents.
  const bom = out !== undefined && [...submissions.keys()].some((id) => /\P{ASCII}/u.test(id));
  const csv = stringify([headings, ...rows], { bom, escape_formulas: true });
  showProgress("");
  if (out === undefined) process.stdout.write(csv);
  else writeFileSync(out, csv, { flag: "wx" });
  const missing = students.filter(({ id }) => submissions.get(id)?.length === 0);
  warn(`Marked ${counted(handedIn - unmarked, "submission")}${out === undefined ? "" : ` into ${out}`}.`);
  if (missing.length > 0) warn(`None was found for ${counted(missing.length, "student")}:`);
  for (const { id, fullName } of missing) console.error(`  ${plainText(`${id}  ${fullName}`)}`);
}
