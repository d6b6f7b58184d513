/** The history of every farm's days: one record a night, with the oldest dropped past a limit. */
import { LIMITS } from "../../shared/limits.ts";
import { FARM_DAY_COLUMNS } from "./records.ts";
import type { Turn } from "./turn.ts";

export type FarmDayColumn = (typeof FARM_DAY_COLUMNS)[number];

/** `round` is 0 outside a round. The stock and the balance are those after the night. */
export function farmDayRow(day: Record<FarmDayColumn, number>): number[] {
  return FARM_DAY_COLUMNS.map((column) => day[column]);
}

/** Makes a reader for one column of a row. */
export function cell(column: FarmDayColumn): (row: readonly number[]) => number {
  const index = FARM_DAY_COLUMNS.indexOf(column);
  return (row) => row[index] ?? 0;
}

export function storeNight(turn: Turn, townDay: number, rows: number[][]): void {
  if (rows.length === 0) return;
  let excess = turn.world.farmDayRows + rows.length - LIMITS.farmDayRows;
  for (const [id, night] of turn.world.all("night")) {
    if (excess <= 0) break;
    turn.delete("night", id);
    excess -= night.rows.length;
  }
  turn.append("night", { townDay, rows });
}
