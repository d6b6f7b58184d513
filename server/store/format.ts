import { damaged } from "./damage.ts";
import { fromFormat1 } from "./from-format-1.ts";
import { DamagedError } from "./port.ts";

/**
 * A new module, or a new field with a default, needs no new format. Raise this only when a stored record changes
 * shape, and add a step below. Every earlier format must keep opening; test/fixtures holds a sample of each.
 */
export const FORMAT = 2;
export const FORMAT_KEY = "format";

type Records = ReadonlyMap<string, string>;

/** The first takes format 1 to format 2, and so on. */
const STEPS: readonly ((records: Records) => Map<string, string>)[] = [fromFormat1];

/** A world's records in the current format. Whoever opens the world saves them, so each step runs once. */
export function upgrade(records: Records): Records {
  if (records.size === 0) return records;
  const format = Number(records.get(FORMAT_KEY));
  if (format > FORMAT) {
    throw new DamagedError(
      `it is in format ${format}, and this Zuckerville reads up to ${FORMAT}. Upgrade Zuckerville.`,
    );
  }
  if (!Number.isInteger(format) || format < 1) throw damaged("it has no format number");
  return STEPS.slice(format - 1).reduce(
    (older, step, i) => step(older).set(FORMAT_KEY, String(format + i + 1)),
    records,
  );
}
