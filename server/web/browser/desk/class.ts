/** The Class card: every student, live. */
import type { DeskStudent } from "../../../../shared/desk.ts";
import { button, element, find, redraw, setPressed, setShown, setText } from "../dom.ts";
import { keyedLink, rowHeading } from "./controls.ts";
import { seen } from "./seen.ts";
import { manage } from "./student.ts";

/** More rows than this make a tablet slow, and nobody scrolls through them. */
export const MOST_ROWS = 300;
const GROUPS = ["trouble", "playing", "idle", "asleep", "absent"] as const;
type Group = (typeof GROUPS)[number];

const search = find("search", HTMLInputElement);
const byName = new Intl.Collator(undefined, { numeric: true }).compare;
/** A row is made again only when its student changes, so that one being tapped stays under the finger. */
const rows = new WeakMap<DeskStudent, HTMLElement>();
let only: Group | undefined;

const isIn = (group: Group, { state, troubles }: DeskStudent) =>
  group === "trouble" ? troubles.length > 0 : state === group;
const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function fits(sought: string, who: Pick<DeskStudent, "name" | "fullName" | "studentId">): boolean {
  return sought === "" || folded(`${who.name} ${who.fullName} ${who.studentId}`).includes(folded(sought.trim()));
}

function rowOf(student: DeskStudent): HTMLElement {
  const { id, name, fullName, studentId, state, troubles, score } = student;
  const marks = (["bot", "muted", "banned"] as const).filter((mark) => student[mark]);
  const listed = studentId === fullName ? [] : [" ", element("span", "note", studentId)];
  const row = element(
    "tr",
    state,
    rowHeading(keyedLink(id, name, () => manage(id))),
    element("td", "", fullName, ...listed),
    element(
      "td",
      "",
      element("span", `state ${state}`, state),
      ...troubles.map((trouble) => element("span", "mark trouble", trouble)),
      ...marks.map((mark) => element("span", "mark", mark)),
    ),
    element("td", "figure", score),
  );
  rows.set(student, row);
  return row;
}

const chips = GROUPS.map((group) => {
  const chip = button("", `state ${group}`, () => {
    only = only === group ? undefined : group;
    showClass();
  });
  find("tally").append(chip);
  return { group, chip };
});

export function noteFor(all: number, matching: number): string {
  if (all === 0) return "Nobody yet. Import a class list, or open the board and let students sign up.";
  if (matching === 0) return "Nobody fits that.";
  if (matching > MOST_ROWS) return `These are the first ${MOST_ROWS} of ${matching}. Search for the others.`;
  return seen.desk.town?.isCut ? "This town has more students than the desk lists." : "";
}

export function showClass(): void {
  const all = [...seen.students.values()];
  for (const { group, chip } of chips) {
    const count = all.filter((student) => isIn(group, student)).length;
    chip.textContent = `${count} ${group === "trouble" ? "in trouble" : group}`;
    setPressed(chip, only === group);
  }
  const matching = all
    .filter((student) => !only || isIn(only, student))
    .filter((student) => fits(search.value, student))
    .sort((a, b) => byName(a.name, b.name));
  const shown = matching.slice(0, MOST_ROWS).map((student) => rows.get(student) ?? rowOf(student));
  redraw(find("students"), shown);
  setShown("class-list", matching.length > 0);
  setText("class-note", noteFor(all.length, matching.length));
}

search.addEventListener("input", showClass);
