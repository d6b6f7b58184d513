/** The farms' night: which of them work, and what comes of it. */
import { feedShortfall, nightReport, passNight } from "../../../../shared/games/farm.ts";
import { counted } from "../../../../shared/text.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { notify } from "../../commons/news/mail.ts";
import { report } from "../../commons/news/news.ts";
import { setsRecord } from "../../commons/news/town-records.ts";
import { withinCeilings } from "./ceilings.ts";
import { buyableShortfall, closeFarm, skipNight, purchaseGrubs } from "./farms.ts";
import { farmDayRow, storeNight } from "./history.ts";
import { closeMarket, newToday, releaseSharesAtMidday, todayOf } from "./market.ts";
import { BY_TENDED_ON, farmOf, FARMS, marketOf, putFarm, type TownFarm } from "./records.ts";

const SHUT = "Your farm was shut for the day, and its own days stop until you tend it. It loses nothing. See: farm";

/** Everybody whose farm might work tonight. */
export function farmers(turn: Turn): number[] {
  const { racers, presence } = turn;
  const tended = turn.indexed(BY_TENDED_ON, turn.clock.dawns);
  const ids = [...racers];
  for (const id of tended) if (!racers.has(id)) ids.push(id);
  for (const id of presence.ids()) if (!racers.has(id) && !tended.has(id)) ids.push(id);
  return ids;
}

/** Whether the farm works tonight. Otherwise it is shut, so that nobody loses one by being away or by only talking. */
export function worksTonight(turn: Turn, id: number, farm: TownFarm): boolean {
  const today = todayOf(turn, farm);
  if (turn.player(id).round || today.tended) return true;
  const [isPresent, isFed] = [turn.presence.isPresent(id, turn.nowMs), feedShortfall(farm.books, turn.rules) === 0];
  // An offer may be taken after its seller has left, who can then do nothing about the feed.
  return today.offered ? isPresent || isFed : isPresent && isFed;
}

/** In a round no farm shuts, so one that was left alone buys its own feed. */
export function feedsItself(reader: WorldReader, id: number, farm: TownFarm): boolean {
  return reader.player(id).round !== null && !todayOf(reader, farm).tended;
}

/**
 * The most grubs that a farm left to itself may buy tonight. Those that need fewer leave more for the rest, and an
 * odd few go unsold, so that farms that are alike stay alike.
 */
function equalShare(turn: Turn, ids: readonly number[]): number {
  let left = marketOf(turn)?.open.grubs;
  if (left === undefined) return Infinity;
  const needs = ids.flatMap((id) => {
    const farm = farmOf(turn, id);
    const draws = farm && feedsItself(turn, id, farm) && todayOf(turn, farm).share;
    return draws ? [buyableShortfall(turn, farm)] : [];
  });
  for (const [served, need] of needs.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (needs.length - served));
    if (need > share) return share;
    left -= need;
  }
  return Infinity;
}

function buyOwnFeed(turn: Turn, id: number, farm: TownFarm, share: number): string[] {
  const grubs = Math.min(buyableShortfall(turn, farm), todayOf(turn, farm).share ? share : Infinity);
  if (grubs === 0) return [];
  purchaseGrubs(turn, id, farm, grubs);
  return [`Left to itself, your farm bought ${counted(grubs, "grub")} and sold nothing.`];
}

/** Whether a farm that is still running has played this many days, or will have after tonight. */
function isOutlasted(turn: Turn, days: number): boolean {
  return [...turn.all(FARMS).keys()].some((id) => {
    const farm = farmOf(turn, id);
    return farm !== null && !farm.practice && farm.books.day >= days;
  });
}

function goBankrupt(turn: Turn, id: number, farm: TownFarm, balanceCents: number): string {
  const days = farm.books.day;
  closeFarm(turn, id, "bankrupt", { days, balanceCents });
  if (!farm.practice) {
    const isRecord = setsRecord(turn, id, "farm", days) && !isOutlasted(turn, days);
    report(turn, id, `'s farm went bankrupt after ${counted(days, "day")}`, isRecord);
  }
  turn.deed({ name: "bankrupt", player: id, count: days });
  return `For ${turn.player(id).round ? "a practice farm" : "another"}, type: farm start`;
}

/** One working farm's night. Its row of history joins `rows`. */
function workNight(turn: Turn, id: number, unfed: TownFarm, share: number, rows: number[][]): string[] {
  const isAutomatic = feedsItself(turn, id, unfed);
  const feeding = isAutomatic ? buyOwnFeed(turn, id, unfed, share) : [];
  const farm = isAutomatic ? (farmOf(turn, id) ?? unfed) : unfed;
  const { dawns } = turn.clock;
  const today = todayOf(turn, farm);
  const night = passNight(farm.books, turn.rules);
  const { books, lines: ceilings } = withinCeilings(night.farm);
  rows.push(
    farmDayRow({
      player: id,
      run: farm.run,
      round: turn.player(id).round?.number ?? 0,
      day: farm.books.day,
      grubsBought: today.grubs,
      dozensSold: today.dozens,
      fed: night.fed,
      soldUnfed: night.sold,
      laid: night.laid,
      hatched: night.hatched,
      rentCents: night.rentPaidCents,
      balanceCents: books.balanceCents,
      chickens: books.chickens,
      eggs: books.eggs,
      grubs: books.grubs,
      automatic: Number(isAutomatic),
    }),
  );
  if (night.bankrupt) return [...feeding, ...nightReport(night), goBankrupt(turn, id, farm, books.balanceCents)];
  // A farm is on the clock from its first working night, however long after `farm start` that comes.
  const openedOn = farm.books.day === 1 ? dawns : farm.openedOn;
  putFarm(turn, id, { ...farm, books, openedOn, isShut: undefined, today: newToday(dawns + 1) });
  turn.deed({ name: "farm night", player: id, count: farm.books.day });
  return feeding.concat(nightReport(night), ceilings);
}

/** Its owner is told on the first such night only. */
function shutNight(turn: Turn, id: number, farm: TownFarm): string[] {
  if (farm.isShut) return [];
  putFarm(turn, id, { ...farm, isShut: true });
  return [SHUT];
}

/** Returns the reports that open each farmer's morning. */
export function nightfall(turn: Turn): ReadonlyMap<number, string[]> {
  releaseSharesAtMidday(turn);
  const rows: number[][] = [];
  const reports = new Map<number, string[]>();
  const hired = new Set<number>();
  const ids = farmers(turn);
  const share = equalShare(turn, ids);
  for (const id of ids) {
    const farm = farmOf(turn, id);
    if (!farm) continue;
    if (todayOf(turn, farm).hired) hired.add(id);
    const lines = worksTonight(turn, id, farm) ? workNight(turn, id, farm, share, rows) : shutNight(turn, id, farm);
    reports.set(id, lines);
  }
  storeNight(turn, rows);
  closeMarket(turn);

  // A round's last report goes ahead of its standings, and so ahead of the morning.
  const isLastNight = turn.clock.day >= (turn.meta.round?.days ?? Infinity);
  reports.forEach((lines, id) => {
    if (lines.length === 0 || (!isLastNight && turn.presence.has(id))) return;
    // A racer's or a farmhand's farm works every night that its owner is away. Only its last report is worth keeping.
    if (isLastNight || !(turn.racers.has(id) || hired.has(id)) || !farmOf(turn, id)) notify(turn, id, "round", lines);
  });
  return isLastNight ? new Map() : reports;
}

/** While a round of another game keeps farms closed, their nights do not count as shut. */
export function skipClosedFarmsNight(turn: Turn): void {
  for (const id of farmers(turn)) {
    const farm = farmOf(turn, id);
    if (farm) putFarm(turn, id, skipNight(farm));
  }
}
