/** How the desk hands the teacher key to a board that it opens. The key goes from window to window, and in no address. */

const ASKING = "The board asks for the key.";

/** Opens the board, and answers it each time that it loads. Call it from a click, or the browser blocks the window. */
export function openBoard(address: string, key: () => string | undefined): void {
  const board = window.open(address, "_blank");
  addEventListener("message", ({ source, origin, data }) => {
    if (source === board && origin === location.origin && data === ASKING) board?.postMessage(key(), origin);
  });
}

/** Calls back if this page was opened by a desk, which has the key. */
export function askDeskForKey(use: (key: string) => void): void {
  const desk = window.opener as Window | null;
  if (!desk) return;
  addEventListener("message", ({ source, origin, data }) => {
    if (source === desk && origin === location.origin && typeof data === "string") use(data);
  });
  desk.postMessage(ASKING, location.origin);
}
