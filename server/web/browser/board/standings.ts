/** The leaders stay on the left. Everybody else takes a turn on the right. */
import type { Standing, StandingsList } from "../../../../shared/board.ts";
import { element, find, setShown, setText } from "../dom.ts";
import { fitNames } from "./names.ts";
import { showPages } from "./pager.ts";
import { columnLines, columnsOf, linesOf, type Part } from "./pagination.ts";

/** With no more lines than this, the card has room for the hen. */
const FEW_LINES = 6;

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
  find(id).replaceChildren(...tables);
}

export function showStandings(lists: readonly StandingsList[]): void {
  const columns = columnsOf(lists);
  const [leaders = [], ...others] = columns;
  showPages(columns, others.length, (page) => {
    find("columns").style.setProperty("--lines", String(columnLines(lists)));
    fill("leaders", leaders);
    fill("others", others[page] ?? []);
    setShown(
      "aside",
      columns.every((column) => linesOf(column) <= FEW_LINES),
    );
    setText("remark", leaders.length === 0 ? "No scores yet. The hen can wait." : "Plenty of room at the top.");
    fitNames();
  });
}
