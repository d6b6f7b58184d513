/** One student's mark for one job, from their submissions and the terms as they are now. */
import type { Terms, WorkCell } from "../../../../shared/setwork.ts";
import type { WorldReader } from "../../core/module.ts";
import type { Progress } from "../../commons/jobs/records.ts";
import { jobNamed, progressOf, shareOf, submissionsOf } from "../../commons/jobs/work.ts";
import { rulingOf } from "./records.ts";
import { DAY_MS } from "./times.ts";

/** So many tries in a row with no gain, and a student is stuck. */
const STUCK_AFTER = 3;

/** An extension never leaves a student with less time than the class has. */
export function dueFor(reader: WorldReader, id: number, { job, dueMs }: Terms): number {
  return Math.max(dueMs, rulingOf(reader, id, job).dueMs ?? 0);
}

/** A day that has begun counts. */
export const daysLate = (atMs: number, dueMs: number) => Math.max(0, Math.ceil((atMs - dueMs) / DAY_MS));

export const costOf = (days: number, { latePercent }: Terms) => Math.min(100, days * latePercent);

export const toHundredths = (amount: number) => Math.round(amount * 100) / 100;

/** The first of the submissions that are worth most after lateness. */
export function countedOf(reader: WorldReader, id: number, terms: Terms, all = submissionsOf(reader, id, terms.job)) {
  const dueMs = dueFor(reader, id, terms);
  let best: { submission: number; worth: number; days: number } | undefined;
  for (const { id: submission, atMs, mark } of all) {
    if (!mark) continue;
    const days = daysLate(atMs, dueMs);
    const worth = toHundredths(Math.max(0, shareOf(mark) - costOf(days, terms) / 100) * terms.max);
    if (!best || worth > best.worth) best = { submission, worth, days };
  }
  return best;
}

function isStuck({ recent }: Progress): boolean {
  const [first, ...later] = recent.slice(-STUCK_AFTER);
  if (!first || later.length < STUCK_AFTER - 1) return false;
  return later.every((attempt) => attempt.failed.length > 0 && shareOf(attempt) <= shareOf(first));
}

/** Full marks. An open-ended job has no such thing in reach, so there it is a star. */
function isDone(reader: WorldReader, { job, best }: Progress): boolean {
  return best !== undefined && (jobNamed(reader.blueprint, job)?.stars ? best.stars > 0 : best.score >= best.max);
}

export function cellOf(reader: WorldReader, id: number, terms: Terms): WorkCell {
  const [all, progress] = [submissionsOf(reader, id, terms.job), progressOf(reader, id, terms.job)];
  const [counted, ruling] = [countedOf(reader, id, terms, all), rulingOf(reader, id, terms.job)];
  let state: WorkCell["state"] = "not started";
  if (ruling.mark !== undefined || (progress && isDone(reader, progress))) state = "done";
  else if (progress) state = isStuck(progress) ? "stuck" : "trying";
  return {
    state,
    mark: ruling.mark ?? counted?.worth ?? null,
    daysLate: counted?.days ?? null,
    isOverridden: ruling.mark !== undefined,
    isExtended: (ruling.dueMs ?? 0) > terms.dueMs,
    hasNote: ruling.note !== undefined,
    unmarked: all.filter(({ mark }) => !mark).length,
    failed: state === "done" ? [] : (progress?.recent.at(-1)?.failed ?? []),
    submissions: [...new Set([counted?.submission, all.at(-1)?.id])].filter((each) => each !== undefined),
  };
}
