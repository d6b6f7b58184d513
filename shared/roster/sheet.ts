/** From a file's bytes to rows of cells, and the row of headings among them. */
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { CsvError, parse } from "csv-parse/sync";
import { Refusal } from "../refusal.ts";
import { isHeading } from "./headings.ts";

export const ROSTER_LIMITS = { students: 2000, bytes: 2 * 1024 * 1024, rows: 10_000, cellChars: 200 } as const;

const SEPARATORS = [",", ";", "\t", "|"];
/** Titles and notes may come first, but the headings are within this many rows of the top. */
const TOP_ROWS = 30;

export interface Sheet {
  readonly rows: readonly (readonly string[])[];
  /** The index in `rows` of the headings, if there are any. */
  readonly headingsAt: number | undefined;
}

/** `index` counts from 0, and the sentence from 1, as a spreadsheet does. */
export function badRow(index: number, cause: string): Refusal {
  return new Refusal("malformed", `Row ${index + 1} ${cause}`);
}

function rowsOf(text: string, delimiter: string[], most: number, skipFaults = false): string[][] {
  try {
    const rows = parse(text, {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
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

/** The separator and row that show the most known headings. Of equals, the fuller row wins, and then the earlier. */
function findHeadings(text: string): { separator: string; index: number; width: number } | undefined {
  // Enough for the top rows, so that a wrong separator cannot read the whole file as one quoted cell.
  const top = text.slice(0, 100_000);
  const candidates = SEPARATORS.flatMap((separator) =>
    rowsOf(top, [separator], TOP_ROWS, true).map((row, index) => ({
      separator,
      index,
      known: row.filter(isHeading).length,
      filled: row.filter(Boolean).length,
      width: row.length,
    })),
  );
  return candidates
    .filter(({ known }) => known > 0)
    .sort((a, b) => b.known - a.known || b.filled - a.filled || a.index - b.index || b.width - a.width)[0];
}

export function readSheet(bytes: Uint8Array): Sheet {
  if (bytes.length > ROSTER_LIMITS.bytes) {
    throw new Refusal("over_limit", "The file is larger than the limit of 2 MiB. Keep only its name and ID columns.");
  }
  const text = legacyHookDecode(bytes);
  const unreadable = text.search(/[\0\uFFFD]/);
  if (unreadable >= 0) {
    const index = text.slice(0, unreadable).split(/\r\n|\n|\r/).length - 1;
    throw badRow(index, 'has bytes that are not UTF-8 text. In a spreadsheet, save the list as "CSV UTF-8".');
  }
  const headings = findHeadings(text);
  // In a single column, a comma is part of a name: "Lovelace, Ada".
  const separators = headings && headings.width > 1 ? [headings.separator] : [";", "\t", "|"];
  const rows = rowsOf(text.trimEnd(), separators, ROSTER_LIMITS.rows + 1);
  if (rows.length > ROSTER_LIMITS.rows) {
    throw new Refusal("over_limit", "The file has more than 10,000 rows, and a class list holds up to 2,000 students.");
  }
  return { rows, headingsAt: headings?.index };
}
