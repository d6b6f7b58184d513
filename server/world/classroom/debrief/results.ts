/** How each racer did in a round, day by day and against par. */
import type { WorldReader } from "../../core/module.ts";
import { isKept } from "../../commons/scores/history.ts";
import { rankingOf } from "../../commons/scores/ranking-cache.ts";
import type { Entry, Ranking } from "../../commons/scores/ranking.ts";
import { listNames } from "../../commons/scores/standings.ts";
import { termsOf, type Terms } from "../../commons/scores/terms.ts";
import type { PlayedDay, Finish, Debrief } from "../../commons/slots/debrief.ts";
import { parOf, roundDebrief } from "./par.ts";
import { REVIEWS, type Par } from "./records.ts";
import { talliedDays } from "./tallies.ts";

export interface Result {
  readonly rank: number;
  /** Undefined, like the balance, in a game that does not count them, such as the garden. */
  readonly days: number | undefined;
  readonly balanceCents: number | undefined;
  readonly won: boolean;
  /** To one decimal. Undefined while there is no par to show. */
  readonly percentOfPar: number | undefined;
  /** The days on which the game played itself. Undefined if its history does not say. */
  readonly automaticDays: number | undefined;
  readonly played: readonly PlayedDay[];
}

/** The list that decides a round. Undefined once its standings are no longer kept. */
export function leadingRanking(reader: WorldReader, round: number): Ranking | undefined {
  const [name] = isKept(reader, round) ? listNames(reader, round) : [];
  return name && rankingOf(reader, name);
}

/** This many racers are reviewed unasked, and charted. Any other is reviewed when somebody asks. */
export const CLASS_SIZE = 200;

export function leadingRacers(reader: WorldReader, round: number): number[] {
  const entries = leadingRanking(reader, round)?.entries ?? [];
  return entries.slice(0, CLASS_SIZE).map(({ id }) => id);
}

/** docs/par.md explains each case. */
function shareOfPar(debrief: Debrief | undefined, finish: Finish, par: Par, terms: Terms): number {
  const plain = par.balanceCents <= 0 ? finish.days / par.days : Math.max(0, finish.balanceCents) / par.balanceCents;
  return debrief?.share?.(finish, par, terms) ?? plain;
}

/** The ranked racers' results by id, best first: all of them, or those among `ids`. The round may still be running. */
export function resultsOf(reader: WorldReader, round: number, ids?: readonly number[]): Map<number, Result> {
  const ranking = leadingRanking(reader, round);
  if (!ranking) return new Map();
  const entries = ids ? ids.flatMap((id) => ranking.entryOf(id) ?? []) : ranking.entries;
  const [terms, par, debrief] = [termsOf(reader, round), parOf(reader, round), roundDebrief(reader, round)];
  const history = debrief?.history?.(reader, new Map(entries.map(({ id, run }) => [id, run.run])));
  function resultOf({ id, run }: Entry): Result {
    const { days, balanceCents } = debrief?.finish?.(run.figures) ?? run.figures;
    const [won, played] = [run.outcome === "won", history?.get(id) ?? talliedDays(reader, id, round)];
    const tallied = REVIEWS.of(reader, id).finishes.find((each) => each.round === round) ?? {
      days: played.length,
      balanceCents: played.at(-1)?.balanceCents ?? 0,
    };
    const finish = { days: days ?? tallied.days, balanceCents: balanceCents ?? tallied.balanceCents, won };
    const automatic = played.flatMap((day) => day.automatic ?? []);
    return {
      rank: ranking?.rankOf(run) ?? 0,
      days,
      balanceCents,
      won,
      percentOfPar: par && terms && Math.round(1000 * shareOfPar(debrief, finish, par, terms)) / 10,
      automaticDays: history && automatic.length === days ? automatic.filter(Boolean).length : undefined,
      played,
    };
  }
  return new Map(entries.map((entry) => [entry.id, resultOf(entry)]));
}
