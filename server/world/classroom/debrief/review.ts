/** Finds the day that cost a racer most: the one that lowered the best finish still open to it the furthest. */
import { dollars } from "../../../../shared/money.ts";
import { counted } from "../../../../shared/text.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { termsOf } from "../../commons/scores/terms.ts";
import type { BestFound, Finish, PlayedDay } from "../../commons/slots/debrief.ts";
import { parSource, roundDebrief } from "./par.ts";
import { REVIEWS, type Review } from "./records.ts";

/** Each of a student's days takes a search, so a longer round is not gone through. */
export const MOST_REVIEWED_DAYS = 100;
const KEPT_REVIEWS = 10;

/** Undefined unless this round's days can be gone through. */
export function reviewerOf(reader: WorldReader, round: number) {
  const [terms, review] = [termsOf(reader, round), roundDebrief(reader, round)?.review];
  if (!terms || !review || terms.days > MOST_REVIEWED_DAYS || typeof parSource(reader, round) === "string")
    return undefined;
  return {
    lastNight: () => review.lastNight(reader, round),
    searchAfter: (played: PlayedDay) => review.searchFrom(terms, played.day + 1, played),
    /** One search for each morning. None if the run's first days have been dropped from its history. */
    morningSearches: (days: readonly PlayedDay[]) =>
      days[0]?.runDay === 1
        ? days.map(({ day }, i) => review.searchFrom(terms, (days[i - 1]?.day ?? day - 1) + 1, days[i - 1]))
        : [],
  };
}

export function reviewOf(reader: WorldReader, id: number, round: number): Review | undefined {
  return REVIEWS.of(reader, id).reviews.find((each) => each.round === round);
}

function costliestDay(days: readonly PlayedDay[], found: readonly BestFound[]): Review["costliest"] {
  const last = days.at(-1);
  if (!last) return null;
  let costliest: Review["costliest"] = null;
  // A finish that was open on a later morning was open on an earlier one too, even if its search missed it.
  let open: Finish = { days: last.runDay, balanceCents: last.balanceCents };
  for (const [i, best] of [...found.entries()].toReversed()) {
    const cost = { days: best.days - open.days, cents: best.balanceCents - open.balanceCents };
    if ((cost.days || cost.cents) <= 0) continue;
    open = best;
    if (costliest && (cost.days - costliest.days || cost.cents - costliest.cents) < 0) continue;
    costliest = { day: days[i]?.day ?? 0, ...cost, better: best.plan[0]?.move ?? "nothing" };
  }
  return costliest;
}

/** `found` answers `morningSearches`. */
export function storeReview(
  turn: Turn,
  id: number,
  round: number,
  days: readonly PlayedDay[],
  found: readonly BestFound[],
): Review {
  const review = { round, costliest: costliestDay(days, found) };
  const others = REVIEWS.of(turn, id).reviews.filter((each) => each.round !== round);
  REVIEWS.update(turn, id, { reviews: [...others, review].slice(-KEPT_REVIEWS) });
  return review;
}

export function reviewLines({ costliest }: Review): string[] {
  if (!costliest) return ["No day cost anything that the search could find."];
  const { day, days, cents, better } = costliest;
  return [
    `Day ${day} cost most: it took ${days > 0 ? counted(days, "day") : dollars(cents)} off the best finish that was still open.`,
    better === "nothing"
      ? "That morning, it was better to buy and sell nothing."
      : `That morning, this was better: ${better}`,
  ];
}
