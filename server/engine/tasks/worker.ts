/** What each of the tasks' threads runs. */
import { constants, setPriority } from "node:os";
import { pathToFileURL } from "node:url";
import { packagePath } from "../../../shared/node/package.ts";
import type { Work } from "../../world/core/inputs/tasks.ts";

// Replies come before tasks. Only on Linux does this lower one thread, and not the whole server.
if (process.platform === "linux") setPriority(constants.priority.PRIORITY_LOW);

export default async function doWork({ work, request }: { work: Work; request: unknown }): Promise<unknown> {
  const exported = (await import(pathToFileURL(packagePath(work.file)).href)) as Record<
    string,
    (request: unknown) => unknown
  >;
  return exported[work.name]?.(request);
}
