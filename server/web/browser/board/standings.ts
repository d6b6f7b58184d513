/** The leaders stay on the left. Everybody else takes a turn on the right. */
import type { Standing, StandingsList } from "../../../../shared/board.ts";
import { element, find, setShown, setText } from "../dom.ts";
import { columnsOf, linesOf, type Part } from "./pagination.ts";

const TURN_MS = 8000;
/** With no more lines than this, the card has room for the hen. */
const FEW_LINES = 6;

const hold = find("hold", HTMLButtonElement);
let columns: Part[][] = [];
let page = 0;

function rowOf({ rank, name, marks, score, detail }: Standing): HTMLElement {
  const notes = element("span", "marks", ...marks.map((mark) => element("span", "", mark)));
  const who = element("th", "", element("div", "", element("bdi", "name", name), notes));
  who.scope = "row";
  return element(
    "tr",
    "",
    element("td", "rank", element("span", `place-${rank}`, String(rank))),
    who,
    element("td", "score", score),
    element("td", detail.startsWith("-") ? "detail debt" : "detail", detail),
  );
}

function fill(id: string, column: readonly Part[]): void {
  const tables = column.map(({ game, caption, rows }) =>
    element("table", game, element("caption", "", caption), element("tbody", "", ...rows.map(rowOf))),
  );
  find(id, HTMLElement).replaceChildren(...tables);
}

function draw(): void {
  const [leaders = [], ...others] = columns;
  if (page >= others.length) page = 0;
  fill("leaders", leaders);
  fill("others", others[page] ?? []);
  setShown("pager", others.length > 1);
  setText("page", `${page + 1} of ${others.length}`);
  setShown(
    "aside",
    columns.every((column) => linesOf(column) <= FEW_LINES),
  );
  setText("remark", leaders.length === 0 ? "No scores yet. The hen can wait." : "Plenty of room at the top.");
}

function turn(): void {
  page += 1;
  draw();
}

export function showStandings(lists: readonly StandingsList[]): void {
  const next = columnsOf(lists);
  // Redrawing the same rows would lose a screen reader's place in them.
  if (next.length > 0 && JSON.stringify(next) === JSON.stringify(columns)) return;
  columns = next;
  draw();
}

function setHeld(held: boolean): void {
  hold.setAttribute("aria-pressed", String(held));
}

const isHeld = () => hold.getAttribute("aria-pressed") === "true";

hold.addEventListener("click", () => setHeld(!isHeld()));
find("next", HTMLButtonElement).addEventListener("click", turn);
setInterval(() => {
  if (!isHeld() && columns.length > 2) turn();
}, TURN_MS);
