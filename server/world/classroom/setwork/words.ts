/** What a student is told of set work. */
import type { Terms } from "../../../../shared/setwork.ts";
import { counted } from "../../../../shared/text.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { cellOf, costOf, daysLate, dueFor } from "./marks.ts";
import { rulingOf, setJobs, termsOf, zoneOf } from "./records.ts";
import { distance, withZone } from "./times.ts";

const AT_SIGN_IN = 3;

export function dueSentence(reader: WorldReader, job: string, dueMs: number): string {
  const tense = dueMs < reader.epochMs ? "was" : "is";
  return `${job} ${tense} due on ${withZone(dueMs, zoneOf(reader))}, ${distance(dueMs, reader.epochMs)}.`;
}

export function costSentence({ latePercent }: Terms): string {
  return latePercent > 0 ? `Each day late costs ${latePercent}% of full marks.` : "Late work loses nothing.";
}

export function markSentence(reader: WorldReader, id: number, terms: Terms): string {
  const { mark, daysLate: days, isOverridden, unmarked } = cellOf(reader, id, terms);
  if (mark === null) return unmarked > 0 ? "Yours is waiting to be marked." : "You have not handed it in.";
  const why = isOverridden ? ", from your teacher" : days ? `, handed in ${counted(days, "day")} late` : "";
  return `Your mark is ${mark} of ${terms.max}${why}.`;
}

/** Nothing for a job that is not set. */
export function termsLines(reader: WorldReader, id: number, job: string): string[] {
  const terms = termsOf(reader, job);
  if (!terms) return [];
  const { note } = rulingOf(reader, id, job);
  return [
    dueSentence(reader, job, dueFor(reader, id, terms)),
    `  ${markSentence(reader, id, terms)}${terms.latePercent > 0 ? ` ${costSentence(terms)}` : ""}`,
    ...(note === undefined ? [] : [`  Your teacher's note: ${note}`]),
  ];
}

/** For a sign-in: what is still to come, and what is overdue with no mark. */
export function dueLines(reader: WorldReader, id: number): string[] {
  if (reader.isTeacher(id)) return [];
  const isComing = (terms: Terms) => dueFor(reader, id, terms) >= reader.epochMs;
  const missed = setJobs(reader).filter((terms) => !isComing(terms) && cellOf(reader, id, terms).mark === null);
  const open = [...setJobs(reader).filter(isComing), ...missed.reverse()];
  if (open.length === 0) return [];
  const next = open.find((terms) => cellOf(reader, id, terms).state !== "done");
  return [
    "Set work:",
    ...open.slice(0, AT_SIGN_IN).flatMap(({ job }) => termsLines(reader, id, job).map((line) => `  ${line}`)),
    ...(open.length > AT_SIGN_IN ? [`  For ${open.length - AT_SIGN_IN} more, type: jobs`] : []),
    ...(next ? [`To read ${next.job}, type: job ${next.job}`] : []),
  ];
}

/** A student's receipt, in the reply that takes their submission. */
export function sayIfOnTime(turn: Turn, id: number, job: string | undefined): void {
  const terms = termsOf(turn, job);
  if (!terms) return;
  const days = daysLate(turn.epochMs, dueFor(turn, id, terms));
  const cost = costOf(days, terms) > 0 ? `, which costs ${costOf(days, terms)}% of full marks` : "";
  turn.reply(days === 0 ? "It is on time." : `It is ${counted(days, "day")} late${cost}.`);
}
