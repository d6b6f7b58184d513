/** How each racer did in a round, day by day and against par. */
import type { WorldReader } from "../../core/module.ts";
import { farmDaysOf, type FarmDay } from "../../games/farm/history.ts";
import type { Terms } from "../../commons/rounds/records.ts";
import { termsOf } from "../../commons/rounds/terms.ts";
import { isKept } from "../../commons/scores/history.ts";
import { rankingOf } from "../../commons/scores/ranking-cache.ts";
import type { Entry, Ranking } from "../../commons/scores/ranking.ts";
import { listNames } from "../../commons/scores/standings.ts";
import { gameOf, parOf } from "./par.ts";
import { DEBRIEFS, type Par } from "./records.ts";

/** One of a racer's days, with the books as it closed. */
export interface PlayedDay {
  /** The round's day. */
  readonly day: number;
  readonly balanceCents: number;
  readonly farm?: FarmDay;
}

export interface Result {
  readonly rank: number;
  /** Undefined, like the balance, in a game that does not count them, such as the garden. */
  readonly days: number | undefined;
  readonly balanceCents: number | undefined;
  readonly won: boolean;
  /** To one decimal. Undefined while there is no par to show. */
  readonly percentOfPar: number | undefined;
  /** The days on which a farm was left to feed itself. Undefined if its history does not say. */
  readonly automaticDays: number | undefined;
  readonly isBot: boolean;
  readonly played: readonly PlayedDay[];
}

/** The list that decides a round. Undefined once its standings are no longer kept. */
export function leadingRanking(reader: WorldReader, round: number): Ranking | undefined {
  const [name] = isKept(reader, round) ? listNames(reader, round) : [];
  return name && rankingOf(reader, name);
}

/** docs/par.md explains each case. */
function shareOfPar(par: Par, terms: Terms, days: number, cents: number, won: boolean): number {
  if (par.won) return won ? par.days / days : (Math.min(1, cents / terms.rules.winCents) * par.days) / (terms.days + 1);
  if (par.balanceCents <= 0) return days / par.days;
  // Somebody who joins on the last day has paid the least rent, and has not played well by that.
  const played = gameOf(terms) === "farm" ? Math.min(1, days / par.days) : 1;
  return (Math.max(0, cents) / par.balanceCents) * played;
}

function playedDays(reader: WorldReader, round: number, entries: readonly Entry[]): (id: number) => PlayedDay[] {
  if (gameOf(termsOf(reader, round)) === "farm") {
    const days = farmDaysOf(reader, new Map(entries.map(({ id, run }) => [id, run.run])));
    return (id) => days.get(id)?.map((farm) => ({ day: farm.townDay, balanceCents: farm.balanceCents, farm })) ?? [];
  }
  return (id) => {
    const { lawns } = DEBRIEFS.of(reader, id);
    if (lawns?.round !== round) return [];
    return lawns.cashCents.map((balanceCents, i) => ({ day: lawns.firstDay + i, balanceCents }));
  };
}

/** The ranked racers' results by id, best first: all of them, or those among `ids`. The round may still be running. */
export function resultsOf(reader: WorldReader, round: number, ids?: readonly number[]): Map<number, Result> {
  const ranking = leadingRanking(reader, round);
  if (!ranking) return new Map();
  const entries = ids ? ids.flatMap((id) => ranking.entryOf(id) ?? []) : ranking.entries;
  const [terms, par, playedBy] = [termsOf(reader, round), parOf(reader, round), playedDays(reader, round, entries)];
  function resultOf({ id, run }: Entry): Result {
    const { days = run.figures.daysWorked, balanceCents = run.figures.cashCents } = run.figures;
    const [won, played] = [run.outcome === "won", playedBy(id)];
    const automatic = played.flatMap(({ farm }) => farm?.automatic ?? []);
    return {
      rank: ranking?.rankOf(run) ?? 0,
      days,
      balanceCents,
      won,
      percentOfPar: par && terms && Math.round(1000 * shareOfPar(par, terms, days ?? 0, balanceCents ?? 0, won)) / 10,
      automaticDays: run.game === "farm" && automatic.length === days ? automatic.filter(Boolean).length : undefined,
      isBot: run.marks.includes("bot"),
      played,
    };
  }
  return new Map(entries.map((entry) => [entry.id, resultOf(entry)]));
}
