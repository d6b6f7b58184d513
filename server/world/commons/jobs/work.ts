/** Reading the jobs, and what students have done on them. */
import { DEFAULT_RULES, type Rules } from "../../../../shared/rules.ts";
import { capitalized } from "../../../../shared/text.ts";
import type { Code } from "../../../../shared/workshop/days.ts";
import type { Dice } from "../../core/chance.ts";
import type { Setup, Turn, WorldReader } from "../../core/module.ts";
import { inOrder } from "../../core/slot.ts";
import { JOB_TERMS, JOBS, type Between, type Job } from "../slots/jobs.ts";
import { BY_AUTHOR_AND_JOB, HANDED_IN, PROGRESS, SECRET, SUBMISSIONS } from "./records.ts";
import type { Progress, Submission } from "./records.ts";

/** Easiest first. */
export function jobsOf(setup: Setup): Job[] {
  return inOrder(setup.all(JOBS));
}

export const jobNames = (setup: Setup) => jobsOf(setup).map(({ name }) => name);

export function jobNamed(setup: Setup, name: string | undefined): Job | undefined {
  return setup.all(JOBS).find((job) => job.name === name);
}

/** Python's is first. A job that is no program has only one. */
export const fileNames = ({ name, file = name, starter }: Job) => Object.keys(starter).map((end) => `${file}.${end}`);

export function betweenOf(dice: Dice): Between {
  return (least, most) => least + dice(most - least + 1);
}

/** The secret comes last in the label, so that what one label's throws give away says nothing of another's. */
export function secretDice(reader: WorldReader, label: string): Between {
  return betweenOf(reader.dice(`${label} ${SECRET.of(reader).secret}`));
}

/** The figures in one student's brief. */
export function editionFor(reader: WorldReader, job: Job, id: number): Rules {
  return ("edition" in job && job.edition?.(secretDice(reader, `edition ${id}`))) || DEFAULT_RULES;
}

export function briefLines(job: Job, rules: Rules): string[] {
  return [
    `${capitalized(job.name)}: ${job.summary}.`,
    `The ${job.from} says, "${job.request}"`,
    "",
    ...job.brief(rules),
  ];
}

/** Nothing unless a teacher has set the job. */
export function setWorkLines(reader: WorldReader, id: number, job: string): string[] {
  return reader.blueprint.all(JOB_TERMS).flatMap((linesOf) => linesOf(reader, id, job));
}

export const shareOf = ({ score, max }: { score: number; max: number }) => (max > 0 ? score / max : 0);

/** Undefined until they have opened it. */
export function progressOf(reader: WorldReader, id: number, job: string): Progress | undefined {
  return PROGRESS.of(reader, id).jobs.find((each) => each.job === job);
}

/** Those that are kept, in the order that the server took them. */
export function submissionsOf(reader: WorldReader, id: number, job: string): (Submission & { id: number })[] {
  return [...reader.indexed(BY_AUTHOR_AND_JOB, `${id} ${job}`)]
    .flatMap((key) => {
      const submission = reader.find(SUBMISSIONS, key);
      return submission ? [{ ...submission, id: key }] : [];
    })
    .sort((a, b) => a.atMs - b.atMs || a.id - b.id);
}

/** Any of them may be the file behind a teacher's own mark. */
export function keepSubmissions(turn: Turn, id: number, job: string): void {
  for (const { id: key, ...submission } of submissionsOf(turn, id, job)) {
    if (!submission.isKept) turn.put(SUBMISSIONS, key, { ...submission, isKept: true });
  }
}

/** A submission's files, as they were. */
export function handedIn(reader: WorldReader, submission: number): Code | undefined {
  const [entry, files] = [reader.find(SUBMISSIONS, submission)?.entry, reader.find(HANDED_IN, submission)?.files];
  return entry === undefined || !files ? undefined : { entry, files: Object.fromEntries(files) };
}
