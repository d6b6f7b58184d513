/** Reads a class list as a course system or a spreadsheet saves it, or a bare list of names. */
import { Refusal } from "../refusal.ts";
import { plainText, quoted } from "../text.ts";
import { columnHeaded, columnsOf, repeatedHeading, type Meaning } from "./headings.ts";
import { badRow, ROSTER_LIMITS } from "./limits.ts";
import { fromFullName, LIST_MARK, loneName, NAME_ADVICE, nameOf, tidy, type Name } from "./names.ts";
import { readSheet, type Rows, type Sheet } from "./sheet.ts";

export interface RosterStudent extends Name {
  /** Counted from 1, as a spreadsheet does. */
  readonly row: number;
  /** The first ID column that is filled, or else the full name. It is text, so `007` stays `007`. */
  readonly id: string;
  /** Every ID column that is filled, the preferred one first. */
  readonly ids: readonly string[];
  /** The student's own cells under `Roster.columns`, as they came. */
  readonly cells: readonly string[];
}

export interface Roster {
  /** The headings of the name and ID columns, as they came and in their order. A bare list has none. */
  readonly columns: readonly string[];
  readonly students: readonly RosterStudent[];
  /** The rows that hold something, but were not taken for students or headings. */
  readonly leftOut: readonly number[];
  /** A sentence for each of those, and for each sheet that was not read, so that nobody is dropped unmentioned. */
  readonly omissions: readonly string[];
}

/** A teacher's own word on where things are, which serves any language. Rows and columns count from 1. */
export interface Pointing {
  /** One column, or the first name's and then the last name's. */
  readonly name: readonly number[];
  readonly id: number | undefined;
  /** The row of headings, or 0 if there is none. */
  readonly headings: number;
}

type Layout = Record<Meaning, number[]> & { headingsAt: number };

/** What gradebooks and people put among the students. */
const NOT_A_STUDENT =
  /^(#|```|sep=|(points possible|points|date)$|((grand )?totals?|(class )?average|\d+ (students|rows))\b)/i;
const TITLE = /[\d:]|\b(class|roster|course|period|term|report|export(ed)?|klasse|clase)\b|student list|^list( of |$)/i;
/** How spreadsheets write the IDs 007 and 17: `="007"` and `17.0`. */
const SPREADSHEET_ID = /^(?:="(.*)"|(\d+)\.0)$/;
/** Something other than a blank or a rule. */
const WRITTEN = /[^\s,=_-]/;

const textOf = (row: readonly string[]) => tidy(row.filter(Boolean).join(" "));

function bareList(rows: Rows): RosterStudent[] {
  const lines = rows
    .map((cells, index) => ({ cells, index, text: textOf(cells).replace(LIST_MARK, "") }))
    .filter(({ text }) => WRITTEN.test(text) && !NOT_A_STUDENT.test(text));
  // Lines at the top that read like a title are one, unless all do: "Player 1", "Player 2".
  const start = lines.findIndex(({ text }) => !TITLE.test(text));
  const titled = start > 0 && start <= 3 && lines.slice(start).every(({ text }) => !TITLE.test(text));
  return lines.slice(titled ? start : 0).map(({ cells, index }) => {
    const name = loneName(cells, index);
    return { row: index + 1, id: name.fullName, ...name, ids: [], cells: [] };
  });
}

function layoutUnder(headings: readonly string[], headingsAt: number): Layout {
  const repeated = repeatedHeading(headings);
  if (repeated) throw badRow(headingsAt, `has two columns headed ${quoted(repeated)}. Rename or delete one.`);
  const of = (meaning: Meaning) => columnsOf(headings, meaning);
  return { full: of("full"), first: of("first"), last: of("last"), id: of("id"), headingsAt };
}

function layoutAsPointed({ name, id, headings }: Pointing): Layout {
  const [one = 0, other] = name.map((column) => column - 1);
  const names = other === undefined ? { full: [one], first: [], last: [] } : { full: [], first: [one], last: [other] };
  return { ...names, id: id === undefined ? [] : [id - 1], headingsAt: headings - 1 };
}

function table(rows: Rows, layout: Layout, needsNames: boolean): Pick<Roster, "columns" | "students"> {
  const { full, first, last, id, headingsAt } = layout;
  const headings = rows[headingsAt] ?? [];
  const has = (heading: string) => columnHeaded(headings, heading) >= 0;
  const isBrightspace = has("OrgDefinedId") || has("End-of-Line Indicator");
  // GitHub Classroom's identifier is whatever the teacher gave it: a name, or an ID.
  const identifier = has("GitHub username") ? ["identifier", "roster identifier"] : [];
  const given = identifier.map((heading) => columnHeaded(headings, heading)).filter((column) => column >= 0);
  if (needsNames && [full, first, last, given].flat().length === 0) {
    throw badRow(headingsAt, `has no name column. ${NAME_ADVICE}`);
  }
  const kept = [...new Set([full, first, last, id, given].flat())].sort((a, b) => a - b);
  const isRepeat = (cells: string[]) => cells.every((cell, i) => cell === plainText(headings[kept[i] ?? 0] ?? ""));

  function studentIn(row: readonly string[], index: number): RosterStudent[] {
    const cells = kept.map((column) => plainText(row[column] ?? ""));
    if (index <= headingsAt || !cells.some((cell) => WRITTEN.test(cell)) || isRepeat(cells)) return [];
    const filled = (columns: number[]) => columns.map((column) => tidy(row[column] ?? "")).filter(Boolean);
    let ids = filled(id).map((cell) => cell.replace(SPREADSHEET_ID, "$1$2"));
    if (isBrightspace) ids = ids.map((cell) => cell.replace(/^#/, "")).filter(Boolean);
    // An ID may begin with "#", but then a name comes with it.
    const [opening = "", ...rest] = filled(kept);
    if (rest.length === 0 && NOT_A_STUDENT.test(opening) && !(isBrightspace && ids.length > 0)) return [];
    if (/^(grand )?totals?:?$/i.test(filled([...full, ...first, ...last]).join(" "))) return [];
    if (headings.length > 1 && row.slice(headings.length).some(Boolean)) {
      throw badRow(
        index,
        "has more cells than there are headings. Head each column, and put a name with a comma in quotes.",
      );
    }
    const [fullCell = "", firstCell = "", lastCell = "", own = ""] = [full, first, last, given].map(
      (columns) => filled(columns)[0],
    );
    let name = headings.length === 1 ? loneName(row, index) : nameOf(fullCell, firstCell, lastCell);
    if (/^[^\d@]+ [^\d@]+$/.test(own)) name = fromFullName(own);
    else if (own) [ids, name] = [[own, ...ids], name.fullName ? name : fromFullName(own)];
    // Canvas adds this account to a course whose teacher has tried its student view.
    if (name.fullName === "Test Student" && (has("Section") || cells.includes("Student, Test"))) return [];
    if (needsNames && !name.fullName) throw badRow(index, "has an ID but no name. Fill it in, or delete the row.");
    const isNamedOnly = ids.length === 0 || (own !== "" && own !== ids[0]);
    return [{ row: index + 1, id: isNamedOnly ? name.fullName : (ids[0] ?? ""), ...name, ids, cells }];
  }

  const columns = kept.map((column) => tidy(headings[column] ?? "") || `Column ${column + 1}`);
  return { columns, students: rows.flatMap(studentIn) };
}

function requireSound(students: readonly RosterStudent[]): void {
  if (students.length === 0) throw new Refusal("malformed", "The file names no students.");
  if (students.length > ROSTER_LIMITS.students) {
    throw new Refusal("over_limit", `The file has ${students.length} students, and the limit is 2,000.`);
  }
  const seen = new Map<string, number>();
  for (const { row, id, ids, fullName, cells } of students) {
    if ([fullName, ...cells].some((cell) => cell.length > ROSTER_LIMITS.cellChars)) {
      throw badRow(row - 1, `has a name or ID of more than ${ROSTER_LIMITS.cellChars} characters.`);
    }
    if (/^\d[.,]\d+E\+\d+$/.test(id)) {
      throw badRow(row - 1, `has the ID ${quoted(id)}, which a spreadsheet has rounded. Format that column as text.`);
    }
    const key = id.includes("@") ? id.toLowerCase() : id;
    const earlier = seen.get(key);
    if (earlier !== undefined) {
      const [what, advice] =
        ids.length > 0 ? ["ID", "Each student needs their own."] : ["name", 'Add a "Student ID" column.'];
      throw badRow(row - 1, `has the same ${what} as row ${earlier}, ${quoted(id)}. ${advice}`);
    }
    seen.set(key, row);
  }
}

/** A gradebook may have IDs and no names, which `needsNames: false` allows. */
export function rosterIn(sheet: Sheet, { pointing, needsNames = true }: RosterOptions = {}): Roster {
  const { rows, headingsAt, unread } = sheet;
  const layout = pointing
    ? layoutAsPointed(pointing)
    : headingsAt !== undefined && layoutUnder(rows[headingsAt] ?? [], headingsAt);
  const { columns, students } = layout ? table(rows, layout, needsNames) : { columns: [], students: bareList(rows) };
  requireSound(students);
  const read = new Set([layout ? layout.headingsAt + 1 : 0, ...students.map(({ row }) => row)]);
  const leftOut = rows
    .flatMap((cells, index) => (read.has(index + 1) ? [] : [{ row: index + 1, text: textOf(cells) }]))
    .filter(({ text }) => WRITTEN.test(text));
  const omissions = [
    ...leftOut.map(({ row, text }) => `Row ${row}, ${quoted(text)}, was not taken for a student.`),
    ...unread.map((name) => `The sheet ${quoted(name)} was not read.`),
  ];
  return { columns, students, leftOut: leftOut.map(({ row }) => row), omissions };
}

interface RosterOptions {
  readonly pointing?: Pointing | undefined;
  readonly needsNames?: boolean;
}

/** Rejects with a `Refusal` whose one sentence or two name the row and the cause. */
export async function readRoster(bytes: Uint8Array, pointing?: Pointing): Promise<Roster> {
  return rosterIn(await readSheet(bytes, pointing !== undefined), { pointing });
}

/** The top left corner of a file, for a teacher to point at. */
export async function readCorner(bytes: Uint8Array): Promise<Rows> {
  const { rows } = await readSheet(bytes, true);
  return rows.slice(0, 10).map((row) => row.slice(0, 50).map((cell) => tidy(cell).slice(0, 40)));
}
