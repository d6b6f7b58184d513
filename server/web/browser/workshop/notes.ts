/** What stands beside the code: a job's brief, and the list of jobs. */
import type { FileJob, ListedJob } from "../../../../shared/protocol.ts";
import { capitalized } from "../../../../shared/text.ts";
import { button, element, keyed, withAttributes } from "../dom.ts";

const MOST_STARS = 3;
const FARMHAND = [
  "A function called day is given the town each dawn, and plays your games for you.",
  "Type town. or farm. to see what they hold.",
  "Try plays two weeks on a copy, and changes nothing. Put to work does it for real, each dawn.",
  "For a task with stars, look under Jobs.",
];

const TOWN_FILE = [
  "What you write here is built as you type. A mistake is marked on its line, and the last good version stays up.",
  "Start a field's name to have it completed. A verb may have needs, otherwise, say, give, take, set and go.",
  "For a large example, with a quest and a script, type: edit mill.yaml",
];
const SCRIPT = [
  "A function called on is given the visit, whenever somebody types a line that names its thing.",
  "Type visit. to see what it holds.",
  "To try it, go to the thing and type: use THING",
];

export type FileKind = "program" | "script" | "town file" | "other";

export function starsView(stars: number): HTMLElement {
  const row = element("span", "stars", element("b", "", "★".repeat(stars)), "☆".repeat(MOST_STARS - stars));
  return withAttributes(row, { role: "img", "aria-label": `${stars} of ${MOST_STARS} stars` });
}

function lookOf(line: string): string {
  // The town indents what must keep its columns, such as code and what was printed.
  if (/^[ |]/.test(line)) return "set";
  const [isScore, score, max] = /^([\d.]+)\/([\d.]+) {2}/.exec(line) ?? [];
  if (isScore) return score === max ? "passed" : "not-yet";
  return line.startsWith("Passed:") ? "passed" : line.startsWith("Not yet:") ? "not-yet" : "";
}

export function linesView(lines: readonly string[]): HTMLElement[] {
  return lines.filter(Boolean).map((line) => {
    const view = element("p", lookOf(line), line);
    view.style.setProperty("--indent", String(line.length - line.trimStart().length));
    return view;
  });
}

export function briefView(job: FileJob | undefined, kind: FileKind): HTMLElement[] {
  const help = kind === "town file" ? linesView(TOWN_FILE) : [];
  if (job) return [element("h2", "", capitalized(job.name), starsView(job.stars)), ...linesView(job.brief), ...help];
  if (kind === "script") return [element("h2", "", "A script"), ...linesView(SCRIPT)];
  if (kind === "town file") return [element("h2", "", "Building"), ...help];
  if (kind === "program") return [element("h2", "", "A farmhand"), ...linesView(FARMHAND)];
  return linesView(["This file is saved as you type."]);
}

/** A press on either language opens that job's file. */
export function jobsView(jobs: readonly ListedJob[], open: (file: string) => void): HTMLElement[] {
  return jobs.map(({ name, summary, stars, files }) => {
    const openers = files.map((file) => {
      const opener = button(file.endsWith(".py") ? "Python" : file.endsWith(".js") ? "JS" : "YAML", "", () =>
        open(file),
      );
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
