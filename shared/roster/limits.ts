import { Refusal } from "../refusal.ts";

export const ROSTER_LIMITS = {
  students: 2000,
  bytes: 2 * 1024 * 1024,
  /** Of a workbook, which is a zip. */
  unpackedBytes: 20 * 1024 * 1024,
  cells: 5_000_000,
  rows: 10_000,
  columns: 2000,
  cellChars: 200,
} as const;

/** `index` counts from 0, and the sentence from 1, as a spreadsheet does. */
export function badRow(index: number, cause: string): Refusal {
  return new Refusal("malformed", `Row ${index + 1} ${cause}`);
}

export function tooLarge(cause: string): Refusal {
  return new Refusal("over_limit", `${cause} Keep only its name and ID columns.`);
}
