/** The jobs as the play page shows them: beside the editor, and as a button. */
import type { ListedJob, Reply, Suggestion } from "../../../../shared/protocol.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { fileNames, jobsOf, progressOf } from "../../commons/jobs/work.ts";
import type { Job } from "../../commons/slots/jobs.ts";
import { jobOfFile, likelyFiles, starterFor } from "./choosing.ts";
import { openJob } from "./marking.ts";
import { briefFor, nextJob } from "./words.ts";

export function jobsBeside(turn: Turn, file: string): Pick<Reply, "job" | "jobs"> {
  const listing = (job: Job): ListedJob => {
    const stars = progressOf(turn, turn.me, job.name)?.best?.stars ?? 0;
    return { name: job.name, summary: job.summary, stars, files: fileNames(job) };
  };
  const [jobs, job] = [jobsOf(turn.blueprint).map(listing), jobOfFile(turn, file)];
  if (!job) return { jobs };
  // Until a job has been opened there is no secret, and so the figures in its brief are not yet the student's.
  openJob(turn, job);
  const [, ...brief] = briefFor(turn, turn.me, job, file).filter(Boolean);
  return { jobs, job: { ...listing(job), brief, byHand: /\binput\(/.test(starterFor(job, ".py")) } };
}

export function nextJobMove(reader: WorldReader, id: number): Suggestion[] {
  const job = nextJob(reader, id);
  if (!job) return [];
  if (!progressOf(reader, id, job.name)) return [{ label: `Job: ${job.name}`, line: `job ${job.name}` }];
  const [file = fileNames(job)[0]] = likelyFiles(reader, id, job);
  return [{ label: `Edit ${file}`, line: `edit ${file}` }];
}
