/** A worker that is ended from outside cannot clear up after itself, so what it starts carries its pool's name. */
import { readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { killStrays } from "../../shared/node/strays.ts";

export const POOL_VARIABLE = "ZUCKERVILLE_POOL";

export function folderPrefix(pool = process.env[POOL_VARIABLE] ?? "run"): string {
  return `zuckerville-${pool}-`;
}

export function clearLeftovers(pool: string): void {
  killStrays(`${POOL_VARIABLE}=${pool}`);
  for (const name of readdirSync(tmpdir()).filter((entry) => entry.startsWith(folderPrefix(pool))))
    rmSync(join(tmpdir(), name), { recursive: true, force: true, maxRetries: 3 });
}
