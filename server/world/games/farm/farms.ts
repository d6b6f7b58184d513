/** A farm's life in town: opening, buying feed, closing. */
import { buyGrubs, farmStatus, feedShortfall, newFarm } from "../../../../shared/games/farm.ts";
import { shortDollars } from "../../../../shared/money.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import type { Purse, Turn, WorldReader } from "../../core/module.ts";
import { finishRun, nextRunNumber } from "../../features/scores/history.ts";
import { allowedNow, newToday, recordBusiness } from "./market.ts";
import { farmOf, FARMS, type TownFarm } from "./records.ts";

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

/** The part of tonight's missing feed that could still be bought. */
export function buyableShortfall(reader: WorldReader, farm: TownFarm): number {
  return Math.min(feedShortfall(farm.books, reader.rules), allowedNow(reader, farm).grubs);
}

export function openFarm(turn: Turn, id: number, practice: boolean): void {
  const { dawns } = turn.clock;
  const run = nextRunNumber(turn, id, "farm");
  const farm = { books: newFarm(turn.rules), run, openedOn: dawns, traded: false, practice, today: newToday(dawns) };
  turn.put(FARMS, id, { farm });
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
