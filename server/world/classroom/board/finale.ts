/** What the board shows of a round that is over: its podium, and the class's days against par's. */
import { LRUCache } from "lru-cache";
import type { Board, Curve, Finale } from "../../../../shared/board.ts";
import type { Memory, WorldReader } from "../../core/module.ts";
import { ACCOUNTS } from "../../core/records/core-records.ts";
import type { Table } from "../../core/records/table.ts";
import { shownOnBoard } from "../../commons/rounds/shown.ts";
import { isOver, termsOf } from "../../commons/scores/terms.ts";
import { HISTORY, gamesOf } from "../../commons/scores/history.ts";
import type { PlayedDay } from "../../commons/slots/debrief.ts";
import { gameOf, parLine, parOf, roundDebrief } from "../debrief/par.ts";
import { REVIEWS, PARS } from "../debrief/records.ts";
import { leadingRacers, resultsOf } from "../debrief/results.ts";
import { MOST_REVIEWED_DAYS, reviewOf } from "../debrief/review.ts";

const NAMED_CURVES = 8;

function curveOf(played: readonly PlayedDay[]): Curve {
  const shown = played.filter(({ day }) => day <= MOST_REVIEWED_DAYS);
  return { days: shown.map(({ day }) => day), balancesCents: shown.map(({ balanceCents }) => balanceCents) };
}

function median(figures: readonly number[]): number | null {
  const sorted = figures.toSorted((a, b) => a - b);
  const [lower, upper] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return lower === undefined || upper === undefined ? null : Math.round((lower + upper) / 2);
}

/** For any finished round, whatever the board shows. The leaders' curves come first. */
function finaleOf(reader: WorldReader, round: number): Finale & { leaders: Board["chart"] } {
  const ids = leadingRacers(reader, round);
  const isMoney = !roundDebrief(reader, round)?.show;
  const results = isMoney ? [...resultsOf(reader, round, ids)] : [];
  const curves = results.map(([, { played }]) => curveOf(played));
  const costliest = ids.map((id) => reviewOf(reader, id, round)?.costliest?.day);
  const plan = (isMoney && parOf(reader, round)?.plan.slice(0, MOST_REVIEWED_DAYS)) || [];
  const days = plan.map(({ move, balanceCents }, i) => ({
    move,
    parCents: balanceCents,
    medianCents: median(curves.flatMap((curve) => curve.balancesCents[curve.days.indexOf(i + 1)] ?? [])),
    costliestFor: costliest.filter((day) => day === i + 1).length,
  }));
  const leaders = results
    .slice(0, NAMED_CURVES)
    .map(([id, { played }]) => ({ name: reader.name(id), ...curveOf(played) }));
  return {
    round,
    game: gameOf(reader, termsOf(reader, round)),
    parLine: parLine(reader, round),
    days,
    curves,
    leaders,
  };
}

/** A board asks twice a second, for as long as it is open, and a finished round seldom changes. */
const FINALES: Memory<LRUCache<number, ReturnType<typeof finaleOf>>> = (world, records) => {
  const finales = new LRUCache<number, ReturnType<typeof finaleOf>>({
    max: 1,
    memoMethod: (round) => finaleOf(world, round),
  });
  const histories = gamesOf(world).flatMap((game) =>
    Object.values(game.records ?? {}).filter(({ scope }) => scope === "list"),
  );
  const sources: Table[] = [ACCOUNTS, HISTORY, PARS, REVIEWS, ...histories];
  for (const table of sources) records.watch(table, () => finales.clear());
  return finales;
};

export function boardFinale(reader: WorldReader): Partial<Board> {
  const { round, isDebrief } = shownOnBoard(reader);
  if (round === null || !isOver(reader, round)) return {};
  const { leaders, ...finale } = reader.recall(FINALES).memo(round);
  // A game with a history is charted from that, running or not.
  return { finale: { ...finale, isDebrief }, ...(!roundDebrief(reader, round)?.history && { chart: leaders }) };
}
