/** When a row of the class list goes to another account, the work and marks that were the row's go with it. */
import { Refusal } from "../../../../shared/refusal.ts";
import type { Turn } from "../../core/module.ts";
import { HANDED_IN, PROGRESS, SUBMISSIONS, type Progress } from "../../commons/jobs/records.ts";
import { progressOf, shareOf, submissionsOf } from "../../commons/jobs/work.ts";
import { rule, rulingOf, RULINGS } from "./records.ts";

function merged(own: Progress | undefined, other: Progress): Progress {
  if (!own) return other;
  const isBetter = other.best && (!own.best || shareOf(other.best) > shareOf(own.best));
  const recent = [...other.recent, ...own.recent].sort((a, b) => a.atMs - b.atMs);
  return { ...own, attempts: own.attempts + other.attempts, recent, best: isBetter ? other.best : own.best };
}

export function moveWork(turn: Turn, from: number, to: number): void {
  for (const progress of PROGRESS.of(turn, from).jobs) {
    for (const { id, ...submission } of submissionsOf(turn, from, progress.job)) {
      // It would be marked by the other account's edition.
      if (!submission.mark) {
        throw new Refusal("busy", `${turn.name(from)} has work that is still being marked. Tie them in a minute.`);
      }
      turn.put(SUBMISSIONS, id, { ...submission, player: to });
      turn.put(HANDED_IN, id, { player: to, files: turn.find(HANDED_IN, id)?.files ?? [] });
    }
    const others = PROGRESS.of(turn, to).jobs.filter(({ job }) => job !== progress.job);
    PROGRESS.update(turn, to, { jobs: [...others, merged(progressOf(turn, to, progress.job), progress)] });
  }
  for (const { job, dueMs, mark, note } of RULINGS.of(turn, from).jobs) {
    const own = rulingOf(turn, to, job);
    const later = Math.max(own.dueMs ?? 0, dueMs ?? 0) || undefined;
    rule(turn, to, { job, dueMs: later, mark: own.mark ?? mark, note: own.note ?? note });
  }
  turn.delete(PROGRESS, from);
  turn.delete(RULINGS, from);
}
