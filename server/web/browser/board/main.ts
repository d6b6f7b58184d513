/** The projector board. */
import type { Board } from "../../../../shared/board.ts";
import { askDeskForKey } from "../board-key.ts";
import { element, find, onSubmit, redraw, setShown, setText } from "../dom.ts";
import { ignoreDoublePresses } from "../presses.ts";
import { showWorks } from "../sky.ts";
import { keep, recall } from "../tab-memory.ts";
import { showCalendar, stopCalendar } from "./calendar.ts";
import { showChart } from "./chart.ts";
import { Feed } from "./feed.ts";
import { showDebrief, showPodium } from "./finale.ts";
import { showInvitation } from "./invitation.ts";
import { showRace } from "./race.ts";
import { showStandings } from "./standings.ts";

/** One night's digest. */
const NEWS_LINES = 5;
const LARGE_PRINT_CHARS = 160;
const NO_NEWS = "Nothing has happened. Our reporter is standing by.";

const codeField = find("code", HTMLInputElement);

/** The address bar is on the projector too, and the code may be the teacher key. */
function takeCodeFromAddress(): string | undefined {
  const code = new URLSearchParams(location.search).get("code");
  history.replaceState(null, "", location.pathname);
  return code || undefined;
}

function showNews({ news, announcements }: Board): void {
  const items = (lines: readonly string[]) => lines.map((line) => element("li", "", line)).reverse();
  redraw(find("news"), items(news.length === 0 ? [NO_NEWS] : news.slice(-NEWS_LINES)));
  const band = find("announcements");
  redraw(band, items(announcements));
  band.classList.toggle("long", announcements.join("").length > LARGE_PRINT_CHARS);
}

function showScores(board: Board): void {
  const { finale } = board;
  if (finale?.isDebrief && finale.days.length > 0) showDebrief(finale);
  else showStandings(board.lists);
  showChart(board);
}

function showBoard(board: Board, lanHost: string | null): void {
  setText("trouble", "");
  setShown("gate", false);
  setShown("board", !board.race);
  document.title = `The board of ${board.world} · Zuckerville`;
  const rules = board.round ? [`${board.round.preset} rules`] : [];
  setText("summary", [board.world, ...rules, `${board.online} here`].join(" · "));
  const { finale } = board;
  setText("heading", finale?.isDebrief ? `Round ${finale.round}, the debrief` : board.heading);
  showCalendar(board);
  showWorks(board.works);
  // These three decide the layout, which the names are then fitted to.
  showNews(board);
  showInvitation(board, lanHost);
  showPodium(board);
  showRace(board.race);
  if (!board.race) showScores(board);
  // The join code is on show anyway. The teacher key is never stored.
  keep("code", board.joinCode ?? undefined);
}

function showGate(reason: string): void {
  stopCalendar();
  keep("code", undefined);
  for (const id of ["trouble", "summary", "day", "countdown", "ending"]) setText(id, "");
  document.body.className = "";
  setShown("podium", false);
  setText("announcements", "");
  setShown("board", false);
  showRace(undefined);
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

ignoreDoublePresses();
onSubmit(find("gate", HTMLFormElement), () => {
  setText("gate-reason", "Checking…");
  feed.unlock(codeField.value);
  codeField.value = "";
});
