/** Who leads on a job, and who has the most stars. */
import type { Standing, StandingsList } from "../../../../shared/board.ts";
import { counted } from "../../../../shared/text.ts";
import type { Memory, WorldReader } from "../../core/module.ts";
import { ACCOUNTS } from "../../core/records/core-records.ts";
import { PROGRESS } from "./records.ts";
import { progressOf, shareOf } from "./work.ts";

const ON_THE_BOARD = 40;

interface Placing {
  readonly id: number;
  readonly points: number;
  readonly rank: number;
}

/** Best first. Equal points share a rank, and keep their order. */
export function ranked<T extends { points: number }>(rows: readonly T[]): (T & { rank: number })[] {
  const sorted = rows.toSorted((a, b) => b.points - a.points);
  let rank = 0;
  return sorted.map((row, i) => ({ ...row, rank: (rank = row.points === sorted[i - 1]?.points ? rank : i + 1) }));
}

/** The students who have begun a job and may be ranked. */
export function contenders(reader: WorldReader): number[] {
  return [...reader.all(PROGRESS).keys()].filter((id) => !reader.isTeacher(id) && !reader.account(id).banned);
}

/** Of those with more than nothing. */
function placingsBy(reader: WorldReader, pointsOf: (id: number) => number): Placing[] {
  const ids = contenders(reader).sort((a, b) => a - b);
  return ranked(ids.map((id) => ({ id, points: pointsOf(id) })).filter(({ points }) => points > 0));
}

/** The points are a share of full marks, from 0 to 1. */
export function placingsOn(reader: WorldReader, job: string): Placing[] {
  return placingsBy(reader, (id) => shareOf(progressOf(reader, id, job)?.best ?? { score: 0, max: 0 }));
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
  const placings = (reader.recall(BY_STARS).placings ??= placingsBy(reader, (id) => starsOf(reader, id)));
  return placings.map(({ id, points, rank }) => {
    return { rank, name: reader.name(id), score: counted(points, "star"), detail: "", marks: [] };
  });
}

/** For the board, once anybody has a star. It shows only totals, so no mark can be read from it. */
export function starLists(reader: WorldReader): StandingsList[] {
  const rows = starRows(reader);
  return rows.length > 0
    ? [{ game: "jobs", title: "Stars", rows: rows.slice(0, ON_THE_BOARD), total: rows.length }]
    : [];
}
