/** Every farm's days: one record a night. */
import { z } from "zod";
import { LIMITS } from "../../../../shared/limits.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { count, listRecord } from "../../core/records/table.ts";

/** One farm's day is a row of numbers rather than an object, since a night can hold thousands. */
const COLUMNS = [
  "player",
  "run",
  "round",
  "day",
  "grubsBought",
  "dozensSold",
  "fed",
  "soldUnfed",
  "laid",
  "hatched",
  "rentCents",
  "balanceCents",
  "chickens",
  "eggs",
  "grubs",
  "automatic",
] as const;

type Column = (typeof COLUMNS)[number];

/** Rows that were upgraded from format 1 lack the last column. */
export const NIGHTS = listRecord(
  z.object({
    townDay: count,
    rows: z.array(
      z
        .array(z.int())
        .min(COLUMNS.length - 1)
        .max(COLUMNS.length),
    ),
  }),
);

/** `round` is 0 outside a round. The stock and the balance are those after the night. */
export function farmDayRow(day: Record<Column, number>): number[] {
  return COLUMNS.map((column) => day[column]);
}

/** Makes a reader for one column of a row. */
export function cell(column: Column): (row: readonly number[]) => number {
  const index = COLUMNS.indexOf(column);
  return (row) => row[index] ?? 0;
}

/** Whether the farm was left to feed itself. Undefined for a row that does not say. */
export function wasAutomatic(row: readonly number[]): boolean | undefined {
  return row.length < COLUMNS.length ? undefined : row.at(-1) === 1;
}

export const playerOf = cell("player");
export const runOf = cell("run");
export const roundOf = cell("round");

/** Dropping old days reads every night and rewrites many, so it is done in bulk. */
const NIGHTS_BETWEEN_DROPS = 100;

/** `isDropped` sees the newest night first. */
function dropRows(turn: Turn, isDropped: (row: readonly number[]) => boolean): void {
  for (const [number, night] of [...turn.all(NIGHTS)].toReversed()) {
    const rows = night.rows.filter((row) => !isDropped(row));
    if (rows.length === 0) turn.delete(NIGHTS, number);
    else if (rows.length < night.rows.length) turn.put(NIGHTS, number, { ...night, rows });
  }
}

export function storeNight(turn: Turn, rows: number[][]): void {
  if (rows.length === 0) return;
  if (turn.append(NIGHTS, { townDay: turn.clock.day, rows }) % NIGHTS_BETWEEN_DROPS !== 0) return;
  const daysByPlayer = new Map<number, number>();
  dropRows(turn, (row) => {
    if (roundOf(row) !== 0) return false;
    const days = (daysByPlayer.get(playerOf(row)) ?? 0) + 1;
    daysByPlayer.set(playerOf(row), days);
    return days > LIMITS.farmDays;
  });
}

export function eraseFarmDays(turn: Turn, id: number): void {
  dropRows(turn, (row) => playerOf(row) === id);
}

export type FarmDay = Record<Exclude<Column, "automatic">, number> & {
  townDay: number;
  automatic: boolean | undefined;
};

/** Each of these runs' days, by player. `runs` has a run's number for each player. */
export function farmDaysOf(reader: WorldReader, runs: ReadonlyMap<number, number>): Map<number, FarmDay[]> {
  const days = new Map([...runs.keys()].map((id) => [id, [] as FarmDay[]]));
  for (const { townDay, rows } of reader.all(NIGHTS).values()) {
    for (const row of rows)
      if (runs.get(playerOf(row)) === runOf(row)) days.get(playerOf(row))?.push(farmDay(row, townDay));
  }
  return days;
}

export function farmDay(row: readonly number[], townDay: number): FarmDay {
  const figures = Object.fromEntries(COLUMNS.map((column, i) => [column, row[i]])) as Record<Column, number>;
  return { ...figures, townDay, automatic: wasAutomatic(row) };
}
