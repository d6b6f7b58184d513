/** A run is one go at one game. Finished runs are stored, and those in play are read off the player. */
import type { Farm } from "../../shared/games/farm.ts";
import { LIMITS } from "../../shared/limits.ts";
import type { Game, Player, Records, Run, TownFarm } from "./records.ts";
import type { Town } from "./town.ts";
import type { Turn } from "./turn.ts";

const NO_SCORES: Records["scores"] = { runs: [], closed: { garden: 0, farm: 0, lawns: 0 } };

export function nextRunNumber(town: Town, id: number, game: Game): number {
  return (town.find("scores", id) ?? NO_SCORES).closed[game] + 1;
}

/** `books` differs from the farm's own only on the night that it goes bankrupt. */
export function farmRun(town: Town, player: Player, farm: TownFarm, books: Farm = farm.books): Run {
  const marks: Run["marks"][number][] = [];
  if (farm.traded) marks.push("traded");
  if (town.clock.dawns - farm.openedOn > farm.books.day - 1) marks.push("shut");
  if (farm.practice) marks.push("practice");
  else if (player.round?.late) marks.push("late");
  const round = player.round?.number ?? null;
  const { balanceCents } = books;
  return { game: "farm", run: farm.run, round, outcome: "playing", marks, days: books.day - 1, balanceCents };
}

/** Undefined for a game that has not been started, or has been scored already. */
export function liveRun(town: Town, id: number, game: Game): Run | undefined {
  const player = town.player(id);
  const { garden, farm, lawns, round } = player;
  if (game === "farm") return farm ? farmRun(town, player, farm) : undefined;
  const marks: Run["marks"] = round?.disqualified ? ["practice"] : round?.late ? ["late"] : [];
  const run = { run: nextRunNumber(town, id, game), round: round?.number ?? null, outcome: "playing", marks } as const;
  if (game === "garden") {
    const started = round || garden.grown > 0 || garden.deposited > 0;
    return started ? { game, ...run, flowers: garden.grown, deposited: garden.deposited } : undefined;
  }
  // Lawns play on after a round, and are no new run until they have been mowed again.
  const last = town.find("scores", id)?.runs.findLast((each) => each.game === game);
  const carriedOver =
    last?.game === game &&
    last.round !== null &&
    last.daysWorked === lawns.daysWorked &&
    last.cashCents === lawns.cashCents;
  const playing = !lawns.won && (round || (lawns.daysWorked > 0 && !carriedOver));
  return playing ? { game, ...run, daysWorked: lawns.daysWorked, cashCents: lawns.cashCents } : undefined;
}

export const GAMES = ["farm", "garden", "lawns"] as const;

export function runsOf(town: Town, id: number, game: Game): Run[] {
  const finished = town.find("scores", id)?.runs.filter((run) => run.game === game) ?? [];
  const live = liveRun(town, id, game);
  return live ? [...finished, live] : finished;
}

/** Negative when `a` is the better of two runs of one game. */
export function compareRuns(a: Run, b: Run): number {
  if (a.game === "farm" && b.game === "farm") return b.days - a.days || b.balanceCents - a.balanceCents;
  if (a.game === "garden" && b.game === "garden") return b.flowers - a.flowers || a.deposited - b.deposited;
  if (a.game !== "lawns" || b.game !== "lawns") return 0;
  return Number(b.outcome === "won") - Number(a.outcome === "won") || a.daysWorked - b.daysWorked;
}

/** Drops the oldest run that is not the player's best at its game, sparing rounds while it can. */
function withoutOne(runs: Run[]): Run[] {
  const bests = new Set(GAMES.map((game) => runs.filter((run) => run.game === game).toSorted(compareRuns)[0]));
  const spare = runs.filter((run) => !bests.has(run));
  const dropped = spare.find((run) => run.round === null || run.marks.includes("practice")) ?? spare[0];
  return runs.filter((run) => run !== dropped);
}

export function storeRun(turn: Turn, id: number, run: Run | undefined, outcome: Run["outcome"]): void {
  if (!run) return;
  const scores = turn.find("scores", id) ?? NO_SCORES;
  const runs = [...scores.runs, { ...run, outcome }];
  turn.put("scores", id, {
    runs: runs.length > LIMITS.runsPerPlayer ? withoutOne(runs) : runs,
    closed: { ...scores.closed, [run.game]: run.run },
  });
}

/** Turns a player's finished runs in one round into practice. */
export function unrankRound(turn: Turn, id: number, round: number): void {
  const scores = turn.find("scores", id) ?? NO_SCORES;
  const runs = scores.runs.map((run): Run => (run.round === round ? { ...run, marks: ["practice"] } : run));
  turn.put("scores", id, { ...scores, runs });
}
