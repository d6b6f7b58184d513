/** The end of a round: night falls on the sky, and a podium stands in it. The debrief is par's days beside the class's. */
import type { Board, Finale, Standing } from "../../../../shared/board.ts";
import { weekdayOf } from "../../../../shared/calendar.ts";
import { dollars } from "../../../../shared/money.ts";
import { element, find, setShown, setText } from "../dom.ts";
import { fitNames } from "./names.ts";
import { showPages } from "./pager.ts";

const DAYS_ON_A_PAGE = 15;

type Placed = Omit<Standing, "marks">;

let shownPodium = "";

function step(rank: number, rows: readonly Placed[]): HTMLElement[] {
  const [first, ...tied] = rows.filter((row) => row.rank === rank);
  if (!first) return [];
  const others = tied.length === 1 ? `and ${tied[0]?.name}` : `and ${tied.length} more`;
  return [
    element(
      "li",
      `step-${rank}`,
      element("bdi", "name", first.name),
      ...(tied.length > 0 ? [element("bdi", "tied", others)] : []),
      element("div", "", element("b", "", String(rank)), ` ${first.score} `, element("span", "", first.detail)),
    ),
  ];
}

export const podiumSteps = (rows: readonly Placed[]) => [1, 2, 3].flatMap((rank) => step(rank, rows));

export function showPodium({ clock, finale, lists, race, round }: Board): void {
  const isShown = !!finale && !finale.isDebrief && !race;
  document.body.classList.toggle("finale", isShown);
  document.body.classList.toggle("debrief", !!finale?.isDebrief);
  setText("ending", isShown ? `Round ${finale.round} is over` : "");
  setShown("countdown", !isShown || !!round || clock.paused);
  document.body.classList.toggle("paused", clock.paused);
  const rows = isShown ? (lists[0]?.rows.filter(({ rank }) => rank <= 3) ?? []) : [];
  setShown("podium", rows.length > 0);
  if (JSON.stringify(rows) === shownPodium) return;
  shownPodium = JSON.stringify(rows);
  find("podium").replaceChildren(...podiumSteps(rows));
  fitNames();
}

function dayTable({ days, game }: Finale, from: number): HTMLElement {
  const worst = Math.max(1, ...days.map(({ costliestFor }) => costliestFor));
  const hasCosts = game === "farm";
  const headings = ["Day", "Par's move", "Par", "Median", ...(hasCosts ? ["Worst day for"] : [])];
  const rows = days
    .slice(from, from + DAYS_ON_A_PAGE)
    .map(({ move, parCents, medianCents, costliestFor }, i) =>
      element(
        "tr",
        costliestFor === worst ? "worst" : "",
        element("td", "", `${from + i + 1} ${weekdayOf(from + i + 1).slice(0, 3)}`),
        element("td", "move", element("div", "name", move)),
        element("td", "detail", dollars(parCents)),
        element("td", "", medianCents === null ? "" : dollars(medianCents)),
        ...(hasCosts ? [element("td", "", costliestFor > 0 ? String(costliestFor) : "")] : []),
      ),
    );
  const head = element("tr", "", ...headings.map((heading) => element("th", "", heading)));
  return element("table", "plan", element("thead", "", head), element("tbody", "", ...rows));
}

/** For a round that has a par. */
export function showDebrief(finale: Finale): void {
  showPages(finale.days, Math.ceil(finale.days.length / DAYS_ON_A_PAGE), (page) => {
    find("columns").style.setProperty(
      "--lines",
      String(Math.min(DAYS_ON_A_PAGE, Math.max(finale.days.length, 10)) + 1),
    );
    find("leaders").replaceChildren(dayTable(finale, page * DAYS_ON_A_PAGE));
    find("others").replaceChildren();
    setShown("aside", false);
    fitNames();
  });
}
