/** A worker that is ended from outside cannot clear up after itself, so what it starts carries its pool's name. */
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const POOL_VARIABLE = "ZUCKERVILLE_POOL";

export function folderPrefix(pool = process.env[POOL_VARIABLE] ?? "run"): string {
  return `zuckerville-${pool}-`;
}

export function clearLeftovers(pool: string): void {
  for (const id of process.platform === "linux" ? readdirSync("/proc") : []) {
    try {
      if (/^\d+$/.test(id) && readFileSync(`/proc/${id}/environ`).includes(`${POOL_VARIABLE}=${pool}`))
        process.kill(Number(id), "SIGKILL");
    } catch {
      // It has ended, or is somebody else's.
    }
  }
  for (const name of readdirSync(tmpdir()).filter((entry) => entry.startsWith(folderPrefix(pool))))
    rmSync(join(tmpdir(), name), { recursive: true, force: true, maxRetries: 3 });
}
