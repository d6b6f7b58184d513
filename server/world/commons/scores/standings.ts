/** Rankings as people read them. `top`, the end of a round and the board all go through here, so they agree. */
import type { Standing } from "../../../../shared/board.ts";
import { columns } from "../../../../shared/columns.ts";
import { capitalized } from "../../../../shared/text.ts";
import type { WorldReader } from "../../core/module.ts";
import { termsOf } from "./terms.ts";
import { gamesOf } from "./history.ts";
import type { ListName, Ranking } from "./ranking.ts";

/** The lists of one round, or of all time. The first is the one that decides a round. */
export function listNames(reader: WorldReader, round: number | null): ListName[] {
  const only = round === null ? undefined : termsOf(reader, round)?.game;
  return gamesOf(reader)
    .filter(({ name }) => name === (only ?? name))
    .flatMap((game) =>
      (round === null && game.score.apart ? [false, true] : [false]).map((apart) => ({ game, round, apart })),
    );
}

export function listTitle({ name: { game, apart }, isAlone }: Ranking): string {
  if (isAlone) return `${capitalized(game.name)} race`;
  return (apart ? game.score.apart?.title : undefined) ?? game.score.title;
}

/** The round that `top` and the board show unless asked for another: the running one, or else the last. */
export function latestRound(reader: WorldReader): number | null {
  return reader.meta.roundsStarted || null;
}

export function scopeTitle(reader: WorldReader, round: number | null): string {
  if (round === null) return "All time";
  return round === reader.meta.round?.number ? `Round ${round}` : `Round ${round}, final`;
}

export function standings(reader: WorldReader, ranking: Ranking, from: number, to: number): Standing[] {
  return ranking.entries.slice(from, to).map(({ id, run }) => {
    const { score, detail = "" } = ranking.name.game.score.line(run.figures);
    const isTold = run.outcome === "bankrupt" || (run.outcome === "won" && ranking.isAlone);
    const marks = isTold ? [...run.marks, run.outcome] : run.marks;
    return { rank: ranking.rankOf(run), name: reader.name(id), score, detail, marks };
  });
}

export function standingLines(rows: readonly Standing[]): string[] {
  return columns(
    rows.map(({ rank, name, score, detail, marks }) => [
      `${rank}.`,
      name,
      score,
      detail,
      marks.length > 0 ? `(${marks.join(", ")})` : "",
    ]),
  );
}
