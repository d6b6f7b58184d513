import { doChore } from "../world/core/chores.ts";
import type { World } from "../world/core/world.ts";
import type { Clock } from "./clock.ts";

/** Lines are read, played and answered in the gap between two slices of a chore. */
const GAP_MS = 2;
const REST_MS = 1000;

/** Does a world's chores a slice at a time, whenever nothing more pressing waits. Returns a function that stops it. */
export function keepDoingChores(world: World, clock: Clock, isBusy: () => boolean): () => void {
  let cancel = clock.after(GAP_MS, function next() {
    cancel = clock.after(isBusy() || doChore(world) ? GAP_MS : REST_MS, next);
  });
  return () => cancel();
}
