import { DamagedError } from "./port.ts";
import { reasonOf } from "../../shared/text.ts";

/** Says what is wrong with a world, and what to type. Without `--world`, a restore would take other classes back too. */
export function damaged(how: string, flags = "--world NAME, with this server's --redis or --data"): DamagedError {
  return new DamagedError(`${how}. Put a backup in its place: zuckerville-server restore FILE ${flags}`);
}

export function damagedRecord(key: string, error: unknown): DamagedError {
  // A JSON error quotes its text, which may be a password's hash.
  return damaged(
    `its record ${JSON.stringify(key)} is damaged (${error instanceof SyntaxError ? "not JSON" : reasonOf(error)})`,
  );
}

/** The world is whole, so a restore would only take it back in time. */
export function unfitRecord(key: string, error: unknown): DamagedError {
  const cause = `a mod no longer fits the stored record ${JSON.stringify(key)} (${reasonOf(error)})`;
  return new DamagedError(`${cause}. In the mod, give new fields a default, and keep the others' types.`);
}
