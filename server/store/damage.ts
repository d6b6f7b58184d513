import { DamagedError } from "./port.ts";

/** Says what is wrong with a world, and what to type. Without `--world`, a restore would take other classes back too. */
export function damaged(how: string, flags = "--world NAME, with this server's --redis or --data"): DamagedError {
  return new DamagedError(`${how}. Put a backup in its place: zuckerville-server restore FILE ${flags}`);
}
