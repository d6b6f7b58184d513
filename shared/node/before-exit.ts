/** Clearing up when this process ends. Importing this makes Ctrl-C and the like an ordinary exit. */
import { constants } from "node:os";

const cleanUps = new Set<() => void>();

/** Calls `cleanUp` if this process ends first, as by Ctrl-C. The result calls it at once instead. */
export function beforeExit(cleanUp: () => void): () => void {
  cleanUps.add(cleanUp);
  return () => {
    if (cleanUps.delete(cleanUp)) cleanUp();
  };
}

process.on("exit", () => [...cleanUps].reverse().forEach((cleanUp) => cleanUp()));
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}
