/** Reading about jobs: the list, one brief, and the rankings. */
import { columns } from "../../../../shared/columns.ts";
import type { Standing } from "../../../../shared/board.ts";
import type { Command, Setup, Turn } from "../../core/module.ts";
import { placingsOn, starRows, starsOf } from "../../commons/jobs/standings.ts";
import { fileNames, jobsOf, progressOf, setWorkLines, submissionsOf } from "../../commons/jobs/work.ts";
import type { TopList } from "../../commons/scores/top.ts";
import type { Job } from "../../commons/slots/jobs.ts";
import { likelyFiles, newestProgram, requireJob } from "./choosing.ts";
import { openJob } from "./marking.ts";
import { SUBMIT } from "./submit.ts";
import { briefFor, nextJob, starsDrawn, testLines, totalStars } from "./words.ts";

function listJobs(turn: Turn): void {
  const { me, blueprint } = turn;
  const rows = jobsOf(blueprint).map(({ name, summary, teaches }) => [
    starsDrawn(progressOf(turn, me, name)?.best?.stars ?? 0),
    name,
    `${summary} (${teaches})`,
  ]);
  const next = nextJob(turn, me);
  const set = jobsOf(blueprint).flatMap(({ name }) => setWorkLines(turn, me, name));
  turn.reply(
    `Jobs for programs, easiest first. You have ${totalStars(starsOf(turn, me), turn)}.`,
    ...columns(rows),
    next ? `None is locked. To read the next, type: job ${next.name}` : "To see who else has stars, type: top stars",
    ...(set.length > 0 ? ["", "Set work:", ...set.map((line) => `  ${line}`)] : []),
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
  const [py = "", js] = fileNames(job);
  const [file] = likelyFiles(turn, turn.me, job);
  const [usual, other] =
    js && newestProgram(turn, turn.me).endsWith(".js")
      ? [js, ` (or ${py}, for Python)`]
      : [py, js ? ` (or ${js}, for JavaScript)` : ""];
  turn.reply(
    ...briefFor(turn, turn.me, job, file ?? usual),
    ...ownWork(turn, job),
    ...setWorkLines(turn, turn.me, job.name),
    file ? `Type: edit ${file}` : `To begin, type: edit ${usual}${other}`,
    `Then, to test it: try ${job.name}, and for stars: submit ${job.name}`,
  );
  turn.deed({ name: "job", player: turn.me, thing: job.name });
}

/** On set work a score is a mark, so students see only their own. */
function jobRows(turn: Turn, job: Job): Standing[] {
  const isPrivate = !turn.isTeacher(turn.me) && setWorkLines(turn, turn.me, job.name).length > 0;
  return placingsOn(turn, job.name).map(({ id, rank }) => {
    if (isPrivate && id !== turn.me) return { rank, name: turn.name(id), score: "", detail: "", marks: [] };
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
