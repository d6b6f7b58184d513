/** From a file's bytes to rows of cells, and the row of headings among them. */
import { CsvError, parse } from "csv-parse/sync";
import { decodeText } from "../decode-text.ts";
import { Refusal } from "../refusal.ts";
import { isHeading } from "./headings.ts";
import { badRow, ROSTER_LIMITS, tooLarge } from "./limits.ts";
import { isZip, sheetsOf } from "./workbook.ts";

const SEPARATORS = [",", ";", "\t", "|"];
/** Titles and notes may come first, but the headings are within this many rows of the top. */
const TOP_ROWS = 30;

export type Rows = readonly (readonly string[])[];

export interface Sheet {
  readonly rows: Rows;
  /** The index in `rows` of the headings, if there are any. */
  readonly headingsAt: number | undefined;
  /** A comma, for a workbook. */
  readonly separator: string;
  /** The names of a workbook's other sheets, if they hold anything. */
  readonly unread: readonly string[];
}

const LENIENT = { record_delimiter: ["\r\n", "\n", "\r"], relax_column_count: true, relax_quotes: true };

/** With every space kept, for a file that is to be written back. */
export function exactRows(text: string, delimiter: string): Rows {
  return parse(text, { ...LENIENT, delimiter });
}

function rowsOf(text: string, delimiter: string[], most: number, skipFaults = false): string[][] {
  try {
    const rows = parse(text, {
      delimiter,
      ...LENIENT,
      // With several separators the file is a list of names, where text may follow a quote: `"Kit" Marlowe`.
      trim: delimiter.length === 1,
      skip_records_with_error: skipFaults,
      to: most,
    });
    return rows.map((row) => row.map((cell) => cell.trim()));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw badRow(Number(error.records), 'has a quotation mark (") that is out of place or never closed.');
  }
}

/** The choice and its row that show the most known headings. Of equals, the fuller row wins, and then the earlier. */
function likeliest<Choice extends { rows: Rows }>(choices: readonly Choice[]) {
  const candidates = choices.flatMap((choice) =>
    choice.rows
      .slice(0, TOP_ROWS)
      .map((row, index) => ({
        choice,
        index,
        known: row.filter(isHeading).length,
        filled: row.filter(Boolean).length,
        width: row.length,
      })),
  );
  const [best] = candidates.sort(
    (a, b) => b.known - a.known || b.filled - a.filled || a.index - b.index || b.width - a.width,
  );
  return { choice: best?.choice, headingsAt: best?.known ? best.index : undefined, width: best?.width ?? 0 };
}

function tooWide(index: number): Refusal {
  return badRow(index, "has more than 2,000 columns, which is the limit. Keep only the name and ID columns.");
}

function fromText(text: string, hasColumns: boolean): Sheet {
  const lines = text.split(/\r\n|\n|\r/, ROSTER_LIMITS.rows + 1);
  const unreadable = lines.findIndex((line) => /[\0\uFFFD]/.test(line));
  if (unreadable >= 0) {
    throw badRow(unreadable, 'has bytes that are not UTF-8 text. In a spreadsheet, save it as "CSV UTF-8" or .xlsx.');
  }
  const { columns } = ROSTER_LIMITS;
  const wide = lines.findIndex((line) => SEPARATORS.some((each) => line.split(each, columns + 1).length > columns));
  if (wide >= 0) throw tooWide(wide);
  // Enough for the top rows, so that a wrong separator cannot read the whole file as one quoted cell.
  const top = text.slice(0, 100_000);
  const { choice, headingsAt, width } = likeliest(
    SEPARATORS.map((separator) => ({ separator, rows: rowsOf(top, [separator], TOP_ROWS, true) })),
  );
  const separator = choice?.separator ?? ",";
  // In a single column, a comma is part of a name: "Lovelace, Ada".
  const isTable = width > 1 && (hasColumns || headingsAt !== undefined);
  const rows = rowsOf(text.trimEnd(), isTable ? [separator] : [";", "\t", "|"], ROSTER_LIMITS.rows + 1);
  return { rows, headingsAt, separator, unread: [] };
}

async function fromWorkbook(bytes: Uint8Array): Promise<Sheet> {
  const sheets = (await sheetsOf(bytes)).filter(({ rows }) => rows.some((row) => row.some(Boolean)));
  const { choice, headingsAt } = likeliest(sheets);
  const read = headingsAt === undefined ? sheets[0] : choice;
  const unread = sheets.filter((sheet) => sheet !== read).map(({ name }) => name);
  return { rows: read?.rows ?? [], headingsAt, separator: ",", unread };
}

/** `hasColumns` splits a text into columns even if none of its headings is known. */
export async function readSheet(bytes: Uint8Array, hasColumns = false): Promise<Sheet> {
  if (bytes.length > ROSTER_LIMITS.bytes) throw tooLarge("The file is larger than the limit of 2 MiB.");
  const sheet = isZip(bytes) ? await fromWorkbook(bytes) : fromText(decodeText(bytes), hasColumns);
  if (sheet.rows.length > ROSTER_LIMITS.rows) {
    throw new Refusal("over_limit", "The file has more than 10,000 rows, and a class list holds up to 2,000 students.");
  }
  const wide = sheet.rows.findIndex((row) => row.length > ROSTER_LIMITS.columns);
  if (wide >= 0) throw tooWide(wide);
  return sheet;
}
