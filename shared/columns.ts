import stringWidth from "string-width";

/** Rows as aligned columns. Cells are measured as a terminal draws them, where 李 is two wide. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, i) => Math.max(...rows.map((row) => stringWidth(row[i] ?? ""))));
  const padded = (cell: string, i: number) => cell + " ".repeat(Math.max(0, (widths[i] ?? 0) - stringWidth(cell)));
  return rows.map((row) => `  ${row.map(padded).join("  ")}`.trimEnd());
}
