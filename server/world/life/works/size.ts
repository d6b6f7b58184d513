/** A work's size follows the number of recent players. */
import type { Memory, Turn } from "../../core/module.ts";
import { BUILDERS, BY_SEEN_ON, WORKS } from "./records.ts";
import { siteOf, type Site } from "./site.ts";

export const RECENT_DAYS = 5;

/** A work never grows back, so a class that goes idle to listen to its teacher is given this much longer. */
const LISTENING_MS = 180_000;

function recentStudents(turn: Turn): number {
  const recent = new Set<number>();
  for (let ago = 0; ago < RECENT_DAYS; ago++) {
    for (const id of turn.indexed(BY_SEEN_ON, turn.clock.dawns - ago)) recent.add(id);
  }
  for (const id of turn.presence.ids()) if (turn.presence.isPresent(id, turn.nowMs - LISTENING_MS)) recent.add(id);
  return [...recent].filter((id) => !turn.isTeacher(id)).length;
}

/** In a class somebody is always busy with something else, so each player past the third counts as three quarters. */
export function fittingSize(turn: Turn): number {
  const students = recentStudents(turn);
  return students <= 3 ? Math.max(1, students) : 3 + Math.floor((students - 3) * 0.75);
}

/** Counting a large town takes a while, so a size that is only for show is kept while the town looks the same. */
const LIKELY: Memory<{ when: string; size: number }> = () => ({ when: "", size: 1 });

function likelySize(turn: Turn): number {
  const likely = turn.recall(LIKELY);
  const when = `${turn.clock.tick} ${turn.presence.size} ${turn.meta.accountsMade}`;
  if (likely.when !== when) Object.assign(likely, { when, size: fittingSize(turn) });
  return likely.size;
}

/** The site, at the size that a first gift would give it if it has none yet. */
export function sizedSite(turn: Turn): Site | undefined {
  return siteOf(turn, WORKS.of(turn).size ?? likelySize(turn));
}

export function markSeen(turn: Turn): void {
  const seenOn = turn.clock.dawns;
  if (BUILDERS.of(turn, turn.me).seenOn !== seenOn) BUILDERS.update(turn, turn.me, { seenOn });
}
