/** A job's cases, and the marks that follow from what a program did on them. */
import type { SearchRequest } from "../../../../shared/par/request.ts";
import type { CaseResult, TestMark } from "../../../../shared/workshop/cases.ts";
import { diceFor } from "../../core/chance.ts";
import type { WorldReader } from "../../core/module.ts";
import { SECRET, type Mark } from "../../commons/jobs/records.ts";
import { betweenOf, secretDice, shareOf } from "../../commons/jobs/work.ts";
import type { Case, CaseJob, Job, Judgement } from "../../commons/slots/jobs.ts";

export const USUAL_STARS = [0.6, 0.8, 1];
/** For an open case's par, which is found while its student waits. */
const QUICK_BUDGETS = { farm: 300_000, lawns: 80_000 };

const STOPPED = "In a hidden case, it stopped with an error or ran too long.";

export type TestCase = Case & { readonly test: string };
type Judged = Judgement & { readonly test: string; readonly stopped?: readonly string[] };

/** It takes the world so that a reload, which may change a mod's jobs, makes it afresh. */
const MADE = (_world: WorldReader) => new Map<string, TestCase[]>();

/** The open ones are the same in every world. */
export function casesOf(reader: WorldReader, job: CaseJob, isHidden: boolean): TestCase[] {
  const [made, key] = [reader.recall(MADE), `${job.name} ${isHidden && SECRET.of(reader).secret}`];
  const tests = Object.keys(job.tests);
  const cases =
    made.get(key) ??
    Array.from({ length: isHidden ? job.hidden : tests.length }, (_, i) => {
      const [test = "", label] = [tests[i % tests.length], `case ${i} of ${job.name}`];
      const between = isHidden ? secretDice(reader, label) : betweenOf(diceFor(0, label));
      return { ...job.makeCase(between, test, isHidden), test };
    });
  made.set(key, cases);
  return cases;
}

export const quickly = (par: SearchRequest | undefined) => par && { ...par, budget: QUICK_BUDGETS[par.game] };

export function judged(job: CaseJob, cases: readonly TestCase[], results: readonly CaseResult[]): Judged[] {
  return cases.map(({ test, run, answer }, i) => {
    const result = results[i];
    if (!result) throw new Error(`A case of ${job.name} was not run.`);
    const stopped =
      "walk" in run
        ? [`The town cannot read your home.yaml. To see why, type: try ${job.name}`]
        : [STOPPED, `Hint: ${job.tests[test]}`];
    if (result.error) return { test, stopped, share: 0, says: "It stopped with an error." };
    return { ...job.judge(result, answer), test };
  });
}

/** Sums of fractions can fall a hair short. */
const roundedDown = (amount: number, parts: number) => Math.floor(amount * parts + 1e-9) / parts;

export function passes({ stars = [1, 1, 1] }: Job, marks: { score: number; max: number }): boolean {
  return shareOf(marks) + 1e-9 >= stars[2];
}

/** The feedback is made of fixed words alone, so that no program can send a case out through it. */
export function testMarks(job: CaseJob, all: readonly Judged[]): TestMark[] {
  const worth = job.max / all.length;
  return Object.entries(job.tests).flatMap(([name, hint]) => {
    const own = all.filter(({ test }) => test === name);
    const marks = {
      score: roundedDown(worth * own.reduce((sum, { share }) => sum + share, 0), 100),
      max: roundedDown(worth * own.length, 100),
    };
    const lines = passes(job, marks) ? [] : (own.find(({ stopped }) => stopped)?.stopped ?? [`Hint: ${hint}`]);
    return own.length > 0 ? [{ name, ...marks, lines }] : [];
  });
}

/** Scores are whole, which bounds how many times a student can beat their own best. */
export function markOf(job: Job, tests: readonly TestMark[]): Mark {
  const sum = (field: "score" | "max") => tests.reduce((total, test) => total + test[field], 0);
  const max = Math.round(sum("max"));
  const score = roundedDown(max * shareOf({ score: sum("score"), max: sum("max") }), 1);
  const stars = (job.stars ?? USUAL_STARS).filter((share) => shareOf({ score, max }) + 1e-9 >= share).length;
  return { score, max, stars, tests };
}
