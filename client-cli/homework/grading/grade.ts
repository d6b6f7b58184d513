/** `zuckerville grade`: a download in, and a marks file or a filled gradebook out. */
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import pLimit from "p-limit";
import type { Assignment } from "../../../marking/assignments.ts";
import { asText } from "../../../marking/marks.ts";
import type { SandboxKind } from "../../../sandbox/types.ts";
import {
  columnNamed,
  fillGradebook,
  likelyColumn,
  matchRows,
  readGradebook,
  type Gradebook,
} from "../../../shared/roster/gradebook.ts";
import { listed, plainText } from "../../../shared/text.ts";
import { folderNamer, readClassList, studentWithId, type Student } from "../class-list.ts";
import { readSheetFile } from "../read-sheet.ts";
import { Marker } from "./marker.ts";
import { earlierRows, gradedOf, marksFile, maxScoreOf, type Graded } from "./marks-file.ts";
import type { Owner } from "./owners.ts";
import { openDownload, submissionsIn, type Submission } from "./submissions.ts";
import { summaryOf } from "./summary.ts";

export interface GradeOptions {
  readonly homework?: string;
  readonly out?: string;
  readonly gradebook?: string;
  readonly column?: string;
  readonly feedback?: string;
  readonly only?: string;
  readonly sandbox?: SandboxKind;
}

const isThere = (path: string) => lstatSync(path, { throwIfNoEntry: false }) !== undefined;
const feedbackPath = (folder: string, student: Student) => join(folder, `${student.folder}.txt`);

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${text.padEnd(30)}\r`);
}

/** Before any marking, which may take minutes. */
function requireSound(assignment: Assignment, command: readonly string[], options: GradeOptions): void {
  const { homework, out, only, column, gradebook } = options;
  if (assignment === "chickens" && command.length > 0)
    throw new Error("chickens takes no command: its functions are called directly. Leave out -- and what follows.");
  if (column !== undefined && gradebook === undefined) throw new Error("--column needs --gradebook FILE.");
  if (homework !== undefined && !statSync(homework, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(
      `There is no folder called ${homework}. Give --homework the folder that "zuckerville homework" wrote.`,
    );
  }
  if (out === undefined) return;
  if (only === undefined && isThere(out))
    throw new Error(`${out} already exists, and is never overwritten. Give another --out.`);
  if (!existsSync(dirname(out))) throw new Error(`There is no folder called ${dirname(out)} to write the marks in.`);
  accessSync(dirname(out), constants.W_OK);
}

/** The gradebook adds the IDs by which its own system names files, and any students who are not on the list. */
function classOf(listedStudents: readonly Student[], book: Gradebook | undefined): Owner[] {
  const owners: Owner[] = [...listedStudents];
  const newFolder = folderNamer(listedStudents);
  const known = listedStudents.map((student, at) => ({ ...student, key: `${at}`, at }));
  for (const { student, same, question } of book ? matchRows(book, known) : []) {
    const { id, fullName, ids, participant, isLate } = student;
    if (same) owners[same.at] = { ...same, ids: [...new Set([...same.ids, ...ids])], participant, isLate };
    else if (!question) owners.push({ id, fullName, ids, folder: newFolder(id), participant, isLate });
  }
  return owners;
}

function columnIn(book: Gradebook, assignment: Assignment, wanted: string | undefined): string {
  const column = wanted ?? likelyColumn(book, assignment, maxScoreOf(assignment));
  if (column === undefined) {
    const choices = listed([...book.columns.slice(-12).map(({ title }) => `"${title}"`), "a new name"], "or");
    throw new Error(`Say which column of the gradebook to fill, with --column and ${choices}.`);
  }
  columnNamed(book, column);
  return column;
}

/** Says how the marks will be written, and refuses now what it would refuse then. `--only` adds to an earlier file. */
async function planOutput(assignment: Assignment, { out, gradebook, column }: GradeOptions) {
  const earlier = out !== undefined && isThere(out) ? out : undefined;
  if (gradebook === undefined) {
    const rows = earlier === undefined ? [] : earlierRows(assignment, earlier, readFileSync(earlier));
    const write = (all: readonly Graded[]) => {
      const csv = marksFile(assignment, all, rows);
      // Without a BOM, Excel garbles accents.
      return { bytes: out !== undefined && /\P{ASCII}/u.test(csv) ? `\uFEFF${csv}` : csv, report: "", doubts: [] };
    };
    return { book: undefined, write };
  }
  const book = await readSheetFile("gradebook", gradebook, readGradebook);
  const filling = { column: columnIn(book, assignment, column), outOf: maxScoreOf(assignment) };
  const base = earlier === undefined ? book : await readSheetFile("gradebook", earlier, readGradebook);
  if (base.students.map(({ id }) => id).join() !== book.students.map(({ id }) => id).join()) {
    throw new Error(`${out} is not a filled copy of ${gradebook}, so it is left alone. Give another --out.`);
  }
  const write = (all: readonly Graded[], students: readonly Owner[]) => {
    const scores = new Map(all.map(({ student, score }) => [student, score]));
    return fillGradebook(base, { ...filling, scores: students.map((each) => ({ ...each, score: scores.get(each) })) });
  };
  return { book, write };
}

/** A file that is being replaced is never left half written, nor readable by more people than it was. */
function save(path: string, content: string | Uint8Array): void {
  const draft = `${path}.${process.pid}.part`;
  writeFileSync(draft, content, { flag: "wx", mode: statSync(path, { throwIfNoEntry: false })?.mode });
  renameSync(draft, path);
}

async function markAll(marker: Marker, submissions: readonly Submission[], feedback: string | undefined) {
  let done = 0;
  // One more than the threads, so that the next student's files are read while they work.
  const limit = pLimit(marker.pool.threads + 1);
  async function markOne(submission: Submission): Promise<Graded> {
    const result = await marker.mark(submission);
    const text = result.verdict ? asText(result.verdict) : "Nothing was handed in.";
    if (feedback !== undefined) save(feedbackPath(feedback, submission.student), `${text}\n`);
    showProgress(`Marked ${++done} of ${submissions.length}`);
    return gradedOf(submission.student, submission.isLate, result);
  }
  showProgress(`Marked 0 of ${submissions.length}`);
  try {
    return await Promise.all(submissions.map((submission) => limit(markOne, submission)));
  } finally {
    limit.clearQueue();
    showProgress("");
    await marker.pool.close();
  }
}

/** False if nothing could be marked. */
export async function grade(
  assignment: Assignment,
  path: string,
  command: readonly string[],
  options: GradeOptions,
): Promise<boolean> {
  requireSound(assignment, command, options);
  const { homework, out, feedback, only, sandbox } = options;
  const handedOut = homework === undefined ? [] : readClassList(homework);
  const output = await planOutput(assignment, options);
  const download = await openDownload(path);
  try {
    const { submissions, strays } = submissionsIn(download.folder, classOf(handedOut, output.book));
    if (submissions.length === 0) throw new Error(`${path} holds no submissions.`);
    const students = submissions.map(({ student }) => student);
    const chosen = only === undefined ? undefined : studentWithId(students, only, "the class");
    if (feedback !== undefined) {
      const kept = chosen ? undefined : students.map((student) => feedbackPath(feedback, student)).find(isThere);
      if (kept) throw new Error(`${kept} already exists, and is not overwritten. Give another --feedback.`);
      mkdirSync(feedback, { recursive: true });
    }
    const marker = new Marker({ assignment, command, homework, students: handedOut, sandbox });
    const all = await markAll(
      marker,
      submissions.filter(({ student }) => !chosen || student === chosen),
      feedback,
    );
    const { bytes, report, doubts } = output.write(all, students);
    if (out === undefined) process.stdout.write(bytes);
    else save(existsSync(out) ? realpathSync(out) : out, bytes);
    const written = [out, feedback].filter((each) => each !== undefined);
    const lines = [
      [report, written.length > 0 ? `Wrote ${listed(written)}.` : ""].join(" "),
      assignment === "chickens" && homework === undefined ? "With no --homework, the standard figures were used." : "",
      ...summaryOf(all, maxScoreOf(assignment), [...strays, ...doubts]),
    ];
    for (const line of lines.map(plainText).filter(Boolean)) console.error(line);
    return all.some(({ status }) => status === "marked");
  } finally {
    download.close();
  }
}
