/** A farm's life in town: opening, buying feed, closing. */
import { buyGrubs, farmStatus, feedShortfall, isOver, newFarm } from "../../../../shared/games/farm.ts";
import { shortDollars } from "../../../../shared/money.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import type { Purse, Turn, WorldReader } from "../../core/module.ts";
import { finishRun, nextRunNumber } from "../../commons/scores/history.ts";
import { allowedNow, newToday, recordBusiness } from "./market.ts";
import { farmOf, FARMS, putFarm, type TownFarm } from "./records.ts";

export const NO_FARM = "You have no farm. To open one, type: farm start";

export const FARM_BALANCE: Purse = {
  label: "Farm balance",
  places: ["coop", "market"],
  amount: (reader, id) => shortDollars(farmOf(reader, id)?.books.balanceCents ?? 0),
};

export function requireFarm(turn: Turn): TownFarm {
  const farm = farmOf(turn, turn.me);
  if (!farm) throw new Refusal("no_farm", NO_FARM);
  return farm;
}

export function farmLine(reader: WorldReader, id: number): string {
  const farm = farmOf(reader, id);
  return farm ? farmStatus(farm.books, reader.weekday) : NO_FARM;
}

/** Nothing, unless this player's farm is over. */
export function farmOverLines(reader: WorldReader, id: number): string[] {
  const farm = farmOf(reader, id);
  if (!farm || !isOver(farm.books, reader.rules)) return [];
  const why = "With no chickens and no eggs to hatch, this farm is over.";
  return reader.player(id).round && !farm.practice
    ? [why, "Its days count while it can pay the rent. To give it up and practise, type: farm start"]
    : [`${why} To begin again, type: farm start`];
}

/** Nothing while the farm's day is the town's. */
export function ownDayLines(reader: WorldReader, id: number): string[] {
  const [own, town] = [farmOf(reader, id)?.books.day, reader.clock.day];
  return own === undefined || own === town
    ? []
    : [`The town is on day ${town}. Your farm counts only the days it works, and is on its day ${own}.`];
}

/** What to type on a farm's first day. It names only what will work. */
export function firstDayHint(reader: WorldReader, farm: TownFarm, sleeps: boolean): string {
  const canSell = allowedNow(reader, farm).dozens > 0;
  const moves = [
    ...(buyableShortfall(reader, farm) > 0 ? ["buy grubs"] : []),
    ...(canSell ? ["sell eggs"] : []),
    ...(sleeps ? ["sleep"] : []),
  ];
  const eggs = canSell ? "" : "Eggs sell once you have a dozen. ";
  return `${eggs}${moves.length > 0 ? `Each day, type: ${moves.join(", then: ")}` : ""}`.trim();
}

/** The part of tonight's missing feed that could still be bought. */
export function buyableShortfall(reader: WorldReader, farm: TownFarm): number {
  return Math.min(feedShortfall(farm.books, reader.rules), allowedNow(reader, farm).grubs);
}

export function openFarm(turn: Turn, id: number, practice: boolean): TownFarm {
  const { dawns } = turn.clock;
  const run = nextRunNumber(turn, id, "farm");
  const farm = { books: newFarm(turn.rules), run, openedOn: dawns, traded: false, practice, today: newToday(dawns) };
  putFarm(turn, id, farm);
  return farm;
}

/** Moves a farm past a dawn with no night for it, such as a round's first, so that it is not marked as shut. */
export function skipNight(farm: TownFarm): TownFarm {
  return { ...farm, openedOn: farm.openedOn + 1, today: { ...farm.today, on: farm.today.on + 1, share: null } };
}

/** Scores the farm as it stands, or with the given figures. */
export function closeFarm(
  turn: Turn,
  id: number,
  outcome: string,
  figures?: { days: number; balanceCents: number },
): void {
  finishRun(turn, id, "farm", outcome, figures);
  turn.delete(FARMS, id);
}

export function purchaseGrubs(turn: Turn, id: number, farm: TownFarm, grubs: number): readonly string[] {
  const { state, lines } = buyGrubs(farm.books, grubs, turn.rules);
  recordBusiness(turn, id, { ...farm, books: state }, { grubs, dozens: 0 });
  return lines;
}
