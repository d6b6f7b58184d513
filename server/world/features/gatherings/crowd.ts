/** What the works, the hen and the fair have in common: who is about, and how to tell them. */
import { Refusal } from "../../../../shared/refusal.ts";
import { slice } from "../../core/line/arguments.ts";
import type { Turn } from "../../core/module.ts";
import { CROWD } from "../../core/places.ts";

/** News for the whole town. It is a frame of its own, even for the actor, whose `sleep` may have brought the dawn. */
export function announce(turn: Turn, ...lines: string[]): void {
  turn.send({ to: "town", kind: "news", lines });
  if (turn.actor !== undefined) turn.send({ to: turn.actor, kind: "news", lines });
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

/** Town life stops for a pause. It is no `move`, since waking a sleeper would hold up the night for everybody. */
export function requireUnpaused(turn: Turn): void {
  if (!turn.meta.paused) return;
  const next = turn.isTeacher(turn.me) ? "To go on, type: resume" : "You can still look and talk.";
  throw new Refusal("paused", `The town is paused, so that must wait. ${next}`);
}

/** The lines in turn, going round again after the last. */
export function nth<T>(items: readonly [T, ...T[]], count: number): T {
  return items[count % items.length] ?? items[0];
}

/** A long list as indented lines that fit a phone. */
export function inRows(items: readonly string[]): string[] {
  const rows: string[] = [];
  for (const item of items) {
    const last = rows.at(-1);
    if (last !== undefined && last.length + item.length < 70) rows[rows.length - 1] = `${last}, ${item}`;
    else rows.push(`  ${item}`);
  }
  return rows;
}
