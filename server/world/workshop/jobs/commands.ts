/** Reading about jobs: the list, one brief, and the rankings. */
import { columns } from "../../../../shared/columns.ts";
import { capitalized, listed } from "../../../../shared/text.ts";
import type { Standing } from "../../../../shared/board.ts";
import type { Command, Setup, Turn } from "../../core/module.ts";
import { placingsOn, starRows, starsOf } from "../../commons/jobs/standings.ts";
import { editionFor, jobsOf, progressOf, submissionsOf } from "../../commons/jobs/work.ts";
import type { TopList } from "../../commons/scores/top.ts";
import type { Job } from "../../commons/slots/jobs.ts";
import { fileNames, likelyFiles, requireJob } from "./choosing.ts";
import { openJob, SUBMIT } from "./submit.ts";
import { nextJob, scoresForStars, starsDrawn, testLines, totalStars } from "./words.ts";

function listJobs(turn: Turn): void {
  const { me, blueprint } = turn;
  const rows = jobsOf(blueprint).map(({ name, summary, teaches }) => [
    starsDrawn(progressOf(turn, me, name)?.best?.stars ?? 0),
    name,
    `${summary} (${teaches})`,
  ]);
  const next = nextJob(turn, me);
  turn.reply(
    `Jobs for programs, easiest first. You have ${totalStars(starsOf(turn, me), turn)}.`,
    ...columns(rows),
    next ? `None is locked. To read the next, type: job ${next.name}` : "To see who else has stars, type: top stars",
  );
}

function ownWork(turn: Turn, job: Job): string[] {
  const [last, best] = [submissionsOf(turn, turn.me, job.name).at(-1), progressOf(turn, turn.me, job.name)?.best];
  if (!last) return [];
  const { entry, mark } = last;
  return [
    mark ? `Your last submission, ${entry}, scored ${mark.score} of ${mark.max}:` : `${entry} is waiting to be marked.`,
    ...testLines(job, mark?.tests ?? []),
    ...(best ? [`${starsDrawn(best.stars)} Your best is ${best.score} of ${best.max}.`] : []),
  ];
}

function showJob(turn: Turn, job: Job): void {
  openJob(turn, job);
  const [py, js] = fileNames(job);
  const [file] = likelyFiles(turn, turn.me, job);
  turn.reply(
    `${capitalized(job.name)}: ${job.summary}.`,
    `The ${job.from} says, "${job.request}"`,
    "",
    ...job.brief(editionFor(turn, job, turn.me)),
    "",
    `Stars are at ${listed(scoresForStars(job).map(String))} out of ${job.max}.`,
    ...ownWork(turn, job),
    file ? `Type: edit ${file}` : `To begin, type: edit ${py} (or ${js}, where names_like_this are namesLikeThis)`,
    `Then, to test it: try ${job.name}, and for stars: submit ${job.name}`,
  );
  turn.deed({ name: "job", player: turn.me, thing: job.name });
}

function jobRows(turn: Turn, job: Job): Standing[] {
  return placingsOn(turn, job.name).map(({ id, rank }) => {
    const { score = 0, max = 0, stars = 0 } = progressOf(turn, id, job.name)?.best ?? {};
    return { rank, name: turn.name(id), score: `${score} of ${max}`, detail: starsDrawn(stars), marks: [] };
  });
}

/** The stars, and each open-ended job. */
export function jobLists(setup: Setup): TopList[] {
  const ranked = jobsOf(setup).filter(({ stars }) => stars);
  return [
    { name: "stars", howToJoin: "Type: jobs", rows: starRows },
    ...ranked.map((job) => ({
      name: job.name,
      howToJoin: `Type: job ${job.name}`,
      rows: (turn: Turn) => jobRows(turn, job),
    })),
  ];
}

export function jobCommands(setup: Setup): Command[] {
  const jobs = jobsOf(setup);
  const twice = jobs.find(({ name }, i) => jobs.findIndex((each) => each.name === name) < i);
  if (twice) throw new Error(`Two jobs are called "${twice.name}".`);
  return [
    { name: "jobs", help: "List the jobs for programs, with your stars", run: listJobs },
    {
      name: "job",
      usage: ["job JOB"],
      help: "Read what a job asks for, and your last feedback on it",
      run: (turn, { words: [name] }) => (name ? showJob(turn, requireJob(turn, name, "job")) : listJobs(turn)),
    },
    SUBMIT,
  ];
}
