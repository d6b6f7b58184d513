/** Keeps each student's tries, best marks and submissions, within bounds. */
import type { Turn } from "../../core/module.ts";
import { HANDED_IN, PROGRESS, SECRET, SUBMISSIONS, type Mark, type Progress } from "../../commons/jobs/records.ts";
import { progressOf, shareOf, submissionsOf } from "../../commons/jobs/work.ts";
import type { Job } from "../../commons/slots/jobs.ts";
import { passes } from "./cases.ts";

export const RECENT = { attempts: 8, submissions: 5 };

/** Players could work out the world's seed from its weather, so the key's hash is mixed in. */
export function drawSecret(turn: Turn): void {
  if (SECRET.of(turn).secret) return;
  const parts = [1, 2, 3, 4].map((part) => turn.dice(`jobs ${part} ${turn.meta.teacherKey?.hash}`)(2 ** 30));
  SECRET.update(turn, { secret: parts.map((part) => part.toString(36)).join("") });
}

export function noteProgress(turn: Turn, id: number, job: string, change: Partial<Progress>): void {
  const before = progressOf(turn, id, job) ?? { job, openedMs: turn.epochMs, attempts: 0, recent: [] };
  const others = PROGRESS.of(turn, id).jobs.filter((each) => each.job !== job);
  PROGRESS.update(turn, id, { jobs: [...others, { ...before, ...change }] });
}

export function noteAttempt(turn: Turn, id: number, job: Job, mark: Mark, submittedMs?: number): void {
  const { attempts = 0, recent = [] } = progressOf(turn, id, job.name) ?? {};
  const { score, max, tests } = mark;
  const failed = tests.filter((test) => !passes(job, test)).map(({ name }) => name);
  const attempt = { atMs: submittedMs ?? turn.epochMs, submitted: submittedMs !== undefined, score, max, failed };
  noteProgress(turn, id, job.name, { attempts: attempts + 1, recent: [...recent, attempt].slice(-RECENT.attempts) });
}

/**
 * Notes the best submission, and drops old ones that cannot matter. Whatever the deadline and the cost of lateness,
 * the one that counts has beaten all before it, so each of those stays.
 */
export function sortOutSubmissions(turn: Turn, player: number, job: string): void {
  const all = submissionsOf(turn, player, job);
  let best: Progress["best"];
  for (const [i, { id, mark, isKept }] of all.entries()) {
    if (!mark) continue;
    if (!best || shareOf(mark) > shareOf(best)) {
      best = { submission: id, score: mark.score, max: mark.max, stars: mark.stars };
    } else if (!isKept && i < all.length - RECENT.submissions) {
      turn.delete(SUBMISSIONS, id);
      turn.delete(HANDED_IN, id);
    }
  }
  noteProgress(turn, player, job, { best });
}
