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
