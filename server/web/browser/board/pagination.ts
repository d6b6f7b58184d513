/** Cuts the standings into columns, since a class's names cannot all be large at once. */
import type { Standing, StandingsList } from "../../../../shared/board.ts";

/** A column holds a caption and ten rows, or several shorter lists with a caption each. */
const COLUMN_LINES = 11;
/** A list of more than this many gets smaller rows, and so fewer pages. */
const CROWDED = { rows: 60, lines: 16 };

export function columnLines(lists: readonly StandingsList[]): number {
  return lists.some(({ rows }) => rows.length > CROWDED.rows) ? CROWDED.lines : COLUMN_LINES;
}

export interface Part {
  game: StandingsList["game"];
  caption: string;
  rows: Standing[];
}

function partsOf({ game, title, rows, total }: StandingsList, lines: number): Part[] {
  const parts: Part[] = [];
  for (let start = 0; start < rows.length; start += lines - 1) {
    const some = rows.slice(start, start + lines - 1);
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
  const lines = columnLines(lists);
  for (const part of lists.flatMap((list) => partsOf(list, lines))) {
    const open = columns.slice(1).pop();
    if (open && linesOf([...open, part]) <= lines) open.push(part);
    else columns.push([part]);
  }
  return columns;
}
