/** Marks the submissions that wait in the store, once par has been found for their job's hidden cases. */
import type { BestFound, SearchRequest } from "../../../../shared/par/request.ts";
import type { CaseRequest, CaseResult, HomeworkRequest, HomeworkResult } from "../../../../shared/workshop/cases.ts";
import type { TestMark } from "../../../../shared/workshop/cases.ts";
import type { TaskKind, Turn, WorldReader } from "../../core/module.ts";
import { SECRET, SUBMISSIONS, UNMARKED } from "../../commons/jobs/records.ts";
import { editionFor, handedIn, jobNamed, jobsOf, progressOf, submissionsOf } from "../../commons/jobs/work.ts";
import type { Job } from "../../commons/slots/jobs.ts";
import { casesOf, judged, markOf, testMarks } from "./cases.ts";
import { keyOf, missingPars, PARS, parSchema, storedPar } from "./par.ts";
import { drawSecret, noteAttempt, noteProgress, sortOutSubmissions } from "./progress.ts";
import { resultLines } from "./results.ts";
import { safeTests } from "./words.ts";

export const RUN_CASE = { file: "dist/server/programs/jobs/run.js", name: "runCase" } as const;
export const RUN_HOMEWORK = { ...RUN_CASE, name: "runHomework" } as const;
export const RUN_SEARCH = { file: "dist/shared/par/request.js", name: "runSearch" } as const;

interface Marking {
  readonly submission: number;
}

function unmarked(reader: WorldReader, id: number) {
  const submission = reader.find(SUBMISSIONS, id);
  const job = submission && !submission.mark ? jobNamed(reader.blueprint, submission.job) : undefined;
  return submission && job && { submission, job };
}

function giveMark(turn: Turn, id: number, testsOf: (job: Job) => readonly TestMark[] | undefined): void {
  const waiting = unmarked(turn, id);
  const tests = waiting && testsOf(waiting.job);
  if (!waiting || !tests) return;
  const { submission, job } = waiting;
  const [{ player, entry, atMs }, mark] = [submission, markOf(job, tests)];
  turn.put(SUBMISSIONS, id, { ...submission, mark });
  noteAttempt(turn, player, job, mark, atMs);
  sortOutSubmissions(turn, player, job.name);
  const { score, max, stars } = mark;
  const result = { file: entry, job: job.name, submitted: true, score, max, stars };
  turn.send({ to: player, kind: "result", lines: resultLines(turn, player, job, entry, mark), result });
  if (!turn.presence.has(player)) noteProgress(turn, player, job.name, { isUntold: true });
  turn.deed({ name: "marked", player, thing: job.name, count: stars });
}

/** Whatever a program does is a result, so this is our own failure, and it never becomes a mark. */
function fail(turn: Turn, { submission: id }: Marking): void {
  const waiting = unmarked(turn, id);
  if (!waiting) return;
  const late = `The town could not mark ${waiting.submission.entry} just now, through no fault of yours.`;
  turn.tell(waiting.submission.player, "notice", [`${late} It is safe, and will be marked later.`]);
}

const MARK_CASES: TaskKind<Marking, CaseRequest, CaseResult> = {
  name: "markCases",
  work: RUN_CASE,
  prepare(reader, { submission }) {
    const [job, code] = [unmarked(reader, submission)?.job, handedIn(reader, submission)];
    // It is started again when par is found. Waiting here would hold up its author's tries.
    if (!code || !job || "assignment" in job || missingPars(reader, job).length > 0) return undefined;
    return casesOf(reader, job, true).map(({ run }) => ({ code, run, isHidden: true }));
  },
  finish: (turn, { submission }, results) =>
    giveMark(turn, submission, (job) => {
      if ("assignment" in job) return undefined;
      const cases = casesOf(turn, job, true);
      const pars = cases.map(({ par }) => par && storedPar(turn, keyOf(par)));
      const withPars = results.map((result, i) => ({ ...result, par: pars[i] }));
      return testMarks(job, judged(job, cases, withPars));
    }),
  fail,
};

const MARK_HOMEWORK: TaskKind<Marking, HomeworkRequest, HomeworkResult> = {
  name: "markHomework",
  work: RUN_HOMEWORK,
  prepare(reader, { submission: id }) {
    const [{ submission, job } = {}, code] = [unmarked(reader, id), handedIn(reader, id)];
    if (!code || !submission || !job || !("assignment" in job)) return undefined;
    const rules = editionFor(reader, job, submission.player);
    return [{ code, assignment: job.assignment, rules, seed: SECRET.of(reader).secret }];
  },
  finish: (turn, { submission }, [result]) => giveMark(turn, submission, () => result && safeTests(result.tests)),
  fail,
};

/** One case at a time, so that a round's par can go between them, and a crash loses little. */
const FIND_PAR: TaskKind<{ job: string }, SearchRequest, BestFound> = {
  name: "jobPar",
  work: RUN_SEARCH,
  prepare(reader, about) {
    const job = jobNamed(reader.blueprint, about.job);
    const [next] = job ? missingPars(reader, job) : [];
    return next && [next];
  },
  finish(turn, about, [found]) {
    const job = jobNamed(turn.blueprint, about.job);
    const [search, ...left] = job ? missingPars(turn, job) : [];
    if (!search || !found) return;
    turn.append(PARS, { key: keyOf(search), ...parSchema.parse(found) });
    if (left.length > 0) turn.startTask(FIND_PAR, { job: about.job });
    else for (const id of turn.indexed(UNMARKED, about.job)) startMarking(turn, id);
  },
};

export const MARKING_TASKS = [MARK_CASES, MARK_HOMEWORK, FIND_PAR];

export function startMarking(turn: Turn, id: number): void {
  const waiting = unmarked(turn, id);
  if (!waiting) return;
  const kind: TaskKind<Marking> = "assignment" in waiting.job ? MARK_HOMEWORK : MARK_CASES;
  turn.startTask(kind, { submission: id }, waiting.submission.player);
}

/** True if there is any to find. */
function findPar(turn: Turn, job: Job): boolean {
  const isMissing = missingPars(turn, job).length > 0;
  if (isMissing) turn.startTask(FIND_PAR, { job: job.name });
  return isMissing;
}

/** Takes up whatever a crash or a failure left waiting. */
export function markWaiting(turn: Turn): void {
  for (const job of jobsOf(turn.blueprint)) {
    const waiting = turn.indexed(UNMARKED, job.name);
    if (waiting.size === 0) continue;
    turn.attempt({ name: "jobs" }, () => {
      if (!findPar(turn, job)) for (const id of waiting) startMarking(turn, id);
    });
  }
}

/** The actor reads a job, or runs `file` for it. True while its par is still being found. */
export function openJob(turn: Turn, job: Job, file?: string): boolean {
  drawSecret(turn);
  if (file !== undefined || !progressOf(turn, turn.me, job.name)) noteProgress(turn, turn.me, job.name, { file });
  for (const { id } of submissionsOf(turn, turn.me, job.name)) startMarking(turn, id);
  return findPar(turn, job);
}
