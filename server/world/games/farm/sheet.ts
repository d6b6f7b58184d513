/** `days.csv`: a row for every farm day that is kept. */
import { weekdayOf } from "../../../../shared/calendar.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import type { WorldReader } from "../../core/module.ts";
import { ACCOUNTS } from "../../core/records/core-records.ts";
import { finishedRuns, HISTORY } from "../../commons/scores/history.ts";
import { GAP_COLUMN, yesOrNo } from "../../commons/scores/sheet.ts";
import type { Row } from "../../core/inputs/queries.ts";
import { cell, NIGHTS, playerOf, roundOf, runOf, wasAutomatic } from "./history.ts";

const dayOf = cell("day");

const DAY_FIGURES = [
  ["grubs_bought", cell("grubsBought"), 1],
  ["dozens_sold", cell("dozensSold"), 1],
  ["fed", cell("fed"), 1],
  ["sold_unfed", cell("soldUnfed"), 1],
  ["laid", cell("laid"), 1],
  ["hatched", cell("hatched"), 1],
  ["rent", cell("rentCents"), 100],
  ["balance", cell("balanceCents"), 100],
  ["chickens", cell("chickens"), 1],
  ["eggs", cell("eggs"), 1],
  ["grubs", cell("grubs"), 1],
] as const;

/** Whether days are missing between two of a player's rows, or before their first. */
function isGap(reader: WorldReader, before: readonly number[] | undefined, row: readonly number[]): boolean {
  const lastRun = before ? runOf(before) : 0;
  if (before && lastRun === runOf(row)) return dayOf(row) !== dayOf(before) + 1;
  const withoutDays = finishedRuns(reader, playerOf(row), "farm").filter(
    ({ run, figures }) => run > lastRun && run < runOf(row) && figures.days === 0,
  );
  return dayOf(row) !== 1 || withoutDays.length !== runOf(row) - lastRun - 1;
}

/** The rows that come after missing days. */
function rowsAfterGaps(reader: WorldReader, round: number | undefined): Set<readonly number[]> {
  const [lastRows, found] = [new Map<number, readonly number[]>(), new Set<readonly number[]>()];
  for (const { rows } of reader.all(NIGHTS).values()) {
    for (const row of rows) {
      if (round !== undefined && roundOf(row) !== round) continue;
      const before = lastRows.get(playerOf(row));
      if (round !== undefined && !before ? dayOf(row) !== 1 : isGap(reader, before, row)) found.add(row);
      lastRows.set(playerOf(row), row);
    }
  }
  // A world may have been stored without its oldest nights, a whole round's among them.
  const wasFarmed = (id: number) =>
    finishedRuns(reader, id, "farm").some((run) => run.round === round && run.figures.days !== 0);
  if (lastRows.size === 0 && [...reader.all(HISTORY).keys()].some(wasFarmed)) {
    throw new Refusal("not_found", `Round ${round}'s days are no longer kept.`);
  }
  return found;
}

export function daysSheet(world: WorldReader, round?: number): Iterable<Row> {
  const accounts = new Map(world.all(ACCOUNTS));
  const nights = [...world.all(NIGHTS).values()];
  const afterGaps = rowsAfterGaps(world, round);
  const ifGaps = (text: string) => (afterGaps.size > 0 ? [text] : []);
  return (function* rows(): Generator<Row> {
    const figures = DAY_FIGURES.map(([title]) => title);
    yield ["name", "run", "round", "day", "weekday", ...figures, "automatic", ...ifGaps(GAP_COLUMN)];
    for (const night of nights) {
      for (const row of night.rows) {
        if (round !== undefined && roundOf(row) !== round) continue;
        const automatic = wasAutomatic(row);
        yield [
          accounts.get(playerOf(row))?.name ?? null,
          runOf(row),
          roundOf(row) || null,
          dayOf(row),
          weekdayOf(night.townDay),
          ...DAY_FIGURES.map(([, read, unit]) => read(row) / unit),
          automatic === undefined ? null : yesOrNo(automatic),
          ...ifGaps(yesOrNo(afterGaps.has(row))),
        ];
      }
    }
  })();
}
