/** How long a farm would last, so that the town can warn before it asks for something that the farm needs. */
import { weekdayOf } from "../../../../shared/calendar.ts";
import {
  buyGrubs,
  feedShortfall,
  maxDozens,
  maxGrubs,
  passNight,
  sellDozens,
  type Farm,
} from "../../../../shared/games/farm.ts";
import type { WorldReader } from "../../core/module.ts";
import { allowedNow } from "./market.ts";
import type { TownFarm } from "./records.ts";

/** Longer than a farm lasts under the classic rules. */
const HORIZON_DAYS = 120;
/** Laying takes a step for each hen, and a flock this large is in no danger from one deal. */
const LARGE_FLOCK = 2000;

/** The nights that these books would last, if their owner sold all they could and fed the whole flock each day. */
export function nightsLeft(reader: WorldReader, farm: TownFarm, change: Partial<Farm> = {}): number {
  const { rules, clock } = reader;
  let books = { ...farm.books, ...change };
  for (let nights = 0; nights < HORIZON_DAYS && books.chickens < LARGE_FLOCK; nights++) {
    const weekday = weekdayOf(clock.day + nights);
    const dozens = nights === 0 ? allowedNow(reader, { ...farm, books }).dozens : maxDozens(books.eggs, weekday, rules);
    books = sellDozens(books, dozens, weekday, rules).state;
    books = buyGrubs(books, Math.min(feedShortfall(books, rules), maxGrubs(books.balanceCents, rules)), rules).state;
    const night = passNight(books, rules);
    if (night.bankrupt) return nights;
    books = night.farm;
  }
  return HORIZON_DAYS;
}
