/** A farm's life in town: opening, buying feed, a night's work, closing. */
import { buyGrubs, farmStatus, feedShortfall, newFarm, nightReport, passNight } from "../../shared/games/farm.ts";
import { Refusal } from "../../shared/refusal.ts";
import { counted } from "../../shared/text.ts";
import { farmDayRow } from "./farm-days.ts";
import { newToday, recordBusiness, stillAllowed, todayOf } from "./market.ts";
import { report, setsRecord } from "./news.ts";
import type { Quota, Run, TownFarm } from "./records.ts";
import { farmRun, liveRun, nextRunNumber, storeRun } from "./runs.ts";
import type { Town } from "./town.ts";
import type { Turn } from "./turn.ts";

export const NO_FARM = "You have no farm. To open one, type: farm start";

export function requireFarm(turn: Turn): TownFarm {
  const { farm } = turn.mine;
  if (!farm) throw new Refusal("no_farm", NO_FARM);
  return farm;
}

export function farmLine(town: Town, id: number): string {
  const { farm } = town.player(id);
  return farm ? farmStatus(farm.books, town.weekday) : NO_FARM;
}

export function allowedNow(town: Town, farm: TownFarm): Quota {
  return stillAllowed(farm, town.clock, town.find("market"), town.rules);
}

/** The part of tonight's missing feed that could still be bought. */
export function buyableShortfall(town: Town, farm: TownFarm): number {
  return Math.min(feedShortfall(farm.books, town.rules), allowedNow(town, farm).grubs);
}

export function openFarm(turn: Turn, id: number, practice: boolean): void {
  const { dawns } = turn.clock;
  const run = nextRunNumber(turn, id, "farm");
  turn.updatePlayer(id, {
    farm: { books: newFarm(turn.rules), run, openedOn: dawns, traded: false, practice, today: newToday(dawns) },
  });
}

/** Scores the farm as it stands. */
export function closeFarm(turn: Turn, id: number, outcome: Run["outcome"]): void {
  storeRun(turn, id, liveRun(turn, id, "farm"), outcome);
  turn.updatePlayer(id, { farm: null });
}

export function purchaseGrubs(turn: Turn, id: number, farm: TownFarm, grubs: number): readonly string[] {
  const { state, lines } = buyGrubs(farm.books, grubs, turn.rules);
  recordBusiness(turn, id, { ...farm, books: state }, { grubs, dozens: 0 });
  return lines;
}

/** Whether the farm works tonight. Otherwise it is shut, so that nobody loses one by being away. */
export function worksTonight(turn: Turn, id: number): boolean {
  const { farm, round } = turn.player(id);
  if (!farm) return false;
  const { presence } = turn.world;
  const today = todayOf(farm, turn.clock.dawns);
  if (round || today.tended || today.offered) return true;
  if (presence.isPresent(id, turn.nowMs) && feedShortfall(farm.books, turn.rules) === 0) return true;
  return presence.spentTheDay(id) && farm.openedOn < turn.clock.dawns;
}

/** In a round no farm shuts, so one that was left alone buys its own feed. */
export function feedsItself(town: Town, id: number): boolean {
  const { farm, round } = town.player(id);
  return Boolean(round && farm && !todayOf(farm, town.clock.dawns).tended);
}

function buyOwnFeed(turn: Turn, id: number): string[] {
  const { farm } = turn.player(id);
  const grubs = farm && feedsItself(turn, id) ? buyableShortfall(turn, farm) : 0;
  if (!farm || grubs === 0) return [];
  purchaseGrubs(turn, id, farm, grubs);
  return [`Left to itself, your farm bought ${counted(grubs, "grub")} and sold nothing.`];
}

/** Whether a farm that is still running has played this many days, or will have after tonight. */
function isOutlasted(turn: Turn, days: number): boolean {
  return [...turn.world.all("player").keys()].some((id) => {
    const { farm } = turn.player(id);
    return farm !== null && !farm.practice && farm.books.day >= days;
  });
}

/** One working farm's night, while the clock still shows the old day. Its row of history joins `rows`. */
export function workNight(turn: Turn, id: number, rows: number[][]): string[] {
  const feeding = buyOwnFeed(turn, id);
  const player = turn.player(id);
  const { farm } = player;
  if (!farm) return [];
  const { dawns } = turn.clock;
  const today = todayOf(farm, dawns);
  const night = passNight(farm.books, turn.rules);
  const books = night.farm;
  rows.push(
    farmDayRow({
      player: id,
      run: farm.run,
      round: player.round?.number ?? 0,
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
  if (!night.bankrupt) {
    turn.updatePlayer(id, { farm: { ...farm, books, today: newToday(dawns + 1) } });
    return [...feeding, ...nightReport(night)];
  }
  storeRun(turn, id, farmRun(turn, player, farm, books), "bankrupt");
  turn.updatePlayer(id, { farm: null });
  const days = farm.books.day;
  if (!farm.practice) {
    report(
      turn,
      id,
      `'s farm went bankrupt after ${counted(days, "day")}`,
      setsRecord(turn, "farm", days) && !isOutlasted(turn, days),
    );
  }
  return [...feeding, ...nightReport(night), `For ${player.round ? "a practice farm" : "another"}, type: farm start`];
}
