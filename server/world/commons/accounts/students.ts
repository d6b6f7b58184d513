import { Refusal } from "../../../../shared/refusal.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { isBot } from "../scores/bots.ts";

export function requireStudent(reader: WorldReader, id: number): number {
  if (!reader.isTeacher(id)) return id;
  throw new Refusal("not_allowed", `${reader.name(id)} is a teacher. First type: demote ${reader.name(id)}`);
}

/** What a player is up to, as a few words. */
export function activity(turn: Turn, id: number): string[] {
  const { presence } = turn;
  return [
    ...(turn.isTeacher(id) ? ["teacher"] : []),
    ...(isBot(turn, id) ? ["bot"] : []),
    ...(presence.isPresent(id, turn.nowMs) ? [] : [presence.has(id) ? "idle" : "away"]),
    ...(turn.isAsleep(id) ? ["asleep"] : []),
  ];
}
