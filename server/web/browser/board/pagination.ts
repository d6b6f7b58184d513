/** Cuts the standings into columns, since forty names cannot all be large at once. */
import type { Standing, StandingsList } from "../../../../shared/board.ts";

/** A column holds a caption and ten rows, or several shorter lists with a caption each. */
const COLUMN_LINES = 11;

export interface Part {
  game: StandingsList["game"];
  caption: string;
  rows: Standing[];
}

function partsOf({ game, title, rows, total }: StandingsList): Part[] {
  const parts: Part[] = [];
  for (let start = 0; start < rows.length; start += COLUMN_LINES - 1) {
    const some = rows.slice(start, start + COLUMN_LINES - 1);
    const range = some.length === 1 ? `${start + 1}` : `${start + 1}–${start + some.length}`;
    parts.push({ game, caption: some.length === total ? title : `${title} · ${range} of ${total}`, rows: some });
  }
  return parts;
}

export function linesOf(column: readonly Part[]): number {
  return column.reduce((lines, part) => lines + 1 + part.rows.length, 0);
}

/** The first column has the first list's leaders to itself. */
export function columnsOf(lists: readonly StandingsList[]): Part[][] {
  const columns: Part[][] = [];
  for (const part of lists.flatMap(partsOf)) {
    const open = columns.slice(1).pop();
    if (open && linesOf([...open, part]) <= COLUMN_LINES) open.push(part);
    else columns.push([part]);
  }
  return columns;
}
