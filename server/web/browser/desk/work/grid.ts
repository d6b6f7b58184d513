/** The Marks card: a row for each student, and a column for each job that is set. */
import type { WorkCell, WorkRow } from "../../../../../shared/setwork.ts";
import { counted } from "../../../../../shared/text.ts";
import { button, element, find, keyed, redraw, setPressed, setShown, setText } from "../../dom.ts";
import { fits, MOST_ROWS, noteFor } from "../class.ts";
import { rowHeading } from "../controls.ts";
import { sayingWhy } from "../dialog.ts";
import { classOf, STATES } from "./jobs.ts";
import { known } from "./known.ts";
import { openStudent } from "./student.ts";

const search = find("work-search", HTMLInputElement);
let only: WorkCell["state"] | undefined;

const hasSome = (state: WorkCell["state"], { cells }: WorkRow) =>
  Object.values(cells).some((cell) => cell.state === state);

function cellOf({ id, name, cells }: WorkRow, job: string): HTMLElement {
  const cell = cells[job];
  if (!cell) return element("td", "");
  const { state, mark, daysLate, isOverridden, isExtended, hasNote, unmarked } = cell;
  const tags = [
    daysLate && `${counted(daysLate, "day")} late`,
    isExtended && "longer",
    isOverridden && "your mark",
    hasNote && "note",
    unmarked && "marking",
  ].filter((tag) => typeof tag === "string");
  const open = button("", `cell ${classOf(state)}`, () => sayingWhy(openStudent(id, job)));
  open.append(
    element("span", "for-screen-readers", `${name}, ${job}: `),
    element("span", "state", state),
    ...(tags.length > 0 ? [" ", element("span", "tags", tags.join(", "))] : []),
    ...(mark === null ? [] : [" ", element("b", "", String(mark))]),
  );
  return element("td", "", keyed(`${id} ${job}`, open));
}

function columnHeading(...children: (Node | string)[]): HTMLElement {
  return Object.assign(element("th", "", ...children), { scope: "col" });
}

const chips = STATES.map((state) => {
  const chip = button(state, `state ${classOf(state)}`, () => {
    only = only === state ? undefined : state;
    showGrid();
  });
  find("work-tally").append(chip);
  return { state, chip };
});

export function showGrid(): void {
  const { rows, plan } = known;
  const set = plan?.set ?? [];
  for (const { state, chip } of chips) setPressed(chip, only === state);
  const matching = rows.filter((row) => (!only || hasSome(only, row)) && fits(search.value, row));
  redraw(find("grid-jobs"), [
    columnHeading("Student"),
    ...set.map(({ job, max }) => columnHeading(job, " ", element("span", "note", `of ${max}`))),
  ]);
  const lines = matching.slice(0, MOST_ROWS).map((row) => {
    const player = row.fullName && row.fullName !== row.name ? [" ", element("span", "note", row.name)] : [];
    return element(
      "tr",
      "",
      rowHeading(row.fullName || row.name, ...player),
      ...set.map(({ job }) => cellOf(row, job)),
    );
  });
  redraw(find("grid-rows"), lines);
  for (const id of ["work-tally", "work-search", "marks-out"]) setShown(id, set.length > 0);
  setShown("grid", set.length > 0 && matching.length > 0);
  const nothing = "Nothing is set yet. Once a job is, you see here who has started, who is stuck and who is done.";
  setText("grid-note", set.length > 0 ? noteFor(rows.length, matching.length) : nothing);
  const unmarked = rows.flatMap(({ cells }) => Object.values(cells)).reduce((sum, cell) => sum + cell.unmarked, 0);
  setText("unmarked", unmarked > 0 ? `${counted(unmarked, "submission")} still to be marked.` : "");
}

search.addEventListener("input", showGrid);
