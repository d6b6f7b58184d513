/** Finds the day that cost a farm most: the one that lowered the best finish still open to it the furthest. */
import { newFarm, type Farm } from "../../../../shared/games/farm.ts";
import { dollars, percentOf } from "../../../../shared/money.ts";
import { QUICK_BUDGET, type FarmResult } from "../../../../shared/par/farm.ts";
import type { BestFound, SearchRequest } from "../../../../shared/par/request.ts";
import { counted } from "../../../../shared/text.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import type { FarmDay } from "../../games/farm/history.ts";
import type { Terms } from "../../commons/rounds/records.ts";
import { gameOf, searchFor, whyNoPar } from "./par.ts";
import { DEBRIEFS, type Review } from "./records.ts";

/** Each of a student's days takes a search, so a longer round is not gone through. */
export const MOST_REVIEWED_DAYS = 100;
/** The mornings of a longer round share this many days' budget. */
const FULL_BUDGET_DAYS = 15;
const KEPT_REVIEWS = 10;

export function canReview(terms: Terms | undefined): terms is Terms {
  return !!terms && gameOf(terms) === "farm" && !whyNoPar(terms) && terms.days <= MOST_REVIEWED_DAYS;
}

export function reviewOf(reader: WorldReader, id: number, round: number): Review | undefined {
  return DEBRIEFS.of(reader, id).reviews.find((each) => each.round === round);
}

function searchFrom(terms: Terms, farm: Farm, day: number): SearchRequest {
  const budget = Math.floor(QUICK_BUDGET * Math.min(1, FULL_BUDGET_DAYS / terms.days));
  return { ...searchFor(terms), from: { farm, day }, budget };
}

/** The search from the morning that follows this day. */
export function searchAfter(
  terms: Terms,
  { day, townDay, rentCents, balanceCents, chickens, eggs, grubs }: FarmDay,
): SearchRequest {
  const rent = rentCents + percentOf(rentCents, terms.rules.rentRisePercent);
  return searchFrom(terms, { day: day + 1, rentCents: rent, balanceCents, chickens, eggs, grubs }, townDay + 1);
}

/** One search for each morning. None if the farm's first days have been dropped from its history. */
export function morningSearches(terms: Terms, days: readonly FarmDay[]): SearchRequest[] {
  if (days[0]?.day !== 1) return [];
  const first = searchFrom(terms, newFarm(terms.rules), days[0].townDay);
  return [first, ...days.slice(0, -1).map((day) => searchAfter(terms, day))];
}

function costliestDay(days: readonly FarmDay[], found: readonly BestFound[]): Review["costliest"] {
  const last = days.at(-1);
  if (!last) return null;
  let costliest: Review["costliest"] = null;
  // A finish that was open on a later morning was open on an earlier one too, even if its search missed it.
  let open: FarmResult = { days: last.day, balanceCents: last.balanceCents };
  for (const [i, best] of [...found.entries()].toReversed()) {
    const cost = { days: best.days - open.days, cents: best.balanceCents - open.balanceCents };
    if ((cost.days || cost.cents) <= 0) continue;
    open = best;
    if (costliest && (cost.days - costliest.days || cost.cents - costliest.cents) < 0) continue;
    costliest = { day: days[i]?.townDay ?? 0, ...cost, better: best.plan[0]?.move ?? "nothing" };
  }
  return costliest;
}

/** `found` answers `morningSearches`. */
export function storeReview(
  turn: Turn,
  id: number,
  round: number,
  days: readonly FarmDay[],
  found: readonly BestFound[],
): Review {
  const review = { round, costliest: costliestDay(days, found) };
  const others = DEBRIEFS.of(turn, id).reviews.filter((each) => each.round !== round);
  DEBRIEFS.update(turn, id, { reviews: [...others, review].slice(-KEPT_REVIEWS) });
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
