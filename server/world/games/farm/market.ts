/** What a farm may still buy and sell today, and the town's pool when `marketShare` makes it scarce. */
import { eggDemand, maxDozens, maxGrubs } from "../../../../shared/games/farm.ts";
import { CEILINGS } from "../../../../shared/limits.ts";
import { isGameClosed } from "../../core/closed.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { farmOf, MARKET, marketOf, putFarm, type Market, type Quota, type TownFarm } from "./records.ts";

type Today = TownFarm["today"];

const NOTHING: Quota = { grubs: 0, dozens: 0 };
const NO_LIMIT: Quota = { grubs: Infinity, dozens: Infinity };

function combine(a: Quota, b: Quota, how: (a: number, b: number) => number): Quota {
  return { grubs: how(a.grubs, b.grubs), dozens: how(a.dozens, b.dozens) };
}

const plus = (a: Quota, b: Quota) => combine(a, b, (x, y) => x + y);
const minus = (a: Quota, b: Quota) => combine(a, b, (x, y) => x - y);
const scaled = ({ grubs, dozens }: Quota, how: (n: number) => number) => ({ grubs: how(grubs), dozens: how(dozens) });

export function newToday(dawns: number): Today {
  return { on: dawns, grubs: 0, dozens: 0, tended: false, offered: false, share: null };
}

export function todayOf({ clock }: WorldReader, farm: TownFarm): Today {
  return farm.today.on === clock.dawns ? farm.today : newToday(clock.dawns);
}

export function updateToday(turn: Turn, id: number, change: Partial<Today>): void {
  const farm = farmOf(turn, id);
  if (farm) putFarm(turn, id, { ...farm, today: { ...todayOf(turn, farm), ...change } });
}

/** The part of the pool that is kept for this farm. */
export function reservedFor(today: Today, market: Market): Quota {
  return (market.reserving ? today.share : null) ?? NOTHING;
}

/** What the day's limits and the market leave, whatever the farm can pay for or has to sell. */
export function leftToday(reader: WorldReader, farm: TownFarm): Quota {
  const { rules, weekday } = reader;
  const today = todayOf(reader, farm);
  const market = marketOf(reader);
  const pool = market && today.share ? plus(market.open, reservedFor(today, market)) : NO_LIMIT;
  const grubs = Math.min(rules.dailyGrubs - today.grubs, pool.grubs, CEILINGS.grubs - farm.books.grubs);
  const dozens = Math.min(eggDemand(weekday, rules) - today.dozens, pool.dozens);
  // A restart with stricter rules can leave a farm already past today's limit.
  return { grubs: Math.max(0, grubs), dozens: Math.max(0, dozens) };
}

export function allowedNow(reader: WorldReader, farm: TownFarm): Quota {
  const { rules, weekday } = reader;
  const { grubs, dozens } = leftToday(reader, farm);
  return {
    grubs: Math.min(grubs, maxGrubs(farm.books.balanceCents, rules)),
    dozens: Math.min(dozens, maxDozens(farm.books.eggs, weekday, rules)),
  };
}

function setMarket(turn: Turn, market: Market): void {
  turn.put(MARKET, 0, { market });
}

/** What is left of a scarce day's pool lapses. */
export function closeMarket(turn: Turn): void {
  turn.delete(MARKET, 0);
}

/** Counts a purchase or a sale against the day's limits, and draws it from the farm's own share first. */
export function recordBusiness(turn: Turn, id: number, farm: TownFarm, amount: Quota): void {
  const today = todayOf(turn, farm);
  const market = marketOf(turn);
  let { share } = today;
  if (market && share) {
    const own = combine(amount, reservedFor(today, market), Math.min);
    share = minus(share, own);
    setMarket(turn, { ...market, open: minus(market.open, minus(amount, own)), reserved: minus(market.reserved, own) });
  }
  putFarm(turn, id, { ...farm, today: { ...today, ...plus(today, amount), tended: true, share } });
}

/** Adds these players' farms to today's pool. Farms outside a running round's race neither add nor draw. */
export function joinMarket(turn: Turn, ids: Iterable<number>): void {
  const { rules, meta } = turn;
  if (rules.marketShare === 100 || isGameClosed(turn, "farm")) return;
  const joining = [...ids].filter((id) => {
    const [farm, { round }] = [farmOf(turn, id), turn.player(id)];
    return farm && !farm.practice && Boolean(round) === Boolean(meta.round) && !todayOf(turn, farm).share;
  });
  if (joining.length === 0) return;
  const limits = { grubs: rules.dailyGrubs, dozens: eggDemand(turn.weekday, rules) };
  const poolOf = (farms: number) => scaled(limits, (n) => Math.floor((farms * n * rules.marketShare) / 100));
  const market = marketOf(turn) ?? { open: NOTHING, reserved: NOTHING, reserving: !isAfternoon(turn) };
  const share = market.reserving ? poolOf(1) : NOTHING;
  const reserved = scaled(share, (n) => n * joining.length);
  setMarket(turn, {
    ...market,
    open: plus(market.open, minus(poolOf(joining.length), reserved)),
    reserved: plus(market.reserved, reserved),
  });
  for (const id of joining) updateToday(turn, id, { share });
}

function release(turn: Turn, market: Market, amount: Quota, reserving: boolean): void {
  setMarket(turn, { open: plus(market.open, amount), reserved: minus(market.reserved, amount), reserving });
}

/** Opens what is left of one farm's share to everybody. */
export function releaseShare(turn: Turn, id: number): void {
  const market = marketOf(turn);
  const farm = farmOf(turn, id);
  const share = farm && todayOf(turn, farm).share;
  if (!market?.reserving || !share) return;
  release(turn, market, share, true);
  updateToday(turn, id, { share: NOTHING });
}

export function isAfternoon({ clock, settings }: WorldReader): boolean {
  return clock.dayTick * 2 >= settings.dayTicks;
}

export function releaseSharesAtMidday(turn: Turn): void {
  const market = marketOf(turn);
  if (market?.reserving && isAfternoon(turn)) release(turn, market, market.reserved, false);
}
