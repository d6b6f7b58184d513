import type { WorldReader } from "./module.ts";
import { Slot } from "./slot.ts";

/**
 * Work that is done ahead of need, between turns, so that no turn stalls on it later. A chore changes no record.
 * Each call does a few milliseconds of it at most, and says whether it found any to do.
 */
export const CHORES = new Slot<(reader: WorldReader) => boolean>();

export function doChore(reader: WorldReader): boolean {
  try {
    return reader.blueprint.all(CHORES).some((chore) => chore(reader));
  } catch (error) {
    reader.reportFault(undefined, error);
    return false;
  }
}
