/** Turns the pages of whatever the big card shows. */
import { find, isPressed, onPress, setPressed, setShown, setText } from "../dom.ts";

const TURN_MS = 8000;
/** With many pages, each gets less time, so that a name comes round again in about a minute. */
const QUICKEST_TURN_MS = 5000;
const LAP_MS = 60_000;

const hold = find("hold", HTMLButtonElement);
let pages = 0;
let page = 0;
let shownKey = "";
let drawPage = (_page: number) => {};

function draw(): void {
  if (page >= pages) page = 0;
  setShown("pager", pages > 1);
  setText("page", `${page + 1} of ${pages}`);
  drawPage(page);
}

function turn(): void {
  page += 1;
  draw();
}

/** Draws nothing while `content` stays the same, since that would lose a screen reader's place. */
export function showPages(content: unknown, count: number, drawOne: (page: number) => void): void {
  const key = JSON.stringify(content);
  if (key === shownKey) return;
  [shownKey, pages, drawPage] = [key, count, drawOne];
  draw();
}

function keepTurning(): void {
  setTimeout(
    () => {
      if (!isPressed(hold) && pages > 1) turn();
      keepTurning();
    },
    Math.max(QUICKEST_TURN_MS, Math.min(TURN_MS, LAP_MS / pages)),
  );
}

hold.addEventListener("click", () => setPressed(hold, !isPressed(hold)));
onPress("next", turn);
keepTurning();
