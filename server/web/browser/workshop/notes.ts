/** What stands beside the code: a job's brief, and the last result. */
import type { FileJob, ListedJob, ProgramFault, TownEvent } from "../../../../shared/protocol.ts";
import { capitalized } from "../../../../shared/text.ts";
import { button, element, keyed } from "../dom.ts";
import { daysView } from "./days.ts";

const MOST_STARS = 3;
const FARMHAND = [
  "A function called day is given the town each dawn, and plays your games for you.",
  "Type town. or farm. to see what they hold.",
  "Try plays two weeks on a copy, and changes nothing. Put to work does it for real, each dawn.",
  "For a task with stars, look under Jobs.",
];

function starsView(stars: number): HTMLElement {
  const row = element("span", "stars", element("b", "", "★".repeat(stars)), "☆".repeat(MOST_STARS - stars));
  row.setAttribute("role", "img");
  row.setAttribute("aria-label", `${stars} of ${MOST_STARS} stars`);
  return row;
}

/** The town indents what must keep its columns, such as code and what was printed. */
export function linesView(lines: readonly string[]): HTMLElement[] {
  return lines.filter(Boolean).map((line) => {
    const verdict = /^Passed:/.test(line) ? "passed" : /^Not yet:/.test(line) ? "not-yet" : "";
    // A result's heading has the stars already.
    return element("p", /^[ |]/.test(line) ? "set" : verdict, line.replace(/^\[[*.]{3}\] /, ""));
  });
}

export function briefView(job: FileJob | undefined, isProgram: boolean): HTMLElement[] {
  if (job) return [element("h2", "", capitalized(job.name), starsView(job.stars)), ...linesView(job.brief)];
  if (isProgram) return [element("h2", "", "A farmhand"), ...linesView(FARMHAND)];
  return linesView(["This file is saved as you type. Anything that the town finds wrong in it is marked on its line."]);
}

/** A press on either language opens that job's file. */
export function jobsView(jobs: readonly ListedJob[], open: (file: string) => void): HTMLElement[] {
  return jobs.map(({ name, summary, stars, files }) => {
    const openers = files.map((file) => {
      const opener = button(file.endsWith(".py") ? "Python" : "JS", "", () => open(file));
      opener.setAttribute("aria-label", `${name} in ${opener.textContent}`);
      return keyed(file, opener);
    });
    return element(
      "div",
      "job",
      element("p", "", element("b", "", name), starsView(stars), element("br", ""), summary),
      ...openers,
    );
  });
}

export function faultView(fault: ProgramFault, goTo: (fault: ProgramFault) => void): HTMLElement {
  const place = [fault.file, fault.line && `line ${fault.line}`].filter(Boolean).join(", ");
  return element("p", "fault", place && button(place, "", () => goTo(fault)), fault.sentence);
}

export function resultView(result: TownEvent, goTo: (fault: ProgramFault) => void): HTMLElement[] {
  const { file, job, submitted, score, max, stars = 0, days = [], error, lines } = result;
  const title = job && score !== undefined ? `${submitted ? "Marked" : "Open cases"}: ${score} of ${max}` : file;
  // The days have their own view, so the lines that tell them are left out.
  const told = new Set(days.flatMap(({ printed }) => printed.map((line) => `| ${line}`.trim())));
  const rest = lines.filter((line) => days.length === 0 || !(/^\s*Day \d+, /.test(line) || told.has(line.trim())));
  return [
    ...(title ? [element("h2", "", title, submitted ? starsView(stars) : "")] : []),
    ...(error ? [faultView(error, goTo)] : []),
    ...(days.length > (error ? 1 : 0) || days[0]?.printed.length ? [daysView(days)] : []),
    ...linesView(rest.filter((line) => !(error && line.endsWith(error.sentence)))),
  ];
}
