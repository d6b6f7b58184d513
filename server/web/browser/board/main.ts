/** The projector board. */
import type { Board } from "../../../../shared/board.ts";
import { askDeskForKey } from "../board-key.ts";
import { element, find, setShown, setText } from "../dom.ts";
import { showWorks } from "../sky.ts";
import { keep, recall } from "../tab-memory.ts";
import { showCalendar, stopCalendar } from "./calendar.ts";
import { showChart } from "./chart.ts";
import { Feed } from "./feed.ts";
import { showDebrief, showPodium } from "./finale.ts";
import { showInvitation } from "./invitation.ts";
import { showStandings } from "./standings.ts";

/** One night's digest. */
const NEWS_LINES = 5;
const NO_NEWS = "Nothing has happened. Our reporter is standing by.";

const codeField = find("code", HTMLInputElement);

/** The address bar is on the projector too, and the code may be the teacher key. */
function takeCodeFromAddress(): string | undefined {
  const code = new URLSearchParams(location.search).get("code");
  history.replaceState(null, "", location.pathname);
  return code || undefined;
}

function showNews(news: readonly string[]): void {
  const lines = news.length === 0 ? [NO_NEWS] : news.slice(-NEWS_LINES).reverse();
  const list = find("news", HTMLElement);
  if (list.textContent !== lines.join("")) list.replaceChildren(...lines.map((line) => element("li", "", line)));
}

function showBoard(board: Board, lanHost: string | null): void {
  setText("trouble", "");
  setShown("gate", false);
  setShown("board", true);
  document.title = `The board of ${board.world} · Zuckerville`;
  const rules = board.round ? [`${board.round.preset} rules`] : [];
  setText("summary", [board.world, ...rules, `${board.online} here`].join(" · "));
  const { finale } = board;
  setText("heading", finale?.isDebrief ? `Round ${finale.round}, the debrief` : board.heading);
  showCalendar(board);
  showWorks(board.works);
  // These two decide the layout, which the names are then fitted to.
  showInvitation(board, lanHost);
  showPodium(board);
  if (finale?.isDebrief && finale.days.length > 0) showDebrief(finale);
  else showStandings(board.lists);
  showChart(board);
  showNews(board.news);
  // The join code is on show anyway. The teacher key is never stored.
  keep("code", board.joinCode ?? undefined);
}

function showGate(reason: string): void {
  stopCalendar();
  keep("code", undefined);
  for (const id of ["trouble", "summary", "day", "countdown", "ending"]) setText(id, "");
  document.body.className = "";
  setShown("podium", false);
  setShown("board", false);
  setShown("gate", true);
  setText("gate-reason", reason);
  codeField.focus();
}

const feed = new Feed(takeCodeFromAddress() ?? recall("code"), {
  board: showBoard,
  locked: showGate,
  lost(reason) {
    stopCalendar();
    setText("trouble", reason);
  },
});

askDeskForKey((key) => feed.keepKey(key));

find("gate", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  setText("gate-reason", "Checking…");
  feed.unlock(codeField.value);
  codeField.value = "";
});
