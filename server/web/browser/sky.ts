import { find, setText } from "./dom.ts";

/** The top of both pages: the day and its countdown in words, and the sun `dayGone` of the way across. */
export function showSky(day: string, countdown: string, dayGone: number): void {
  setText("day", day);
  setText("countdown", countdown);
  find("sky", HTMLElement).style.setProperty("--day", dayGone.toFixed(3));
}
