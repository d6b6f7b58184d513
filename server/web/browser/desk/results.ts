/** The Results card: any round's standings and debrief, and what the projector shows. */
import type { Standing, StandingsList } from "../../../../shared/board.ts";
import type { Desk, DeskResults } from "../../../../shared/desk.ts";
import { openBoard } from "../board-key.ts";
import { element, find, onPress, redraw, setShown, setText } from "../dom.ts";
import { keep } from "../tab-memory.ts";
import { act, ask } from "./commands.ts";
import { keyedLink, rowHeading, scrollable, setOptions } from "./controls.ts";
import { showDialog } from "./dialog.ts";
import { makeupTables } from "./makeups.ts";
import { besideDesk, seen } from "./seen.ts";

const watched = find("watched", HTMLSelectElement);
let shownStage = "";

async function showDebrief(name: string): Promise<void> {
  const round = seen.desk.results?.round;
  const line = `debrief ${name} round ${round}`;
  const lines = await ask(line);
  if (!lines) return;
  const text = scrollable(element("pre", "", lines.join("\n")));
  // Par, and the day that cost most, may still be being worked out.
  const asking = setInterval(() => {
    void seen.link?.run(line).then((answer) => {
      const fresh = answer.lines.join("\n");
      if (answer.ok && fresh !== text.textContent) text.textContent = fresh;
    });
  }, 2000);
  await showDialog(`${name} in round ${round}`, [text]);
  clearInterval(asking);
}

function rowOf({ rank, name, score, detail, marks }: Standing, { hasDebrief }: DeskResults): HTMLElement {
  const who = hasDebrief ? keyedLink(name, name, () => showDebrief(name)) : name;
  return element(
    "tr",
    "",
    element("td", "rank", element("span", `place-${rank}`, String(rank))),
    rowHeading(who, ...marks.map((mark) => element("span", "mark", mark))),
    ...[score, detail].filter(Boolean).map((figure) => element("td", "figure", figure)),
  );
}

function tableOf({ title, rows, total }: StandingsList, results: DeskResults): HTMLElement {
  const caption = element(
    "caption",
    "",
    total > rows.length ? `${title}, the first ${rows.length} of ${total}` : title,
  );
  return element("table", "", caption, element("tbody", "", ...rows.map((row) => rowOf(row, results))));
}

export function showResults({ calendar, results, tournament, town }: Desk): void {
  const { roundsStarted, oldestKeptRound, projector } = town;
  const earlier = Array.from({ length: roundsStarted - oldestKeptRound }, (_, i) => roundsStarted - 1 - i);
  setOptions(watched, [
    ["latest", roundsStarted > 0 ? `Round ${roundsStarted}, the latest` : "No round yet"],
    ...earlier.map((round) => [String(round), `Round ${round}`] as const),
    ["all", "All time"],
  ]);
  // Like the board, the card and its downloads go back to the latest round whenever one starts or ends.
  const stage = `${roundsStarted} ${calendar.round ? "running" : "over"}`;
  if (stage !== shownStage && watched.value !== "latest") {
    watched.value = "latest";
    watch();
  }
  shownStage = stage;
  const tables = results.lists.filter(({ total }) => total > 0).map((list) => tableOf(list, results));
  tables.push(...makeupTables(results));
  redraw(find("lists"), tables.length > 0 ? tables : [element("p", "note", "Nobody has scored yet.")]);
  setText("par", results.hasDebrief ? `${results.par} Press a name for their debrief.` : "");
  setShown("project-debrief", results.hasDebrief);
  const scope = projector.round === null ? "all time" : `round ${projector.round}`;
  const shown = tournament.isShown ? "the tournament" : `${scope}${projector.isDebrief ? ", debrief" : ""}`;
  setText("projector", `On the projector: ${shown}`);
}

/** A new socket starts at the latest round, so this is also sent after each reconnection. */
export function watch(): void {
  const { value } = watched;
  seen.link?.send({ watch: value === "all" ? value : Number(value) || "latest" });
}

function project(): Promise<boolean> {
  const { value } = watched;
  return act(value === "all" || value === "latest" ? `board ${value}` : `board round ${value}`);
}

function openProjector(): void {
  // A new tab starts with a copy of this one's memory, and the projector's must not be able to open the desk.
  keep("key", undefined);
  openBoard(besideDesk("board"), () => seen.link?.key);
  keep("key", seen.link?.key);
}

watched.addEventListener("change", watch);
onPress("project", project);
onPress("project-debrief", () => act(`board debrief ${seen.desk.results?.round}`));
for (const id of ["open-board", "open-race"]) onPress(id, openProjector);
