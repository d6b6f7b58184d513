/** Jobs, marks and stars in words. */
import { counted, inWords, listed } from "../../../../shared/text.ts";
import type { TestMark } from "../../../../shared/workshop/cases.ts";
import { camelCase } from "../../../../shared/workshop/names.ts";
import type { WorldReader } from "../../core/module.ts";
import { briefLines, editionFor, jobsOf, progressOf } from "../../commons/jobs/work.ts";
import type { Job } from "../../commons/slots/jobs.ts";
import { printedLines } from "../farmhand/words.ts";
import { passes, USUAL_STARS } from "./cases.ts";

const MOST_FEEDBACK = 30;

export const starsDrawn = (stars: number) => `[${"*".repeat(stars).padEnd(3, ".")}]`;

export const starsInWords = (stars: number) =>
  stars === 0 ? "no stars yet" : `${inWords(stars)} star${stars === 1 ? "" : "s"}`;

export const scoresForStars = ({ stars, max }: Job) =>
  (stars ?? USUAL_STARS).map((share) => Math.ceil(share * max - 1e-9));

/** A brief is written for Python. */
function forJavaScript(line: string, { name }: Job): string {
  return line.replaceAll(/\b[a-z]+(_[a-z]+)+\b/g, camelCase).replaceAll(`${name}.py`, `${name}.js`);
}

/** In the language of `file`. */
export function briefFor(reader: WorldReader, id: number, job: Job, file: string): string[] {
  const brief = briefLines(job, editionFor(reader, job, id));
  return [
    ...(file.endsWith(".js") ? brief.map((line) => forJavaScript(line, job)) : brief),
    "",
    `Stars are at ${listed(scoresForStars(job).map(String))} out of ${job.max}.`,
  ];
}

/** The easiest that still has stars to give, of those that `suits`. */
export function nextJob(reader: WorldReader, id: number, suits = (_job: Job) => true): Job | undefined {
  return jobsOf(reader.blueprint).find((job) => suits(job) && progressOf(reader, id, job.name)?.best?.stars !== 3);
}

/** Feedback on open cases may quote the program. */
export function safeTests(tests: readonly TestMark[]): TestMark[] {
  return tests.map((test) => ({ ...test, lines: printedLines(test.lines.join("\n"), MOST_FEEDBACK) }));
}

export const verdict = (isRight: boolean) => (isRight ? "Passed" : "Not yet");

/** With no figures, which a program could bend to spell out a hidden case. */
export function testLines(job: Job, tests: readonly TestMark[]): string[] {
  return tests.flatMap((test, i) => {
    const heading = `${verdict(passes(job, test))}: ${test.name}`;
    const isRepeat = test.lines.length > 0 && test.lines.join() === tests[i - 1]?.lines.join();
    return isRepeat ? [`${heading}, as above`] : [heading, ...test.lines.map((line) => `  ${line}`)];
  });
}

export const totalStars = (stars: number, reader: WorldReader) =>
  `${stars} of ${counted(3 * jobsOf(reader.blueprint).length, "star")}`;
