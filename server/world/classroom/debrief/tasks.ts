/** The searches behind par and the reviews. */
import { slice } from "../../core/line/arguments.ts";
import type { Hooks, TaskKind, Turn, WorldReader } from "../../core/module.ts";
import { ACCOUNTS } from "../../core/records/core-records.ts";
import { lastFinishedRound, termsOf, TERMS } from "../../commons/scores/terms.ts";
import type { BestFound, SearchRequest } from "../../commons/slots/debrief.ts";
import { parLine, storedPar, parSource } from "./par.ts";
import { PARS } from "./records.ts";
import { CLASS_SIZE, leadingRacers, resultsOf } from "./results.ts";
import { reviewLines, reviewOf, storeReview, reviewerOf } from "./review.ts";

type Search<About> = TaskKind<About, SearchRequest, BestFound>;

export const CACHED_SEARCH = { file: "dist/shared/par/request.js", name: "runSearch", isCached: true } as const;

/** A round that is ended early has fewer `days`, and needs another par. */
const PAR: Search<{ round: number; days: number }> = {
  name: "par",
  work: CACHED_SEARCH,
  prepare(reader, { round, days }) {
    const source = parSource(reader, round);
    if (typeof source === "string" || storedPar(reader, round) || termsOf(reader, round)?.days !== days)
      return undefined;
    return "plan" in source ? [] : [source];
  },
  finish(turn, { round, days }, [found]) {
    const par = found ?? parSource(turn, round);
    if (typeof par === "object" && "plan" in par && termsOf(turn, round)?.days === days) {
      turn.put(PARS, round, { ...par, roundDays: days });
    }
  },
};

const daysOf = (reader: WorldReader, id: number, round: number) => resultsOf(reader, round, [id]).get(id)?.played ?? [];

/** `asker` is told when it is ready. */
const REVIEW: Search<{ round: number; id: number; asker?: number }> = {
  name: "review",
  work: CACHED_SEARCH,
  prepare(reader, { round, id, asker }) {
    if (!reader.find(ACCOUNTS, id)) return undefined;
    if (reviewOf(reader, id, round)) return asker === undefined ? undefined : [];
    const searches = reviewerOf(reader, round)?.morningSearches(daysOf(reader, id, round));
    return searches?.length ? searches : undefined;
  },
  finish(turn, { round, id, asker }, found) {
    if (!turn.find(ACCOUNTS, id)) return;
    const review =
      found.length > 0 ? storeReview(turn, id, round, daysOf(turn, id, round), found) : reviewOf(turn, id, round);
    if (asker === undefined || !review) return;
    const whose = asker === id ? "Your" : `${turn.name(id)}'s`;
    turn.tell(asker, "round", [`${whose} debrief is ready.`, parLine(turn, round), ...reviewLines(review)]);
  },
};

/** Searches from this morning. Nothing is stored, but the server's cache then makes the reviews quick. */
const HEAD_START: Search<{ round: number }> = {
  name: "headStart",
  work: CACHED_SEARCH,
  prepare(reader, { round }) {
    const reviewer = reader.meta.round?.number === round ? reviewerOf(reader, round) : undefined;
    return reviewer && slice(reviewer.lastNight(), 0, CLASS_SIZE).map(([, day]) => reviewer.searchAfter(day));
  },
};

/** Ranks the round outside the turn that ended it, and then starts its racers' reviews. */
const CLASS_REVIEW: Search<{ round: number }> = {
  name: "classReview",
  work: CACHED_SEARCH,
  prepare: (reader, { round }) => reviewerOf(reader, round) && [],
  finish(turn, { round }) {
    for (const id of leadingRacers(turn, round)) turn.startTask(REVIEW, { round, id });
  },
};

export const SEARCHES = [PAR, REVIEW, HEAD_START, CLASS_REVIEW];

function findPar(turn: Turn, round: number | undefined, player?: number): void {
  const days = round === undefined || storedPar(turn, round) ? undefined : termsOf(turn, round)?.days;
  if (round !== undefined && days !== undefined) turn.startTask(PAR, { round, days }, player);
}

function reviewLastRound(turn: Turn): void {
  const round = lastFinishedRound(turn);
  findPar(turn, round);
  if (round) turn.startTask(CLASS_REVIEW, { round });
}

/** Puts a racer's review first in line, and has the actor told when it is ready. */
export function awaitReview(turn: Turn, id: number, round: number): void {
  findPar(turn, round, turn.me);
  turn.startTask(REVIEW, { round, id, asker: turn.me }, turn.me);
}

export const SEARCH_HOOKS = {
  open(turn) {
    reviewLastRound(turn);
    for (const round of [...turn.all(TERMS).keys()].toReversed()) findPar(turn, round);
  },
  roundStart: (turn) => findPar(turn, turn.meta.round?.number),
  afterDawn(turn) {
    if (turn.meta.round) turn.startTask(HEAD_START, { round: turn.meta.round.number });
  },
  roundEnd: reviewLastRound,
} satisfies Hooks;
