/** Who leads on a job, and who has the most stars. */
import type { Standing, StandingsList } from "../../../../shared/board.ts";
import { counted } from "../../../../shared/text.ts";
import type { Memory, WorldReader } from "../../core/module.ts";
import { ACCOUNTS } from "../../core/records/core-records.ts";
import { PROGRESS } from "./records.ts";
import { progressOf, shareOf } from "./work.ts";

const ON_THE_BOARD = 40;

export interface Placing {
  readonly id: number;
  readonly amount: number;
  /** Equal amounts share a rank. */
  readonly rank: number;
}

/** Students with more than nothing, best first. */
function ranked(reader: WorldReader, amountOf: (id: number) => number): Placing[] {
  const sorted = [...reader.all(PROGRESS).keys()]
    .map((id) => ({ id, amount: amountOf(id) }))
    .filter(({ id, amount }) => amount > 0 && !reader.isTeacher(id) && !reader.account(id).banned)
    .sort((a, b) => b.amount - a.amount || a.id - b.id);
  let rank = 0;
  return sorted.map((each, i) => ({ ...each, rank: (rank = each.amount === sorted[i - 1]?.amount ? rank : i + 1) }));
}

export function placingsOn(reader: WorldReader, job: string): Placing[] {
  return ranked(reader, (id) => shareOf(progressOf(reader, id, job)?.best ?? { score: 0, max: 0 }));
}

export function starsOf(reader: WorldReader, id: number): number {
  return PROGRESS.of(reader, id).jobs.reduce((sum, { best }) => sum + (best?.stars ?? 0), 0);
}

/** The board asks twice a second. */
const BY_STARS: Memory<{ placings?: Placing[] }> = (_, records) => {
  const known: { placings?: Placing[] } = {};
  records.watch(PROGRESS, () => delete known.placings);
  records.watch(ACCOUNTS, () => delete known.placings);
  return known;
};

export function starRows(reader: WorldReader): Standing[] {
  const placings = (reader.recall(BY_STARS).placings ??= ranked(reader, (id) => starsOf(reader, id)));
  return placings.map(({ id, amount, rank }) => {
    return { rank, name: reader.name(id), score: counted(amount, "star"), detail: "", marks: [] };
  });
}

/** For the board, once anybody has a star. It shows only totals, so no mark can be read from it. */
export function starLists(reader: WorldReader): StandingsList[] {
  const rows = starRows(reader);
  return rows.length > 0
    ? [{ game: "jobs", title: "Stars", rows: rows.slice(0, ON_THE_BOARD), total: rows.length }]
    : [];
}
