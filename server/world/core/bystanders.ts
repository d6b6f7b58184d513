/** Telling those who are in a place that somebody comes or goes. */
import type { Memory, Turn } from "./module.ts";
import { CROWD } from "./places.ts";

/** With a class in town, a teacher hears of comings and goings once in each gap, as a count. */
const PRESENCE_DIGEST = { classSize: 8, gapMs: 15_000 };

/** For each teacher who has heard one lately: when the next is due, and how many have been held back. */
const HELD_PRESENCE_LINES: Memory<Map<number, { dueMs: number; held: number }>> = () => new Map();

/** Whether a teacher should hear this line itself. If not, it is counted, and the count is sent when it is due. */
function countOrTellTeacher(turn: Turn, id: number, newLines: 0 | 1): boolean {
  const busy = turn.recall(HELD_PRESENCE_LINES);
  const { dueMs, held } = busy.get(id) ?? { dueMs: 0, held: 0 };
  const [untold, isDue] = [held + newLines, dueMs <= turn.nowMs];
  const next = isDue ? { dueMs: turn.nowMs + PRESENCE_DIGEST.gapMs, held: 0 } : { dueMs, held: untold };
  turn.onCommit(() => busy.set(id, next));
  if (isDue && held > 0) {
    const count = `${untold} more ${untold === 1 ? "has" : "have"} come or gone`;
    turn.send({ to: id, kind: "presence", lines: [`${count}. To see the class, type: roster`] });
  }
  return isDue && held === 0;
}

/** Each tick, sends the counts that are due. Otherwise a count would wait until somebody else came or went. */
export function sendPresenceCounts(turn: Turn): void {
  const busy = turn.recall(HELD_PRESENCE_LINES);
  for (const [id, { dueMs, held }] of busy) {
    if (held > 0) countOrTellTeacher(turn, id, 0);
    else if (dueMs <= turn.nowMs) busy.delete(id);
  }
}

/** Tells the others in a place that the actor comes or goes, as in "leaves town". */
export function tellBystanders(turn: Turn, room: string, deed: string): void {
  const here = turn.presence.in(room);
  const listeners = here.size - Number(here.has(turn.me));
  const { name, muted } = turn.account(turn.me);
  if (listeners === 0 || listeners >= CROWD || muted) return;
  // Pacing in and out would otherwise be a way round the limit on talk.
  if (!turn.spend("bustle")) return;
  const others = [...here].filter((id) => id !== turn.me);
  const isQuiet = turn.presence.size < PRESENCE_DIGEST.classSize;
  const told = others.filter((id) => isQuiet || !turn.isTeacher(id) || countOrTellTeacher(turn, id, 1));
  for (const to of told.length === others.length ? [{ room }] : told) {
    turn.send({ to, kind: "presence", lines: [`${name} ${deed}.`], speaker: turn.me });
  }
}
