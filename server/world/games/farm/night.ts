/** The farms' night: the warning before it, which of them work, and what comes of it. */
import { feedShortfall, nightReport, passNight } from "../../../../shared/games/farm.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { counted } from "../../../../shared/text.ts";
import { someNames } from "../../core/line/arguments.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import type { NightRisk } from "../../features/days/days.ts";
import { notify } from "../../features/mail/module.ts";
import { report } from "../../features/news/news.ts";
import { setsRecord } from "../../features/news/town-records.ts";
import { withinCeilings } from "./ceilings.ts";
import { buyableShortfall, closeFarm, purchaseGrubs } from "./farms.ts";
import { farmDayRow, storeNight } from "./history.ts";
import { closeMarket, newToday, releaseSharesAtMidday, todayOf } from "./market.ts";
import { BY_TENDED_ON, farmOf, FARMS, type TownFarm } from "./records.ts";

const SHUT = "Your farm was shut for the day, as nobody tended it. Nothing ate, laid or was paid.";

function shortfall(reader: WorldReader, id: number): number {
  const farm = farmOf(reader, id);
  return farm ? feedShortfall(farm.books, reader.rules) : 0;
}

/** Everybody whose farm might work tonight. In a round, who comes first rotates, since a scarce market may run out. */
function farmers(turn: Turn): number[] {
  const { dawns } = turn.clock;
  const ids = [...new Set([...turn.racers, ...turn.indexed(BY_TENDED_ON, dawns), ...turn.presence.ids()])];
  const first = turn.meta.round ? dawns % ids.length : 0;
  return [...ids.slice(first), ...ids.slice(0, first)];
}

/** Whether the farm works tonight. Otherwise it is shut, so that nobody loses one by being away. */
function worksTonight(turn: Turn, id: number, farm: TownFarm): boolean {
  const { presence } = turn;
  const today = todayOf(farm, turn.clock.dawns);
  if (turn.player(id).round || today.tended || today.offered) return true;
  if (presence.isPresent(id, turn.nowMs) && feedShortfall(farm.books, turn.rules) === 0) return true;
  return presence.spentTheDay(id) && farm.openedOn < turn.clock.dawns;
}

/** In a round no farm shuts, so one that was left alone buys its own feed. */
function feedsItself(reader: WorldReader, id: number, farm: TownFarm): boolean {
  return reader.player(id).round !== null && !todayOf(farm, reader.clock.dawns).tended;
}

function buyOwnFeed(turn: Turn, id: number, farm: TownFarm): string[] {
  const grubs = feedsItself(turn, id, farm) ? buyableShortfall(turn, farm) : 0;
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
function workNight(turn: Turn, id: number, unfed: TownFarm, rows: number[][]): string[] {
  const feeding = buyOwnFeed(turn, id, unfed);
  const farm = farmOf(turn, id) ?? unfed;
  const { dawns } = turn.clock;
  const today = todayOf(farm, dawns);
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
    }),
  );
  if (night.bankrupt) return [...feeding, ...nightReport(night), goBankrupt(turn, id, farm, books.balanceCents)];
  turn.put(FARMS, id, { farm: { ...farm, books, today: newToday(dawns + 1) } });
  turn.deed({ name: "farm night", player: id, count: farm.books.day });
  return [...feeding, ...nightReport(night), ...ceilings];
}

/** Returns the reports that open each farmer's morning. */
export function nightfall(turn: Turn): ReadonlyMap<number, string[]> {
  releaseSharesAtMidday(turn);
  const rows: number[][] = [];
  const reports = new Map<number, string[]>();
  for (const id of farmers(turn)) {
    const farm = farmOf(turn, id);
    if (farm) reports.set(id, worksTonight(turn, id, farm) ? workNight(turn, id, farm, rows) : [SHUT]);
  }
  storeNight(turn, rows);
  closeMarket(turn);

  // A round's last report goes ahead of its standings, and so ahead of the morning.
  const isLastNight = turn.clock.day >= (turn.meta.round?.days ?? Infinity);
  for (const [id, lines] of reports) {
    // An absent racer's farm works every night. Only the last night's report is worth keeping for them.
    const isRoutine = turn.racers.has(id) && farmOf(turn, id) && !isLastNight;
    if (turn.presence.has(id) ? isLastNight : !isRoutine) notify(turn, id, "round", lines);
  }
  return isLastNight ? new Map() : reports;
}

export function warnOfHunger(turn: Turn): void {
  for (const id of turn.presence.ids()) {
    const [farm, short] = [farmOf(turn, id), shortfall(turn, id)];
    if (!farm || short === 0) continue;
    const advice = buyableShortfall(turn, farm) > 0 ? "Type: buy grubs" : "You can buy no more today.";
    const backstop = feedsItself(turn, id, farm) ? " (A farm that does no business today buys its own.)" : "";
    turn.tell(id, "warning", [
      `Night is near, and your flock is ${counted(short, "grub")} short. ${advice}${backstop}`,
    ]);
  }
}

export const HUNGER: NightRisk = {
  checkBeforeSleep(turn) {
    const farm = farmOf(turn, turn.me);
    if (!farm || buyableShortfall(turn, farm) === 0) return;
    throw new Refusal(
      "short_of_feed",
      `Your flock is ${counted(shortfall(turn, turn.me), "grub")} short, and unfed chickens are sold. Type: buy grubs, or: sleep anyway`,
    );
  },
  warnTeacher(turn) {
    const hungry = farmers(turn).filter((id) => shortfall(turn, id) > 0);
    const outlook = turn.meta.round
      ? "Unfed chickens are sold. A farm that did no business today buys what feed it can."
      : "Unfed chickens are sold, unless their farm is shut for the day.";
    return hungry.length > 0 ? [`Short of feed: ${someNames(turn, hungry, 40)}.`, outlook] : [];
  },
};
