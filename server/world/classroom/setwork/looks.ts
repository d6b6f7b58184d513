/** What the desk's Work and the gradebook read. */
import { Refusal } from "../../../../shared/refusal.ts";
import { DEFAULT_RULES } from "../../../../shared/rules.ts";
import type { NamedFiles, StudentWork, WorkPlan } from "../../../../shared/setwork.ts";
import type { QueryHandlers, WorldReader } from "../../core/module.ts";
import { ACCOUNTS } from "../../core/records/core-records.ts";
import { ENROLLED, studentsInOrder } from "../../commons/accounts/enrolled.ts";
import { fileOf } from "../../commons/files/files.ts";
import { HANDED_IN, SECRET } from "../../commons/jobs/records.ts";
import {
  briefLines,
  editionFor,
  fileNames,
  jobNamed,
  jobsOf,
  progressOf,
  submissionsOf,
} from "../../commons/jobs/work.ts";
import { readDate } from "./dates.ts";
import { cellOf, countedOf, daysLate, dueFor } from "./marks.ts";
import { rulingOf, SET_WORK, setJobs, termsOf, zoneOf } from "./records.ts";
import { distance, inBrief, inFull, withZone } from "./times.ts";

function planOf(reader: WorldReader): WorkPlan {
  return {
    zone: SET_WORK.of(reader).zone,
    set: setJobs(reader).map(({ job, dueMs, latePercent, max }) => {
      const [due, gap] = [inFull(dueMs, zoneOf(reader)), distance(dueMs, reader.epochMs)];
      return { job, dueMs, latePercent, max, due, distance: gap, isPast: dueMs < reader.epochMs };
    }),
    jobs: jobsOf(reader.blueprint).map(({ name, summary, teaches }) => ({ name, summary, teaches })),
    students: studentsInOrder(reader),
  };
}

function draftOf(reader: WorldReader, id: number, name: string): NamedFiles {
  const job = jobNamed(reader.blueprint, name);
  const names = [progressOf(reader, id, name)?.file ?? "", ...(job ? fileNames(job) : [])];
  const file = names.map((each) => fileOf(reader, id, each)).find(Boolean);
  return file ? [[file.name, file.text]] : [];
}

function studentWork(reader: WorldReader, id: number, name: string): StudentWork {
  const [terms, job, zone] = [termsOf(reader, name), jobNamed(reader.blueprint, name), zoneOf(reader)];
  if (!terms) throw new Refusal("not_found", "That job is no longer set.");
  if (!reader.find(ACCOUNTS, id)) throw new Refusal("not_found", "That student has been removed.");
  const [dueMs, counted] = [dueFor(reader, id, terms), countedOf(reader, id, terms)];
  const hasEdition = job && "edition" in job && SECRET.of(reader).secret !== "";
  return {
    cell: cellOf(reader, id, terms),
    due: inFull(dueMs, zone),
    note: rulingOf(reader, id, name).note ?? "",
    brief: hasEdition ? briefLines(job, editionFor(reader, job, id)) : null,
    draft: draftOf(reader, id, name),
    submissions: submissionsOf(reader, id, name)
      .toReversed()
      .map(({ id: key, atMs, mark }) => {
        const counts = key === counted?.submission;
        return { id: key, at: inBrief(atMs, zone), daysLate: daysLate(atMs, dueMs), counts, mark };
      }),
    tries: (progressOf(reader, id, name)?.recent ?? [])
      .filter(({ submitted }) => !submitted)
      .toReversed()
      .map(({ atMs, score, max, failed }) => ({ at: inBrief(atMs, zone), score, max, failed })),
  };
}

export const WORK_QUERIES: QueryHandlers = {
  workPlan: planOf,
  workRows(reader, students, set = setJobs(reader)) {
    return students
      .filter((id) => reader.find(ACCOUNTS, id))
      .map((id) => {
        const { fullName, studentId } = ENROLLED.of(reader, id);
        const cells = Object.fromEntries(set.map((terms) => [terms.job, cellOf(reader, id, terms)]));
        return { id, name: reader.name(id), fullName, studentId, cells };
      });
  },
  workBrief(reader, name) {
    const job = jobNamed(reader.blueprint, name);
    if (!job) return { lines: ["The town no longer offers this job."], starter: [] };
    const edition = "edition" in job ? ["", "Each student gets their own edition, with other figures than these."] : [];
    return {
      lines: [...briefLines(job, DEFAULT_RULES), ...edition],
      starter: Object.entries(job.starter).map(([ending, text]) => [`${job.file ?? name}.${ending}`, text]),
    };
  },
  workDate(reader, typed) {
    const dueMs = readDate(typed, zoneOf(reader), reader.epochMs);
    return `${withZone(dueMs, zoneOf(reader))}, ${distance(dueMs, reader.epochMs)}.`;
  },
  workOf: studentWork,
  workFiles: (reader, submission) => reader.find(HANDED_IN, submission)?.files ?? [],
};
