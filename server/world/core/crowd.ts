/** Who is about, who listens to whom, and how to tell them. */
import { slice } from "./line/arguments.ts";
import type { Turn, WorldReader } from "./module.ts";
import { CROWD } from "./places.ts";

/** News for the whole town. It is a frame of its own, even for the actor, whose `sleep` may have brought the dawn. */
export function sendNews(turn: Turn, ...lines: string[]): void {
  turn.send({ to: "town", kind: "news", lines });
  if (turn.actor !== undefined) turn.send({ to: turn.actor, kind: "news", lines });
}

/** News of something that comes round again and again, such as the fair. It would only pile up for whoever is idle. */
export function sendPassingNews(turn: Turn, ...lines: string[]): void {
  for (const to of turn.presence.ids()) {
    if (turn.presence.isPresent(to, turn.nowMs)) turn.send({ to, kind: "news", lines });
  }
}

export function anybodyPresent(turn: Turn): boolean {
  for (const id of turn.presence.ids()) if (turn.presence.isPresent(id, turn.nowMs)) return true;
  return false;
}

/** Those in a place who are not idle, up to a crowd. */
export function presentIn(turn: Turn, room: string): number[] {
  return slice(turn.presence.in(room), 0, CROWD).filter((id) => turn.presence.isPresent(id, turn.nowMs));
}

/** Tells up to a crowd what the actor did in a game that they share. Unlike chatter, no line of it may be dropped. */
export function tellPlayers(turn: Turn, ids: Iterable<number>, ...lines: string[]): void {
  if (turn.account(turn.me).muted) return;
  for (const id of slice(ids, 0, CROWD)) {
    if (id !== turn.me) turn.send({ to: id, kind: "notice", lines, speaker: turn.me });
  }
}

/** Somebody may have been ignored before they became a teacher, who cannot be. */
export function isIgnoring(reader: WorldReader, listener: number, speaker: number): boolean {
  return reader.account(listener).ignoring.includes(speaker) && !reader.isTeacher(speaker);
}

/** Whether a line that names `speaker` may be put in front of `listener`. */
export function isHeardBy(reader: WorldReader, speaker: number, listener: number): boolean {
  return !reader.account(speaker).muted && !isIgnoring(reader, listener, speaker);
}
