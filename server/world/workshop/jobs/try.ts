/** `try JOB`: the open cases, with everything shown. */
import type { RunResult } from "../../../../shared/protocol.ts";
import { plainText } from "../../../../shared/text.ts";
import type { CaseRequest, CaseResult, HomeworkRequest, HomeworkResult } from "../../../../shared/workshop/cases.ts";
import { hasDay } from "../../../../shared/workshop/names.ts";
import type { Input, Turn } from "../../core/module.ts";
import { fileOf } from "../../commons/files/files.ts";
import type { Mark } from "../../commons/jobs/records.ts";
import { editionFor, jobNamed, progressOf } from "../../commons/jobs/work.ts";
import type { CaseJob, Job } from "../../commons/slots/jobs.ts";
import { trialKind, type Trial } from "../farmhand/trials.ts";
import { dayLines, triedDay } from "../farmhand/try.ts";
import { barred, faultLine, printedLines, safeFault } from "../farmhand/words.ts";
import { casesOf, judged, markOf, passes, quickly, testMarks } from "./cases.ts";
import { codeFor, jobOfFile, newestWork, requireEntry } from "./choosing.ts";
import { openJob, RUN_CASE, RUN_HOMEWORK } from "./marking.ts";
import { noteAttempt } from "./progress.ts";
import { safeTests, scoresForStars, testLines, verdict } from "./words.ts";

const MOST = { printed: 30, saysChars: 400 };

interface Attempt {
  readonly job: string;
  readonly file: string;
}

interface Report {
  readonly mark: Mark;
  readonly lines: readonly string[];
  readonly fields: RunResult;
}

/** An error that has a line needs no hint. One without, such as an endless loop, may. */
function hintLines({ error, doubt }: CaseResult, general = ""): string[] {
  if (doubt && !error?.line) return [`Hint: Look at ${faultLine(safeFault(doubt))}`];
  return error ? [] : [`Hint: ${general}`];
}

/** A line for each case, and then the first that went wrong in full. */
function caseReport(turn: Turn, job: CaseJob, results: readonly CaseResult[]): Report {
  const cases = casesOf(turn, job, false);
  const all = judged(job, cases, results);
  const isRight = all.map(({ share }) => passes(job, { score: share, max: 1 }));
  const chosen = Math.max(0, isRight.indexOf(false));
  const lines: string[] = [];
  let fields: RunResult = {};
  for (const [i, result] of results.entries()) {
    const days = result.days.map((day) => triedDay(turn, day));
    const printed = printedLines(result.printed + result.days.map((day) => day.printed).join(""), MOST.printed);
    const error = result.error && safeFault(result.error);
    const isInFull = i === chosen && days.length > 0;
    const { test = "", says = "" } = all[i] ?? {};
    const heading = `${verdict(isRight[i] === true)}: ${test} (${cases[i]?.about})`;
    if (error && lines.includes(`  ${faultLine(error)}`)) {
      lines.push(`${heading}, as above`);
      continue;
    }
    const detail = [
      ...(isInFull ? days.flatMap(dayLines) : printed.map(barred)),
      error ? faultLine(error) : plainText(says.slice(0, MOST.saysChars)),
      ...(i === chosen && !isRight[i] ? hintLines(result, job.tests[test]) : []),
    ];
    lines.push(heading, ...detail.map((line) => `  ${line}`));
    if (i === chosen) fields = { ...(isInFull ? { days } : { printed }), ...(error && { error }) };
  }
  return { mark: markOf(job, testMarks(job, all)), lines, fields };
}

function homeworkReport(job: Job, { tests, error: fault }: HomeworkResult): Report {
  const [mark, error] = [markOf(job, safeTests(tests)), fault && safeFault(fault)];
  return error
    ? { mark, lines: [faultLine(error)], fields: { error } }
    : { mark, lines: testLines(job, mark.tests), fields: {} };
}

function tell(turn: Turn, { id, job: name, file }: Trial<Attempt>, reportOn: (job: Job) => Report | undefined): void {
  const job = jobNamed(turn.blueprint, name);
  const report = job && turn.attempt({ name: "jobs" }, () => reportOn(job));
  if (!job || !report)
    return turn.tell(id, "result", [`The town could not try ${file}. Check that it is there: files`]);
  const { score, max, stars } = report.mark;
  const edit = `type: edit ${report.fields.error?.file ?? file}`;
  const short = job.stars && score > 0 ? `The first star is at ${scoresForStars(job)[0]}. To improve it` : "To mend it";
  const next = (job.stars ? stars > 0 : score === max) ? `For stars, type: submit ${name}` : `${short}, ${edit}`;
  const lines = [...report.lines, `On the open cases, ${file} scores ${score} of ${max}. ${next}`];
  turn.send({
    to: id,
    kind: "result",
    lines,
    result: { file, job: name, submitted: false, score, max, stars, ...report.fields },
  });
  noteAttempt(turn, id, job, report.mark);
  if (!report.fields.error) turn.deed({ name: "tryJob", player: id, thing: name, count: stars });
}

const TRY_CASES = trialKind<Attempt, CaseRequest, CaseResult>({
  name: "tryCases",
  work: RUN_CASE,
  prepare(reader, { id, job: name, file }) {
    const job = jobNamed(reader.blueprint, name);
    const code = codeFor(reader, id, file, job);
    if (!code || !job || "assignment" in job) return undefined;
    return casesOf(reader, job, false).map(({ run, par }) => ({ code, run, par: quickly(par) }));
  },
  finish: (turn, trial, results) =>
    tell(turn, trial, (job) => ("tests" in job && results.length > 0 ? caseReport(turn, job, results) : undefined)),
});

const TRY_HOMEWORK = trialKind<Attempt, HomeworkRequest, HomeworkResult>({
  name: "tryHomework",
  work: RUN_HOMEWORK,
  prepare(reader, { id, job: name, file }) {
    const [job, code] = [jobNamed(reader.blueprint, name), codeFor(reader, id, file)];
    return code && job && "assignment" in job
      ? [{ code, assignment: job.assignment, rules: editionFor(reader, job, id) }]
      : undefined;
  },
  finish: (turn, trial, [result]) => tell(turn, trial, (job) => result && homeworkReport(job, result)),
});

export const TRY_TASKS = [TRY_CASES, TRY_HOMEWORK];

/** `try feed.py` means the job to whoever has read it. To others it is a farmhand, if it can be one. */
function jobMeantBy(turn: Turn, name: string): Job | undefined {
  const [job, file] = [jobOfFile(turn, name), fileOf(turn, turn.me, name)];
  return job && (progressOf(turn, turn.me, job.name) || !hasDay(file?.text ?? "")) ? job : undefined;
}

/** False for a line that names no job. */
export function tryJob(turn: Turn, input: Input): boolean {
  const job = jobNamed(turn.blueprint, input.words[0]) ?? jobMeantBy(turn, input.text || newestWork(turn, turn.me));
  if (!job) return false;
  const file = requireEntry(turn, job, input, "try");
  openJob(turn, job, file);
  ("assignment" in job ? TRY_HOMEWORK : TRY_CASES).start(turn, { job: job.name, file });
  turn.reply(`Trying ${file} on the open cases of ${job.name}.`);
  return true;
}
