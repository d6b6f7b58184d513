/** Fitting text to a terminal's width. Letters such as 李 take two columns. */
import stringWidth from "string-width";

const graphemes = new Intl.Segmenter();

export interface WrappedInput {
  readonly rows: readonly string[];
  readonly cursorRow: number;
  readonly cursorColumn: number;
}

/** The line being typed, broken at the edge, so that nothing jumps about as it grows. */
export function wrapInput(line: string, cursor: number, columns: number): WrappedInput {
  const rows: string[] = [];
  let [row, width, cursorRow, cursorColumn] = ["", 0, 0, 0];
  // The added space is where the cursor stands at the end of the line.
  for (const { segment, index } of graphemes.segment(`${line} `)) {
    const size = stringWidth(segment);
    if (width + size > columns) {
      rows.push(row);
      [row, width] = ["", 0];
    }
    if (index <= cursor) [cursorRow, cursorColumn] = [rows.length, width];
    row += segment;
    width += size;
  }
  return { rows: [...rows, row.slice(0, -1)], cursorRow, cursorColumn };
}
