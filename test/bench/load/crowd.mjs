import pLimit from "p-limit";

/** Few enough that no server's listen queue overflows. */
const AT_ONCE = 200;

/** Connects `count` clients, numbered from `first`. */
export function gather(count, join, first = 0) {
  const limit = pLimit(AT_ONCE);
  return Promise.all(Array.from({ length: count }, (_, index) => limit(join, first + index)));
}

/** Has every client do something at once. */
export function everybody(clients, act) {
  return Promise.all(clients.map(act));
}
