/** Each player's runs. Finished ones are stored, and those in play are read off the game. */
import { z } from "zod";
import { LIMITS } from "../../../../shared/limits.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { isGameClosed } from "../../core/closed.ts";
import type { Memory, Module, Turn, WorldReader } from "../../core/module.ts";
import { count, playerRecord, worldRecord } from "../../core/records/table.ts";
import type { Figures, Run, Score } from "../../core/score.ts";
import { isBot } from "./bots.ts";
import { termsOf } from "./terms.ts";

const run = z.object({
  game: z.string(),
  run: count,
  round: count.nullable(),
  outcome: z.string(),
  marks: z.array(z.string()),
  figures: z.record(z.string(), z.number()),
});

/** `closed` has the number of each game's last finished run. */
export const HISTORY = playerRecord(
  z.object({ runs: z.array(run).default([]), closed: z.record(z.string(), count).default({}) }),
);

/** Set only by the upgrade from format 1, whose worlds may lack runs from this round and earlier ones. */
export const DROPPED = worldRecord(z.object({ upToRound: count.default(0) }));

/** A module that keeps score. */
export interface Game extends Module {
  readonly score: Score<WorldReader>;
  /** Negative when `a` is the better of two runs. */
  compare(a: Run, b: Run): number;
}

const GAMES: Memory<readonly Game[]> = ({ blueprint }) =>
  blueprint.modules
    .flatMap(({ score, ...module }) => {
      if (!score) return [];
      const order = Object.entries(score.order).map(([name, best]) => ({ name, sign: best === "most" ? -1 : 1 }));
      function compare(a: Run, b: Run): number {
        for (const { name, sign } of order) {
          const gap = (a.figures[name] ?? 0) - (b.figures[name] ?? 0);
          if (gap !== 0) return sign * gap;
        }
        return 0;
      }
      return [{ ...module, score, compare }];
    })
    .toSorted((a, b) => Number(b.score.leads ?? false) - Number(a.score.leads ?? false));

export function gamesOf(reader: WorldReader): readonly Game[] {
  return reader.recall(GAMES);
}

export function nextRunNumber(reader: WorldReader, id: number, game: string): number {
  return (HISTORY.of(reader, id).closed[game] ?? 0) + 1;
}

export function finishedRuns(reader: WorldReader, id: number, game: string): Run[] {
  return HISTORY.of(reader, id).runs.filter((each) => each.game === game);
}

function liveRun(reader: WorldReader, id: number, { name, score }: Game): Run | undefined {
  const live = score.live(reader, id);
  if (!live) return undefined;
  const round = isGameClosed(reader, name) ? null : reader.player(id).round;
  const { figures, marks = [] } = live;
  const standing = marks.includes("practice") ? [] : round?.disqualified ? ["practice"] : round?.late ? ["late"] : [];
  const number = nextRunNumber(reader, id, name);
  return {
    game: name,
    run: number,
    round: round?.number ?? null,
    outcome: "playing",
    marks: [...marks, ...standing, ...(isBot(reader, id) ? ["bot"] : [])],
    figures,
  };
}

export function runsOf(reader: WorldReader, id: number, game: Game): Run[] {
  const [finished, live] = [finishedRuns(reader, id, game.name), liveRun(reader, id, game)];
  return live ? [...finished, live] : finished;
}

export function isRanked({ score }: Game, each: Run): boolean {
  return !each.marks.includes("practice") && (score.ranks?.(each) ?? true);
}

/** Negative when `a` is the better of two runs in a game that was raced alone, where falling short ranks too. */
export function compareAlone(game: Game, a: Run, b: Run): number {
  const [aFinished, bFinished] = [isRanked(game, a), isRanked(game, b)];
  if (aFinished || bFinished) return Number(bFinished) - Number(aFinished) || game.compare(a, b);
  // The figures in `order` say how quickly the goal was reached. The others say how near it came.
  const figure = Object.keys(a.figures).find(
    (name) => !(name in game.score.order) && a.figures[name] !== b.figures[name],
  );
  return figure === undefined ? 0 : (b.figures[figure] ?? 0) - (a.figures[figure] ?? 0);
}

/**
 * The runs of one game that are never dropped: the newest, the best on each list, and each round's first and last,
 * which show that the player took part and whether a bot did.
 */
function lastingRuns(game: Game, runs: readonly Run[]): (Run | undefined)[] {
  const bestFirst = runs
    .filter(({ marks }) => !marks.includes("practice"))
    .toSorted((a, b) => compareAlone(game, a, b));
  const allTime = [false, true].map((apart) =>
    bestFirst.find((each) => isRanked(game, each) && (game.score.apart?.holds(each) ?? false) === apart),
  );
  const firstOfEachRound = (some: readonly Run[]) =>
    new Map(some.toReversed().flatMap((each) => (each.round === null ? [] : [[each.round, each]]))).values();
  return [
    runs.at(-1),
    ...allTime,
    ...[bestFirst, runs, runs.toReversed()].flatMap((some) => [...firstOfEachRound(some)]),
  ];
}

/** Past the limit, a player's oldest spare run, from outside a round if they have one. An unloaded mod loses none. */
function runToDrop(games: readonly Game[], runs: readonly Run[]): Run | undefined {
  if (runs.length <= LIMITS.spareRuns) return undefined;
  const runsIn = ({ name }: Game) => runs.filter((each) => each.game === name);
  const lasting = new Set(games.flatMap((game) => lastingRuns(game, runsIn(game))));
  const spare = runs.filter((each) => !lasting.has(each) && games.some(({ name }) => name === each.game));
  if (spare.length <= LIMITS.spareRuns) return undefined;
  return spare.find((each) => each.round === null || each.marks.includes("practice")) ?? spare[0];
}

/** Scores a player's run in progress, if they have one. `figures` replace those that the game shows. */
export function finishRun(turn: Turn, id: number, name: string, outcome: string, figures?: Figures): void {
  const games = gamesOf(turn);
  const game = games.find((each) => each.name === name);
  const live = game && liveRun(turn, id, game);
  if (!live) return;
  const history = HISTORY.of(turn, id);
  const runs = [...history.runs, { ...live, outcome, figures: figures ?? live.figures }];
  const dropped = runToDrop(games, runs);
  HISTORY.update(turn, id, {
    runs: runs.filter((each) => each !== dropped),
    closed: { ...history.closed, [name]: live.run },
  });
}

/** Whether a round's standings are still whole. */
export function isKept(reader: WorldReader, round: number): boolean {
  return round > DROPPED.of(reader).upToRound;
}

/** A round of a mod's game can be neither played nor scored without the mod. Undefined for any other. */
export function whyGameIsMissing(reader: WorldReader, round = reader.meta.round?.number ?? 0): string | undefined {
  const game = termsOf(reader, round)?.game;
  if (game === undefined || gamesOf(reader).some(({ name }) => name === game)) return undefined;
  return `Round ${round} is of "${game}", whose mod is not loaded. The server must be started with that --mod.`;
}

/** Without a `round`, it is the running one. */
export function requireGame(reader: WorldReader, round?: number, ...instead: string[]): void {
  const why = whyGameIsMissing(reader, round);
  if (why) throw new Refusal("not_found", why, ...instead);
}

export function requireKept(reader: WorldReader, round: number): void {
  if (round > 0 && !isKept(reader, round)) {
    throw new Refusal("not_found", `Round ${round}'s standings are no longer kept.`);
  }
}

/** Turns a player's finished runs in one round into practice. */
export function unrankRound(turn: Turn, id: number, round: number): void {
  const { runs } = HISTORY.of(turn, id);
  HISTORY.update(turn, id, {
    runs: runs.map((each) =>
      each.round === round ? { ...each, marks: ["practice", ...each.marks.filter((mark) => mark === "bot")] } : each,
    ),
  });
}
