/** Warning that a flock is short of tonight's feed. */
import { feedShortfall } from "../../../../shared/games/farm.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { counted } from "../../../../shared/text.ts";
import { someNames } from "../../core/line/arguments.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import type { DayPart } from "../../commons/days/days.ts";
import { buyableShortfall } from "./farms.ts";
import { allowedNow, isAfternoon, leftToday, todayOf } from "./market.ts";
import { farmers, feedsItself, worksTonight } from "./night.ts";
import { farmOf, type TownFarm } from "./records.ts";

function shortfall(reader: WorldReader, id: number): number {
  const farm = farmOf(reader, id);
  return farm ? feedShortfall(farm.books, reader.rules) : 0;
}

/** Every flock is short at dawn, so this waits until its owner has slept or half the day has gone. */
export function isGoingHungry(reader: WorldReader, id: number): boolean {
  return shortfall(reader, id) > 0 && (reader.isAsleep(id) || isAfternoon(reader));
}

/** For business that makes the farm work tonight, whether or not its owner stays to feed it. */
export function hungerLines(reader: WorldReader, id: number): string[] {
  const farm = farmOf(reader, id);
  if (!farm || buyableShortfall(reader, farm) === 0) return [];
  const short = counted(feedShortfall(farm.books, reader.rules), "grub");
  return [`Your flock is ${short} short, and unfed chickens are sold. Type: buy grubs`];
}

/** What would still get the flock its feed today, if anything. */
function wayToFeed(turn: Turn, farm: TownFarm): string | undefined {
  if (buyableShortfall(turn, farm) > 0) return "buy grubs";
  return leftToday(turn, farm).grubs > 0 && allowedNow(turn, farm).dozens > 0
    ? "sell eggs, then: buy grubs"
    : undefined;
}

/** Only for somebody who stands to lose chickens tonight, can prevent it, and has not chosen to sleep anyway. */
export function warnOfHunger(turn: Turn): void {
  for (const id of turn.presence.ids()) {
    const [farm, short] = [farmOf(turn, id), shortfall(turn, id)];
    if (!farm || short === 0 || turn.isAsleep(id) || !worksTonight(turn, id, farm)) continue;
    const { tended, hired } = todayOf(turn, farm);
    const isPlaying = (tended && !hired) || turn.presence.isPresent(id, turn.nowMs);
    const way = isPlaying && wayToFeed(turn, farm);
    if (!way) continue;
    const backstop = feedsItself(turn, id, farm) ? " (A farm that does no business today buys its own.)" : "";
    turn.tell(id, "warning", [
      `Night is near, and your flock is ${counted(short, "grub")} short. Type: ${way}${backstop}`,
    ]);
  }
}

export const HUNGER: DayPart = {
  checkBeforeSleep(turn) {
    const [hunger] = hungerLines(turn, turn.me);
    if (hunger) throw new Refusal("short_of_feed", `${hunger}, or: sleep anyway`);
  },
  checkBeforeLeaving(turn) {
    const farm = farmOf(turn, turn.me);
    const [hunger] = farm && todayOf(turn, farm).tended ? hungerLines(turn, turn.me) : [];
    if (hunger) throw new Refusal("short_of_feed", "First see to your own farm, which works tonight.", hunger);
  },
  warnTeacher(turn) {
    const hungry = farmers(turn).filter((id) => shortfall(turn, id) > 0);
    const outlook = turn.meta.round
      ? "Unfed chickens are sold. A farm that did no business today buys what feed it can."
      : "Unfed chickens are sold, unless their farm is shut for the day.";
    return hungry.length > 0 ? [`Short of feed: ${someNames(turn, hungry, 40)}.`, outlook] : [];
  },
};
