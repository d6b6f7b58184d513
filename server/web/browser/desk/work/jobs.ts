/** The Set work card: how the class stands on each job that is set, and the jobs that could be. */
import type { WorkCell, WorkPlan } from "../../../../../shared/setwork.ts";
import { counted } from "../../../../../shared/text.ts";
import { element, find, redraw, setShown, setText } from "../../dom.ts";
import { keyedLink } from "../controls.ts";
import { sayingWhy } from "../dialog.ts";
import { openAlike } from "./alike.ts";
import { openJob } from "./job.ts";
import { alikeIn, known } from "./known.ts";

export const STATES = ["done", "trying", "stuck", "not started"] as const;
export const classOf = (state: WorkCell["state"]) => state.replace(" ", "-");

function hardestTest(cells: readonly WorkCell[]): HTMLElement[] {
  const failures = new Map<string, number>();
  for (const test of cells.flatMap(({ failed }) => failed)) failures.set(test, (failures.get(test) ?? 0) + 1);
  const [hardest] = [...failures].sort(([, a], [, b]) => b - a);
  if (!hardest) return [];
  return [element("p", "", "Failed most: ", element("b", "", hardest[0]), `, by ${counted(hardest[1], "student")}.`)];
}

function setJob({ job, due, distance, latePercent }: WorkPlan["set"][number]): HTMLElement {
  const cells = known.rows.flatMap((row) => row.cells[job] ?? []);
  const counts = STATES.map((state) => ({ state, count: cells.filter((cell) => cell.state === state).length }));
  const some = counts.filter(({ count }) => count > 0);
  const shares = some.map(({ state, count }) => {
    const share = element("span", classOf(state));
    share.style.flexGrow = String(count);
    return share;
  });
  const name = keyedLink(job, job, () => sayingWhy(openJob(job)));
  const alike = alikeIn(job).flat().length;
  const compare = keyedLink(`alike ${job}`, `${alike} alike files`, () => sayingWhy(openAlike(job)));
  return element(
    "li",
    "",
    element("div", "row apart", name, element("span", "note", `due ${distance}`)),
    element("p", "note", due, latePercent > 0 ? `, then ${latePercent}% a day` : ""),
    element("div", "bar", ...shares),
    element(
      "div",
      "row counts",
      ...some.map(({ state, count }) => element("span", `state ${classOf(state)}`, `${count} ${state}`)),
    ),
    ...hardestTest(cells),
    ...(alike > 0 ? [compare] : []),
  );
}

function otherJob({ name, summary, teaches }: WorkPlan["jobs"][number]): HTMLElement {
  const open = keyedLink(name, name, () => sayingWhy(openJob(name)));
  return element("li", "", open, element("span", "", summary, " ", element("span", "mark", teaches)));
}

export function showJobs({ zone, set, jobs }: WorkPlan): void {
  setText("zone", `Times are in ${zone ?? "UTC"}.`);
  // What is still to come is what a teacher is watching.
  const [coming, past] = [set.filter(({ isPast }) => !isPast), set.filter(({ isPast }) => isPast)];
  redraw(find("set-jobs"), [...coming, ...past.reverse()].map(setJob));
  const others = jobs.filter(({ name }) => !set.some(({ job }) => job === name));
  redraw(find("other-jobs"), others.map(otherJob));
  setShown("other-jobs-title", others.length > 0);
}
