/** One press does one thing. A double click or tap is one press, whatever the first half has put under the pointer. */

const DOUBLE_MS = 500;
const DOUBLE_PX = 30;

/** Covers every control of the page, except those inside `data-repeats`, which are meant to be pressed quickly. */
export function ignoreDoublePresses(): void {
  let last: MouseEvent | undefined;
  const isSecondHalf = ({ timeStamp, clientX, clientY }: MouseEvent) =>
    last !== undefined &&
    timeStamp - last.timeStamp < DOUBLE_MS &&
    Math.hypot(clientX - last.clientX, clientY - last.clientY) < DOUBLE_PX;

  function onClick(event: MouseEvent): void {
    if (!event.isTrusted || !(event.target instanceof Element)) return;
    const control = event.target.closest("button, a, [type=checkbox]");
    // Enter in a field clicks its form's button, with no pointer and so no count.
    const pressed = event.detail === 0 ? document.activeElement : control;
    if (!control || pressed?.closest("[data-repeats]")) return;
    if (isSecondHalf(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = event;
    }
  }

  function onKey(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") last = undefined;
    else if (event.repeat && event.key === "Enter") event.preventDefault();
  }

  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
  addEventListener("beforeinput", () => (last = undefined), true);
}
