/** Rankings as people read them. `top`, the end of a round and the board all go through here, so they agree. */
import type { Standing } from "../../shared/board.ts";
import { columns } from "../../shared/columns.ts";
import { dollars, shortDollars } from "../../shared/money.ts";
import { counted } from "../../shared/text.ts";
import type { ListName, Ranking } from "./ranking.ts";
import type { Run } from "./records.ts";
import { GAMES } from "./runs.ts";
import type { Town } from "./town.ts";

/** The lists of one round, or of all time. */
export function listNames(round: number | null): ListName[] {
  const names = GAMES.map((game) => ({ game, round, assisted: false }));
  return round === null ? names.toSpliced(1, 0, { game: "farm", round, assisted: true }) : names;
}

export function listTitle({ game, assisted }: ListName): string {
  if (game === "farm") return assisted ? "Farms that traded or were shut" : "Farms";
  return game === "garden" ? "Gardens" : "Lawns won";
}

/** The round that `top` and the board show unless asked for another: the running one, or else the last. */
export function latestRound(town: Town): number | null {
  return town.meta.roundsStarted || null;
}

export function scopeTitle(town: Town, round: number | null): string {
  if (round === null) return "All time";
  return round === town.meta.round?.number ? `Round ${round}` : `Round ${round}, final`;
}

function describe(run: Run): Pick<Standing, "score" | "detail"> {
  if (run.game === "farm") return { score: counted(run.days, "day"), detail: dollars(run.balanceCents) };
  if (run.game === "lawns") return { score: counted(run.daysWorked, "day"), detail: shortDollars(run.cashCents) };
  return { score: counted(run.flowers, "flower"), detail: `$${run.deposited} deposited` };
}

export function standings(town: Town, ranking: Ranking, from: number, to: number): Standing[] {
  return ranking.entries.slice(from, to).map(({ id, run }) => {
    const { score, detail } = describe(run);
    const marks = run.outcome === "bankrupt" ? [...run.marks, run.outcome] : run.marks;
    return { rank: ranking.rankOf(run), name: town.name(id), score, detail, marks };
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
