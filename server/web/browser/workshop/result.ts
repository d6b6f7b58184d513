/** The result of a try or a submission: the town's own lines, with a chart for the days and a button for what is next. */
import type { ProgramFault, TownEvent } from "../../../../shared/protocol.ts";
import { capitalized } from "../../../../shared/text.ts";
import { button, element } from "../dom.ts";
import { daysView } from "./days.ts";
import { linesView, starsView } from "./notes.ts";

interface ResultListener {
  readonly goTo: (fault: ProgramFault) => void;
  readonly send: (line: string) => void;
  readonly openJob: (name: string) => void;
}

export function faultView(fault: ProgramFault, goTo: ResultListener["goTo"]): HTMLElement {
  const place = [fault.file, fault.line && `line ${fault.line}`].filter(Boolean).join(", ");
  return element("p", "fault", place && button(place, "", () => goTo(fault)), fault.sentence);
}

/** The chart stands where the days were told, which is under the case that they belong to. */
function bodyView(lines: readonly string[], { days = [] }: TownEvent): HTMLElement[] {
  const isDay = (line: string) => /^ *Day \d+, /.test(line);
  const from = lines.findIndex(isDay);
  if (days.length === 0 || from < 0) return linesView(lines);
  const to = lines.findIndex((line, i) => i > from && !isDay(line) && !/^ *\|/.test(line));
  return [...linesView(lines.slice(0, from)), daysView(days), ...linesView(to < 0 ? [] : lines.slice(to))];
}

/** The last sentence says what to type, and a phone has no line in sight to type it on. */
function endingView(line: string, listener: ResultListener): HTMLElement[] {
  const [, said = "", lead = "", verb, subject = ""] = /^(.*?)([^.]*)\btype: (\w+) (.+)$/i.exec(line) ?? [];
  if (verb === "edit") return linesView([said]);
  if (verb === "job") {
    return [...linesView([said]), button(`Next job: ${subject}`, "main", () => listener.openJob(subject))];
  }
  if (verb !== "submit" && verb !== "farmhand") return linesView([line]);
  const command = `${verb} ${subject}`;
  return [...linesView([`${said}${lead}press:`]), button(command, "command", () => listener.send(command))];
}

export function resultView(result: TownEvent, listener: ResultListener): HTMLElement[] {
  const { file, job, submitted, score, max, stars = 0, error, lines } = result;
  const title = job && score !== undefined ? `${capitalized(job)}: ${score} of ${max}` : file;
  const told = lines.filter((line) => !(error && line.endsWith(error.sentence)) && !/^\[[*.]{3}\] /.test(line));
  return [
    ...(title ? [element("h2", "", title, submitted ? starsView(stars) : "")] : []),
    ...(error ? [faultView(error, listener.goTo)] : []),
    ...bodyView(told.slice(0, -1), result),
    ...told.slice(-1).flatMap((line) => endingView(line, listener)),
  ];
}
