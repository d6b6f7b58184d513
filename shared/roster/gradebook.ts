/** Fills one column of a course system's own export, and leaves the rest as it came, so that it uploads as it is. */
import { stringify } from "csv-stringify/sync";
import { decodeText } from "../decode-text.ts";
import { Refusal } from "../refusal.ts";
import { counted, listed, quoted } from "../text.ts";
import { columnHeaded, isHeading } from "./headings.ts";
import { rosterIn, type RosterStudent } from "./index.ts";
import { describe, matchStudents, type Known, type Person } from "./match.ts";
import { exactRows, readSheet, type Rows } from "./sheet.ts";
import { isZip } from "./workbook.ts";

export interface Column {
  readonly index: number;
  readonly heading: string;
  /** The heading without what the course system added to it. */
  readonly title: string;
  /** What full marks are worth, if the export says. */
  readonly points: number | undefined;
}

interface GradebookStudent extends RosterStudent {
  /** Moodle's number for them in this assignment, which is also in the names of their files. */
  readonly participant: string | undefined;
  readonly isLate: boolean;
}

export interface Gradebook {
  readonly system: "canvas" | "worksheet" | "brightspace" | "blackboard" | "other";
  readonly rows: Rows;
  readonly headingsAt: number;
  readonly students: readonly GradebookStudent[];
  /** Those that can take marks. */
  readonly columns: readonly Column[];
  readonly form: { separator: string; lineEnd: string; isQuoted: boolean; bom: "utf-8" | "utf-16" | undefined };
}

/** Canvas's `Lab (12)`, Brightspace's `Lab Points Grade <Numeric MaxPoints:5>`, Blackboard's `Lab [Total Pts: 5 Score] |12`. */
const HEADING_OF_MARKS = {
  canvas: /^(.*) \(\d+\)$/,
  brightspace: /^(.*) Points Grade(?: <.*?MaxPoints:([\d.,]+).*)?$/,
  blackboard: /^(.*) \[Total Pts: ([\d.,]+).*/,
  other: /^(.+)$/,
};
/** In Moodle's grading worksheet, the marks go just before this column. */
const WORKSHEET_POINTS = ["Maximum grade", "Bestwertung", "Calificación máxima", "Note maximale"];

const pointsIn = (cell = "") => Number(cell.replace(/,(?=\d{1,2}$)/, ".").replaceAll(",", "")) || undefined;
const isPointsRow = (row: readonly string[]) => row[0]?.trim() === "Points Possible";

function systemOf(headings: readonly string[]): Gradebook["system"] {
  const has = (heading: string) => columnHeaded(headings, heading) >= 0;
  if (WORKSHEET_POINTS.some(has)) return "worksheet";
  if (has("End-of-Line Indicator")) return "brightspace";
  if (has("ID") && has("Section") && /^(Student|LastName)$/.test(headings[0] ?? "")) return "canvas";
  return headings.some((heading) => heading.includes("[Total Pts:")) ? "blackboard" : "other";
}

function formOf(bytes: Uint8Array, separator: string): Gradebook["form"] {
  const start = isZip(bytes) ? "\r\n" : decodeText(bytes.subarray(0, 100_000));
  const bom = bytes[0] === 0xef || isZip(bytes) ? "utf-8" : (bytes[0] ?? 0) >= 0xfe ? "utf-16" : undefined;
  return { separator, lineEnd: /\r?\n/.exec(start)?.[0] ?? "\n", isQuoted: start.startsWith('"'), bom };
}

export async function readGradebook(bytes: Uint8Array): Promise<Gradebook> {
  const sheet = await readSheet(bytes);
  const { rows, headingsAt, separator } = sheet;
  if (headingsAt === undefined) {
    throw new Refusal("malformed", "It has no name or ID column. Export the gradebook from your course system.");
  }
  const headings = rows[headingsAt] ?? [];
  const system = systemOf(headings);
  const students = rosterIn(sheet, { needsNames: false }).students.map((student) => {
    const cells = system === "worksheet" ? (rows[student.row - 1] ?? []) : [];
    const status = cells[columnHeaded(headings, "Status")] ?? "";
    return { ...student, participant: /\d+$/.exec(cells[0] ?? "")?.[0], isLate: /\blate\b/.test(status) };
  });
  const pointsAt = Math.max(...WORKSHEET_POINTS.map((heading) => columnHeaded(headings, heading)));
  const pointsRow = system === "canvas" ? rows.find(isPointsRow) : undefined;
  const columns = headings.flatMap((heading, index): Column[] => {
    if (system === "worksheet") {
      const points = pointsIn(rows[headingsAt + 1]?.[pointsAt]);
      return index === pointsAt - 1 ? [{ index, heading, title: heading, points }] : [];
    }
    // A column that was added to Canvas's export has points, and no number yet.
    const points = pointsIn(pointsRow?.[index]);
    const [, title = points ? heading : "", own] = HEADING_OF_MARKS[system].exec(heading) ?? [];
    return title && !isHeading(heading) ? [{ index, heading, title, points: points ?? pointsIn(own) }] : [];
  });
  const exact = isZip(bytes) || headings.length === 1 ? rows : exactRows(decodeText(bytes), separator);
  return { system, rows: exact, headingsAt, students, columns, form: formOf(bytes, separator) };
}

/** Each student's row, and who it is. Canvas's own number is no reason to doubt a name that a list has under another. */
export function matchRows<K extends Known>({ system, rows, headingsAt, students }: Gradebook, known: readonly K[]) {
  const schoolId = columnHeaded(rows[headingsAt] ?? [], "SIS User ID");
  const compared = students.map((student) => {
    const isByName = system === "canvas" && !rows[student.row - 1]?.[schoolId];
    return { ...student, id: isByName ? student.fullName : student.id, student };
  });
  return matchStudents(compared, known).map((match) => ({ ...match, student: match.student.student }));
}

const isSame = (one: string, other: string) => one.trim().toLowerCase() === other.trim().toLowerCase();

/** The column with this heading or title, or undefined if it is to be added. */
export function columnNamed(book: Gradebook, name: string): Column | undefined {
  const exact = book.columns.filter(({ heading }) => isSame(heading, name));
  const [column, rival] = exact.length > 0 ? exact : book.columns.filter(({ title }) => isSame(title, name));
  if (column && rival) {
    throw new Refusal("malformed", `Two columns fit ${quoted(name)}. Give the whole heading: ${column.heading}`);
  }
  if (column) return column;
  if (book.system === "worksheet") {
    throw new Refusal("malformed", `Moodle's worksheet takes marks only in its column ${book.columns[0]?.heading}.`);
  }
  if (
    !/^[\p{L}\p{N}]/u.test(name) ||
    isHeading(name) ||
    book.rows[book.headingsAt]?.some((each) => isSame(each, name))
  ) {
    throw new Refusal("malformed", `${quoted(name)} cannot be a column of marks. Give it another name.`);
  }
  return undefined;
}

/** The name of the column that the marks for `work` plainly belong in, if there is one. Other marks are never risked. */
export function likelyColumn(book: Gradebook, work: string, outOf: number): string | undefined {
  const { system, columns, rows, students } = book;
  const named = columns.filter(({ title }) => title.toLowerCase().includes(work.toLowerCase()));
  if (named.length > 0) return named.length === 1 ? named[0]?.heading : undefined;
  const [only, other] = columns;
  if (!only || system === "other") return work;
  const isEmpty = students.every(({ row }) => !rows[row - 1]?.[only.index]?.trim());
  return !other && (system === "worksheet" || isEmpty || only.points === outOf) ? only.heading : undefined;
}

function addColumn(
  { system, headingsAt }: Gradebook,
  rows: string[][],
  name: string,
  outOf: number | undefined,
): number {
  const headings = rows[headingsAt] ?? [];
  // Brightspace's last column marks the end of each line.
  const index = system === "brightspace" ? columnHeaded(headings, "End-of-Line Indicator") : headings.length;
  const heading = system === "brightspace" ? `${name} Points Grade` : name;
  for (const [i, row] of rows.entries()) {
    if (i < headingsAt || row.every((cell) => cell === "")) continue;
    while (row.length < index) row.push("");
    row.splice(index, 0, i === headingsAt ? heading : isPointsRow(row) ? `${outOf ?? ""}` : "");
  }
  return index;
}

function bytesOf(rows: Rows, { separator, lineEnd, isQuoted, bom }: Gradebook["form"]): Uint8Array {
  const csv = stringify([...rows], {
    delimiter: separator,
    record_delimiter: lineEnd,
    quoted_string: isQuoted,
    quoted_match: /[\r\n]/,
  });
  const text = bom ? `\uFEFF${csv}` : csv;
  if (bom !== "utf-16") return new TextEncoder().encode(text);
  return new Uint8Array(Uint16Array.from({ length: text.length }, (_, i) => text.charCodeAt(i)).buffer);
}

export interface Filling {
  /** A heading or a title. A column that the export lacks is added. */
  readonly column: string;
  /** Full marks, so that scores can be scaled to the column's points. Without it they go in as they are. */
  readonly outOf: number | undefined;
  /** A student with no score keeps what their cell held. */
  readonly scores: readonly (Person & { readonly score: number | undefined })[];
}

/** `report` says what was done, and `doubts` names each student whose score has no certain row. */
export function fillGradebook(book: Gradebook, { column: name, outOf, scores }: Filling) {
  const rows = book.rows.map((row) => [...row]);
  const column = columnNamed(book, name);
  const index = column?.index ?? addColumn(book, rows, name, outOf);
  const scale = outOf && column?.points ? column.points / outOf : 1;
  const known = scores.map((each, i) => ({ ...each, key: `${i}` }));
  const unplaced = new Set(known.filter(({ score }) => score !== undefined));
  let [filled, replaced] = [0, 0];
  for (const { student, same } of matchRows(book, known)) {
    const row = rows[student.row - 1];
    if (same?.score === undefined || !row) continue;
    const mark = Math.round(same.score * scale * 100) / 100;
    const before = row[index]?.trim() ?? "";
    if (/[^-]/.test(before) && Number(before.replace(",", ".")) !== mark) replaced++;
    while (row.length < index) row.push("");
    row[index] = book.form.separator === ";" ? `${mark}`.replace(".", ",") : `${mark}`;
    filled++;
    unplaced.delete(same);
  }
  const details = [
    `${column ? "Filled" : "Added"} the column "${column?.heading ?? name}" for ${filled} of ${counted(book.students.length, "student")}`,
    ...(scale === 1 ? [] : [`scaled it from ${outOf} to its ${column?.points} points`]),
    ...(replaced > 0 ? [`replaced ${counted(replaced, "earlier mark")}`] : []),
  ];
  const doubts = [...unplaced].map(
    (each) => `No row of the gradebook is surely ${describe(each)}, who has ${each.score}.`,
  );
  return { bytes: bytesOf(rows, book.form), report: `${listed(details)}.`, doubts };
}
