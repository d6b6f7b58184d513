/** Everything that has been said, as far back as a phone can comfortably hold. */
import { element, find } from "../dom.ts";

const KEPT_LINES = 2000;
/** A reader this close to the end still counts as following along. */
const NEAR_END_PX = 40;

/** The kinds that play.css gives a look. Any other is plain, whatever else on the page has a class of its name. */
const STYLED_KINDS = new Set(
  `reply refusal warning goodbye harvest morning notice talk trade news announcement round presence clock
   chatter ribbon errand farmhand verbatim`.split(/\s+/),
);

const log = find("log");
const latest = find("latest", HTMLButtonElement);
const greeting = find("greeting");
let lineCount = 0;
let following = true;

function follow(): void {
  following = true;
  latest.hidden = true;
  log.scrollTop = log.scrollHeight;
}

function append(kind: string, lines: HTMLElement[]): void {
  log.append(element("div", kind, ...lines));
  lineCount += lines.length;
  while (lineCount > KEPT_LINES && log.firstElementChild) {
    lineCount -= log.firstElementChild.querySelectorAll("p").length;
    log.firstElementChild.remove();
  }
  if (following) follow();
  else latest.hidden = false;
}

function lineOf(text: string): HTMLElement {
  const line = element("p", "", text);
  const lastColumn = /^ .* {2}(?=\S)/.exec(text)?.[0].length;
  if (lastColumn !== undefined) {
    line.className = "row";
    line.style.setProperty("--hang", `${lastColumn}ch`);
  }
  return line;
}

/** `kind` picks the colour: an event's kind, "reply" or "refusal". */
export function print(kind: string, lines: readonly string[]): void {
  if (lines.length > 0) append(STYLED_KINDS.has(kind) ? kind : "", lines.map(lineOf));
}

export function clearScrollback(): void {
  log.replaceChildren(greeting);
  lineCount = 0;
  follow();
}

export function echo(prompt: string, typed: string): void {
  following = true;
  append("typed", [element("p", "", prompt, element("b", "", typed))]);
}

let lastTop = 0;
log.addEventListener("scroll", () => {
  const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_END_PX;
  // Only moving up means that the reader has left. The end also moves away when the log shrinks.
  if (atEnd || log.scrollTop < lastTop) following = atEnd;
  if (atEnd) latest.hidden = true;
  lastTop = log.scrollTop;
});
latest.addEventListener("click", follow);
new ResizeObserver(() => {
  if (following) follow();
}).observe(log);

/** Page Up and Page Down work without leaving the line being typed. */
export function turnPage(direction: 1 | -1): void {
  log.scrollBy({ top: direction * log.clientHeight * 0.9 });
}
