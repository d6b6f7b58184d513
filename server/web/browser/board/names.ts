/** Two names may differ in their last letter, so none is ever cut short. A long one gets smaller, and then wraps. */
import { find } from "../dom.ts";

/** Any smaller, and two lines are easier to read than one. */
const SMALLEST_LINE = 0.72;

export function fitNames(): void {
  const names = [...document.querySelectorAll<HTMLElement>(".name")];
  for (const name of names) {
    name.classList.remove("wrapped");
    name.style.fontSize = "";
  }
  // All are measured before any is changed, so that the page is laid out once.
  const shares = names.map((name) => (name.scrollWidth > name.clientWidth ? name.clientWidth / name.scrollWidth : 1));
  names.forEach((name, i) => {
    const share = shares[i] ?? 1;
    if (share === 1) return;
    const wraps = share < SMALLEST_LINE;
    name.classList.toggle("wrapped", wraps);
    name.style.fontSize = `${wraps ? Math.min(SMALLEST_LINE, 1.7 * share) : 0.97 * share}em`;
  });
}

const card = find("standings");
new ResizeObserver(([entry]) => {
  card.style.setProperty("--room", `${entry?.contentRect.height}px`);
  fitNames();
}).observe(card);
