import { damaged } from "./damage.ts";
import { DamagedError } from "./port.ts";

/**
 * Raise this when a stored record changes shape, and add a step to `upgrade`.
 * Every earlier format must keep opening; test/fixtures holds a sample of each.
 */
export const FORMAT = 1;
export const FORMAT_KEY = "format";

/** A world's records in the current format. */
export function upgrade(records: ReadonlyMap<string, string>): ReadonlyMap<string, string> {
  const format = Number(records.get(FORMAT_KEY));
  if (format === FORMAT || records.size === 0) return records;
  if (format > FORMAT) {
    throw new DamagedError(
      `it is in format ${format}, and this Zuckerville reads up to ${FORMAT}. Upgrade Zuckerville.`,
    );
  }
  throw damaged("it has no format number");
}
