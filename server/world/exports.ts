/** The teacher's spreadsheets, as rows. Money is a number of dollars, so that a spreadsheet can add it up. */
import { weekdayOf } from "../../shared/calendar.ts";
import { cell } from "./farm-days.ts";
import { isAssisted, listKey, Ranking } from "./ranking.ts";
import type { Run } from "./records.ts";
import { GAMES, runsOf } from "./runs.ts";
import { Snapshot } from "./snapshot.ts";
import type { Town } from "./town.ts";
import type { World } from "./world.ts";

export type Row = readonly (string | number | null)[];

/** A sheet copies what it needs at once, so its rows can be written out slowly while play goes on. */
export type Sheet = (world: World) => Iterable<Row>;

const MARKS = ["traded", "shut", "late", "practice"] as const;

function figures(run: Run): Row {
  if (run.game === "garden") return [null, null, run.flowers, run.deposited];
  if (run.game === "farm") return [run.days, run.balanceCents / 100, null, null];
  return [run.daysWorked, run.cashCents / 100, null, null];
}

/** A run in a round has its rank there. Any other has its all-time rank, if it is that player's best. */
function rankFinder(town: Town, ids: readonly number[]): (id: number, run: Run) => number | null {
  const rankings = new Map<string, Ranking>();
  return (id, run) => {
    const name = { game: run.game, round: run.round, assisted: run.round === null && isAssisted(run) };
    const ranking = rankings.get(listKey(name)) ?? new Ranking(town, name, ids);
    rankings.set(listKey(name), ranking);
    return ranking.entryOf(id)?.run.run === run.run ? ranking.rankOf(run) : null;
  };
}

const SCORE_COLUMNS = "name game run round rank outcome days balance flowers deposited".split(" ");

export const scoresSheet: Sheet = (world) => {
  const town = new Snapshot(world, ["world", "clock", "account", "player", "scores"]);
  const ids = [...world.all("account").keys()];
  const rankOf = rankFinder(town, ids);
  return (function* rows(): Generator<Row> {
    yield [...SCORE_COLUMNS, ...MARKS];
    for (const id of ids) {
      for (const run of GAMES.flatMap((game) => runsOf(town, id, game))) {
        const marks = MARKS.map((mark) => (run.marks.includes(mark) ? "yes" : "no"));
        yield [town.name(id), run.game, run.run, run.round, rankOf(id, run), run.outcome, ...figures(run), ...marks];
      }
    }
  })();
};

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

export const daysSheet: Sheet = (world) => {
  const accounts = new Map(world.all("account"));
  const nights = [...world.all("night").values()];
  const [player, run, round, day] = [cell("player"), cell("run"), cell("round"), cell("day")];
  return (function* rows(): Generator<Row> {
    yield ["name", "run", "round", "day", "weekday", ...DAY_FIGURES.map(([title]) => title)];
    for (const night of nights) {
      for (const row of night.rows) {
        const name = accounts.get(player(row))?.name ?? null;
        const rest = DAY_FIGURES.map(([, read, unit]) => read(row) / unit);
        yield [name, run(row), round(row) || null, day(row), weekdayOf(night.townDay), ...rest];
      }
    }
  })();
};
