/** A work's size follows the number of recent players. */
import { LRUCache } from "lru-cache";
import type { Turn } from "../../core/module.ts";
import { BUILDERS, BY_SEEN_ON, WORKS } from "./records.ts";
import { siteOf, type Site } from "./site.ts";

export const RECENT_DAYS = 5;

/** A work never grows back, so students count for this long after going idle, as when they listen to the teacher. */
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
const SHOWN_SIZE = () => new LRUCache<string, number>({ max: 1 });

function likelySize(turn: Turn): number {
  const [known, key] = [turn.recall(SHOWN_SIZE), `${turn.clock.tick} ${turn.presence.size} ${turn.meta.accountsMade}`];
  const size = known.get(key) ?? fittingSize(turn);
  known.set(key, size);
  return size;
}

/** The site, at the size that a first gift would give it if it has none yet. */
export function sizedSite(turn: Turn): Site | undefined {
  return siteOf(turn, WORKS.of(turn).size ?? likelySize(turn));
}

export function markSeen(turn: Turn): void {
  const seenOn = turn.clock.dawns;
  if (BUILDERS.of(turn, turn.me).seenOn !== seenOn) BUILDERS.update(turn, turn.me, { seenOn });
}
