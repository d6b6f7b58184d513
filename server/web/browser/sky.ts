import { find, setText } from "./dom.ts";

/** In the order that the town builds them. Each has a picture in static/works/, and a rule in base.css. */
const WORKS = ["bandstand", "pond", "library", "clock-tower"];

/** The top of both pages: the day and its countdown in words, and the sun `dayGone` of the way across. */
export function showSky(day: string, countdown: string, dayGone: number): void {
  setText("day", day);
  setText("countdown", countdown);
  find("sky").style.setProperty("--day", dayGone.toFixed(3));
}

export function showWorks(works: { finished: number } | undefined): void {
  const { classList } = find("sky");
  WORKS.forEach((work, i) => classList.toggle(work, i < (works?.finished ?? 0)));
}
