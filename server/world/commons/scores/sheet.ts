/** `scores.csv`: a row for every run that is kept. */
import type { Row } from "../../core/inputs/queries.ts";
import type { WorldReader } from "../../core/module.ts";
import { ACCOUNTS } from "../../core/records/core-records.ts";
import type { Run } from "../../core/score.ts";
import { gamesOf, isKept, requireGame, requireKept, runsOf, type Game } from "./history.ts";
import { scoredTables } from "./ranking-cache.ts";
import { listKey, Ranking } from "./ranking.ts";

/** Spreadsheets depend on these names and their order. A game's other columns come after them. */
const FIRST_COLUMNS = "name game run round rank outcome days balance flowers deposited".split(" ");
const MARKS = ["traded", "shut", "late", "practice"];
const LAST_MARK = "bot";

/** A sheet from which rows have been dropped ends in this column, so that it never looks whole. */
export const GAP_COLUMN = "gap_before";

export const yesOrNo = (is: boolean) => (is ? "yes" : "no");

function columnsOf({ score }: Game): readonly string[] {
  return score.columns?.names ?? Object.keys(score.order);
}

function cellsOf(game: Game, { figures }: Run): Map<string, number | undefined> {
  const cells = game.score.columns?.cells(figures);
  return new Map(columnsOf(game).map((name, i) => [name, cells ? cells[i] : figures[name]]));
}

/** A run in a round has its rank there. Any other has its all-time rank, if it is that player's best. */
function rankFinder(reader: WorldReader, ids: readonly number[]): (id: number, game: Game, run: Run) => number | null {
  const rankings = new Map<string, Ranking>();
  return (id, game, run) => {
    if (run.round !== null && !isKept(reader, run.round)) return null;
    const name = { game, round: run.round, apart: run.round === null && (game.score.apart?.holds(run) ?? false) };
    const ranking = rankings.get(listKey(name)) ?? new Ranking(reader, name, ids);
    rankings.set(listKey(name), ranking);
    return ranking.entryOf(id)?.run.run === run.run ? ranking.rankOf(run) : null;
  };
}

export function scoresSheet(world: WorldReader, round?: number): Iterable<Row> {
  if (round !== undefined) {
    requireKept(world, round);
    requireGame(world, round);
  }
  const reader = world.snapshot(scoredTables(world));
  const ids = [...reader.all(ACCOUNTS).keys()];
  const games = gamesOf(world);
  const rankOf = rankFinder(reader, ids);
  const columns = [...new Set([...FIRST_COLUMNS, ...MARKS, ...games.flatMap(columnsOf), LAST_MARK])];
  function rowOf(id: number, game: Game, run: Run): Row {
    const own = [reader.name(id), run.game, run.run, run.round, rankOf(id, game, run), run.outcome];
    const cells = cellsOf(game, run);
    const mark = (name: string) => yesOrNo(run.marks.includes(name));
    return [
      ...own,
      ...columns
        .slice(own.length)
        .map((name) => (MARKS.includes(name) || name === LAST_MARK ? mark(name) : (cells.get(name) ?? null))),
    ];
  }
  const runsIn = (id: number, game: Game) =>
    runsOf(reader, id, game).filter((run) => round === undefined || run.round === round);
  // A round's first run is never dropped, whatever its number.
  const followsGap = ({ run }: Run, i: number, runs: readonly Run[]) =>
    i === 0 ? round === undefined && run !== 1 : run - 1 !== runs[i - 1]?.run;
  const hasGaps = ids.some((id) => games.some((game) => runsIn(id, game).some(followsGap)));
  return (function* rows(): Generator<Row> {
    yield hasGaps ? [...columns, GAP_COLUMN] : columns;
    for (const id of ids) {
      for (const game of games) {
        yield* runsIn(id, game).map((run, i, runs) =>
          hasGaps ? [...rowOf(id, game, run), yesOrNo(followsGap(run, i, runs))] : rowOf(id, game, run),
        );
      }
    }
  })();
}
