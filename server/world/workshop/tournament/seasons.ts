/** A tournament's seasons, which are new cases of its job, and what an entry made of each. */
import type { CaseResult } from "../../../../shared/workshop/cases.ts";
import type { Setup, WorldReader } from "../../core/module.ts";
import { jobsOf, secretDice } from "../../commons/jobs/work.ts";
import type { CaseJob } from "../../commons/slots/jobs.ts";
import { dayLines, triedDay } from "../farmhand/try.ts";
import { barred, faultLine, printedLines, safeFault, safeLine } from "../farmhand/words.ts";
import { judged, type TestCase } from "../jobs/cases.ts";
import { POINTS, TOURNAMENT, type Entry, type Season } from "./records.ts";

/** Enough that luck seldom decides, and few enough that a class is not left waiting. */
const SEASONS = 6;
const PRINTED_EACH_DAY = 2;

/** The open-ended jobs, where one right answer can beat another. */
export function rankedJobs(setup: Setup): CaseJob[] {
  return jobsOf(setup).flatMap((job) => ("tests" in job && job.stars ? [job] : []));
}

export function seasonsOf(reader: WorldReader, job: CaseJob): TestCase[] {
  const [{ number }, tests] = [TOURNAMENT.of(reader), Object.keys(job.tests)];
  return Array.from({ length: SEASONS }, (_, i) => {
    const test = tests[i % tests.length] ?? "";
    return { ...job.makeCase(secretDice(reader, `season ${i} of tournament ${number}`), test, true), test };
  });
}

/**
 * Each day stands at what the job would give had the season ended there. A job that gives nothing until the end,
 * as for a win, is shown at an even pace instead.
 */
function pointsByDay(job: CaseJob, season: TestCase, result: CaseResult): number[] {
  const pointsFor = (played: CaseResult) => Math.round(POINTS * (judged(job, [season], [played])[0]?.share ?? 0));
  const last = pointsFor(result);
  const before = result.days
    .slice(0, -1)
    .map((_, i) => pointsFor({ ...result, error: undefined, days: result.days.slice(0, i + 1) }));
  const evenly = before.map((_, i) => Math.round((last * (i + 1)) / result.days.length));
  return [...(before.some(Boolean) ? before : evenly), last];
}

function mishapIn({ error, days }: CaseResult): Season["mishap"] {
  if (error) return "stopped";
  return days.at(-1)?.night?.bankrupt ? "bankrupt" : undefined;
}

function inWords(reader: WorldReader, job: CaseJob, season: TestCase, result: CaseResult): string[] {
  const days = result.days.flatMap((day) =>
    dayLines({ ...triedDay(reader, day), printed: printedLines(day.printed, PRINTED_EACH_DAY) }),
  );
  const printed = printedLines(result.printed).map(barred);
  const [verdict] = judged(job, [season], [result]);
  return [...days, ...printed, result.error ? faultLine(safeFault(result.error)) : safeLine(verdict?.says ?? "")];
}

export function scored(
  reader: WorldReader,
  job: CaseJob,
  ran: readonly CaseResult[],
): Pick<Entry, "seasons" | "worst"> {
  const kept = TOURNAMENT.of(reader).seasons;
  const all = seasonsOf(reader, job).map((season, i) => {
    const result = { days: [], printed: "", ...ran[i], par: kept[i]?.par ?? undefined };
    const points = pointsByDay(job, season, result);
    return { number: i + 1, season, result, points, last: points.at(-1) ?? 0 };
  });
  const { number, season, result, last } = all.reduce((worst, each) => (each.last < worst.last ? each : worst));
  return {
    seasons: all.map((each) => ({ points: each.points, mishap: mishapIn(each.result) })),
    worst: [
      `The worst was season ${number} (${season.about}), with ${last} of ${POINTS} points:`,
      ...inWords(reader, job, season, result),
    ],
  };
}
