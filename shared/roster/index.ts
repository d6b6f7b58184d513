/** Reads a class list as Canvas, Moodle, Blackboard or a spreadsheet saves it, or a bare list of names. */
import { Refusal } from "../refusal.ts";
import { plainText, quoted, straightenQuotes } from "../text.ts";
import { columnsOf, isHeading, repeatedHeading, type Meaning } from "./headings.ts";
import { badRow, readSheet, ROSTER_LIMITS, type Sheet } from "./sheet.ts";

export { ROSTER_LIMITS };

export interface RosterStudent {
  /** The first ID column that is filled, or else the full name. It is text, so `007` stays `007`. */
  readonly id: string;
  /** With the first name first, however the roster had it. */
  readonly fullName: string;
  readonly firstName: string;
  /** Every ID column that is filled, the preferred one first. */
  readonly ids: readonly string[];
  /** The student's own cells under `Roster.columns`, as they came. */
  readonly cells: readonly string[];
}

export interface Roster {
  /** The headings of the name and ID columns, as they came and in their order. A bare list has none. */
  readonly columns: readonly string[];
  readonly students: readonly RosterStudent[];
}

type Name = Pick<RosterStudent, "fullName" | "firstName">;
/** A student, and the index of their row. */
type Entry = readonly [index: number, student: RosterStudent];

const NAME_ADVICE = 'Put a heading above each column: "Name", or "First name" and "Last name".';
/** What gradebooks and people put among the students. */
const NOT_A_STUDENT = /^(#|```|points possible$|(grand )?totals?\b|(class )?average\b|\d+ (students|rows)\b)/i;
const TITLE = /[\d:]|\b(class|roster|list|course|period|term|report|export(ed)?)\b/i;
const LIST_MARK = /^(\d+[.)]|[-*•–])\s+/;
/** How spreadsheets write the IDs 007 and 17: `="007"` and `17.0`. */
const SPREADSHEET_ID = /^(?:="(.*)"|(\d+)\.0)$/;
const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;

function tidy(cell: string): string {
  return straightenQuotes(plainText(cell.replaceAll(/[\u200B\uFEFF]/g, "")))
    .normalize()
    .replaceAll(/\s+/g, " ");
}

/** `Ada Lovelace`, or `Lovelace, Ada`. */
function fromFullName(written: string): Name {
  const parts = written.split(/ ?, ?/).filter(Boolean);
  const [last = "", ...given] = parts.filter((part, i) => i === 0 || !SUFFIX.test(part));
  const fullName = [...given, last, ...parts.slice(1).filter((part) => SUFFIX.test(part))].join(" ");
  return { fullName, firstName: fullName.split(" ")[0] ?? "" };
}

function nameOf(full: string, first: string, last: string): Name {
  // Beside a column for one half of the name, "Name" may be the other half, or the whole.
  const other = first && last ? "" : full;
  const half = first || last;
  if (other && ` ${other.replaceAll(",", " ")} `.includes(` ${half} `)) return fromFullName(other);
  if (!half) return fromFullName(other);
  return { fullName: `${first || other} ${last || other}`.trim(), firstName: first || other || last };
}

/** With no headings to go by, anything more than one name could be read in several ways. */
function loneName(row: readonly string[], index: number): string {
  const [cell = "", ...others] = row.map((each) => tidy(each).replaceAll(/^,+|,+$/g, "")).filter(Boolean);
  const name = cell.replace(LIST_MARK, "").replace(/^"([^"]*)"$/, "$1");
  const parts = name.split(",").filter((part) => !SUFFIX.test(part.trim()));
  const lastThenFirst = parts.length === 2 && /^\D+, \D+$/.test(name);
  if (others.length > 0 || (parts.length > 1 && !lastThenFirst)) {
    throw badRow(index, `has several columns, and none is headed as the name. ${NAME_ADVICE}`);
  }
  if (!/\p{L}/u.test(name) || name.includes("@")) {
    throw badRow(index, `has ${quoted(name)}, which is not a name, and there is no name column. ${NAME_ADVICE}`);
  }
  return name;
}

function bareList({ rows }: Sheet): Entry[] {
  const lines = rows
    .map((row, index) => ({ row, index, text: tidy(row.join(" ")).replace(LIST_MARK, "") }))
    .filter(({ text }) => /[^\s,=_-]/.test(text) && !NOT_A_STUDENT.test(text) && !text.startsWith("sep="));
  // Lines at the top that read like a title are one, unless all do: "Player 1", "Player 2".
  const start = lines.findIndex(({ text }) => !TITLE.test(text));
  const titled = start > 0 && start <= 3 && lines.slice(start).every(({ text }) => !TITLE.test(text));
  return lines.slice(titled ? start : 0).map(({ row, index }) => {
    const name = fromFullName(loneName(row, index));
    return [index, { id: name.fullName, ...name, ids: [], cells: [] }];
  });
}

function table({ rows }: Sheet, headingsAt: number): { columns: string[]; entries: Entry[] } {
  const headings = rows[headingsAt] ?? [];
  const repeated = repeatedHeading(headings);
  if (repeated) throw badRow(headingsAt, `has two columns headed ${quoted(repeated)}. Rename or delete one.`);
  const [full, first, last, id] = (["full", "first", "last", "id"] satisfies Meaning[]).map((meaning) =>
    columnsOf(headings, meaning),
  );
  if (!full?.length && !first?.length && !last?.length) throw badRow(headingsAt, `has no name column. ${NAME_ADVICE}`);
  const kept = headings.flatMap((heading, column) => (isHeading(heading) ? [column] : []));

  const entries: Entry[] = [];
  for (const [index, row] of rows.entries()) {
    const cells = kept.map((column) => plainText(row[column] ?? ""));
    if (index <= headingsAt || cells.every((cell) => /^[\s,=_-]*$/.test(cell) || isHeading(cell))) continue;
    const filled = (columns: number[] = []) => columns.map((column) => tidy(row[column] ?? "")).filter(Boolean);
    const ids = filled(id).map((cell) => cell.replace(SPREADSHEET_ID, "$1$2"));
    const opening = tidy(cells.find(Boolean) ?? "");
    // An ID may begin with "#", but then a name comes with it.
    if (NOT_A_STUDENT.test(opening) && cells.filter(Boolean).length === 1) continue;
    // Canvas adds this account to a course whose teacher has tried its student view.
    if (cells.includes("Student, Test")) continue;
    if (headings.length > 1 && row.slice(headings.length).some(Boolean)) {
      throw badRow(
        index,
        "has more cells than there are headings. Head each column, and put a name with a comma in quotes.",
      );
    }
    const [fullCell = "", firstCell = "", lastCell = ""] = [full, first, last].map((columns) => filled(columns)[0]);
    const name = headings.length > 1 ? nameOf(fullCell, firstCell, lastCell) : fromFullName(loneName(row, index));
    if (!name.fullName) throw badRow(index, "has an ID but no name. Fill it in, or delete the row.");
    entries.push([index, { id: ids[0] ?? name.fullName, ...name, ids, cells }]);
  }
  return { columns: kept.map((column) => plainText(headings[column] ?? "")), entries };
}

function requireSound(entries: readonly Entry[]): void {
  if (entries.length === 0) throw new Refusal("malformed", "The file names no students.");
  if (entries.length > ROSTER_LIMITS.students) {
    throw new Refusal("over_limit", `The file has ${entries.length} students, and the limit is 2,000.`);
  }
  const seen = new Map<string, number>();
  for (const [index, { id, ids, fullName, cells }] of entries) {
    if ([fullName, ...cells].some((cell) => cell.length > ROSTER_LIMITS.cellChars)) {
      throw badRow(index, `has a name or ID of more than ${ROSTER_LIMITS.cellChars} characters.`);
    }
    if (/^\d[.,]\d+E\+\d+$/.test(id)) {
      throw badRow(index, `has the ID ${quoted(id)}, which a spreadsheet has rounded. Format that column as text.`);
    }
    const earlier = seen.get(id);
    if (earlier !== undefined) {
      const [what, advice] =
        ids.length > 0 ? ["ID", "Each student needs their own."] : ["name", 'Add a "Student ID" column.'];
      throw badRow(index, `has the same ${what} as row ${earlier + 1}, ${quoted(id)}. ${advice}`);
    }
    seen.set(id, index);
  }
}

/** Throws a `Refusal` whose one sentence or two name the row and the cause. */
export function readRoster(bytes: Uint8Array): Roster {
  const sheet = readSheet(bytes);
  const { columns, entries } =
    sheet.headingsAt === undefined ? { columns: [], entries: bareList(sheet) } : table(sheet, sheet.headingsAt);
  requireSound(entries);
  return { columns, students: entries.map(([, student]) => student) };
}
