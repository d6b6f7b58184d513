/** When sleep ends a day. */
import { endDay } from "./time.ts";
import type { Town } from "./town.ts";
import type { Turn } from "./turn.ts";

/** In a round with a timer, every day has its full length. */
export function sleepEndsDays(town: Town): boolean {
  return !town.meta.round || town.tickMs === 0;
}

/** The players whom the night is waiting for. It is lazy, since one is usually enough to know. */
export function* stillAwake(turn: Turn): Generator<number, void> {
  const { presence, indexes } = turn.world;
  let racing = false;
  for (const id of indexes.racers) {
    const { farm } = turn.player(id);
    if (!farm || farm.practice || turn.account(id).banned) continue;
    racing = true;
    if (!turn.isAsleep(id)) yield id;
  }
  if (racing) return;
  for (const id of presence.ids()) {
    if (!turn.isAsleep(id) && presence.isPresent(id, turn.nowMs) && !turn.isTeacher(id)) yield id;
  }
}

/** True when the last player who was awake has left or gone idle, rather than slept. */
export function nightIsDue(turn: Turn): boolean {
  const { presence, indexes } = turn.world;
  if (indexes.sleepers.size === 0 || presence.size === 0 || turn.meta.paused) return false;
  return sleepEndsDays(turn) && stillAwake(turn).next().done === true;
}

export function endDayIfDue(turn: Turn): void {
  if (nightIsDue(turn)) endDay(turn);
}
