/** What players miss while they are away. */
import type { EventKind } from "../../shared/protocol.ts";
import type { Records } from "./records.ts";
import type { Town } from "./town.ts";
import type { Turn } from "./turn.ts";

const MAIL_NOTES = 6;

export function mailOf(town: Town, id: number): Records["mail"] {
  return town.find("mail", id) ?? { flowers: 0, notes: [] };
}

/** Tells a player now, or when they next sign in. */
export function notify(turn: Turn, id: number, kind: EventKind, lines: readonly string[], ...about: number[]): void {
  if (turn.world.presence.has(id)) {
    turn.tell(id, kind, lines);
    return;
  }
  const mail = mailOf(turn, id);
  const notes = [...mail.notes, ...lines.map((text) => ({ text, about }))];
  turn.put("mail", id, { ...mail, notes: notes.slice(-MAIL_NOTES) });
}
