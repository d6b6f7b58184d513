/** The sheets of an `.xlsx` file, as text. */
import { strFromU8, unzipSync, zipSync, type UnzipFileInfo } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { Refusal } from "../refusal.ts";
import { ROSTER_LIMITS, tooLarge } from "./limits.ts";

export function isZip(bytes: Uint8Array): boolean {
  return [0x50, 0x4b, 3, 4].every((byte, i) => bytes[i] === byte);
}

/** The reader makes every cell up to the last one that a sheet mentions, so one far cell could fill the memory. */
function cellsIn(xml: Uint8Array): number {
  let [rows, columns] = [1, 1];
  for (const [, letters = "", row] of strFromU8(xml).matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)/g)) {
    const column = Array.from(letters).reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0);
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, column);
  }
  return rows * columns;
}

/** The reader unpacks whatever it is given, so it gets a copy whose parts are known to fit. */
function withinLimits(bytes: Uint8Array): Uint8Array {
  let [packed, unpacked] = [0, 0];
  function filter({ name, size, originalSize }: UnzipFileInfo): boolean {
    if (!/\.(xml|rels)$/.test(name)) return false;
    packed += size;
    unpacked += originalSize;
    if (unpacked <= ROSTER_LIMITS.unpackedBytes && packed <= bytes.length) return true;
    throw tooLarge("The workbook unpacks to more than the limit of 20 MiB.");
  }
  const parts = unzipSync(bytes, { filter });
  if (Object.values(parts).reduce((sum, xml) => sum + cellsIn(xml), 0) > ROSTER_LIMITS.cells) {
    throw tooLarge("The workbook spans more than the limit of 5 million cells.");
  }
  return zipSync(parts, { level: 0 });
}

function textOf(cell: unknown): string {
  if (typeof cell === "string") return cell;
  if (cell instanceof Date) return cell.toISOString();
  return cell === null ? "" : JSON.stringify(cell);
}

export async function sheetsOf(bytes: Uint8Array): Promise<{ name: string; rows: string[][] }[]> {
  try {
    // As text, a long ID keeps all its digits.
    const sheets = await readXlsxFile(new Blob([withinLimits(bytes).slice()]), { parseNumber: (digits) => digits });
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(textOf)) }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("malformed", 'The file is not a whole .xlsx workbook. Save the list as .xlsx or "CSV UTF-8".');
  }
}
