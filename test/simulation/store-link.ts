/** A call's journey: when each copy of it reaches the store, and when the caller hears or gives up. */
export const SMOOTH = { arrivalsMs: [1], replyMs: 1, timeoutMs: 3000 };
export const REFUSED = { arrivalsMs: [], timeoutMs: 1 };
export const HUNG = { ...SMOOTH, arrivalsMs: [] };
export const REPLY_LOST = { ...SMOOTH, replyMs: Infinity };

/** The `WorldStore` that one process sees. `journeyOf(method)` says how each call fares. */
export function linkTo(store, timeline, clock, journeyOf) {
  const remote = (method) => (first, second) =>
    new Promise((resolve, reject) => {
      const { arrivalsMs, replyMs, timeoutMs, isCut } = journeyOf(method);
      const cancelTimeout = clock.after(timeoutMs, () => reject(new Error("The store did not answer.")));
      for (const ms of arrivalsMs) {
        // A call that has been sent arrives even if its process has died since.
        timeline.after(ms, () => {
          if (isCut?.()) return;
          const result = store[method](first, second);
          if (replyMs === Infinity) return;
          clock.after(replyMs, () => {
            cancelTimeout();
            resolve(result);
          });
        });
      }
    });
  return Object.fromEntries(
    ["watch", "claim", "exists", "read", "write", "release"].map((name) => [name, remote(name)]),
  );
}
