/** Runs the searches of all of a server's worlds, one at a time, on one thread that is there only while it is needed. */
import { createHash } from "node:crypto";
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { packagePath } from "../../../shared/node/package.ts";
import type { BestFound, SearchRequest } from "../../../shared/par/request.ts";

/** The built file, also when the tests run this one from its source. */
const WORKER = packagePath("dist/server/engine/par/worker.js");
const HEAP_MB = 400;
const IDLE_MS = 5000;
/** Enough for every morning of 200 students in a round of 15 days, twice over. */
const CACHED = 6000;

const oneAtATime = pLimit(1);
const cache = new Map<string, Promise<BestFound>>();
let worker: Worker | undefined;
let idleTimer: NodeJS.Timeout | undefined;

function dismiss(): void {
  void worker?.terminate();
  worker = undefined;
}

async function ask(request: SearchRequest): Promise<BestFound> {
  clearTimeout(idleTimer);
  worker ??= new Worker(WORKER, { resourceLimits: { maxOldGenerationSizeMb: HEAP_MB } });
  try {
    const answer = once(worker, "message") as Promise<[BestFound]>;
    // A search must not keep the server from stopping. Listening holds the process open, so this comes after.
    worker.unref();
    worker.postMessage(request);
    const [found] = await answer;
    idleTimer = setTimeout(dismiss, IDLE_MS).unref();
    return found;
  } catch (error) {
    dismiss();
    throw error;
  }
}

/** The same request always finds the same play, so it is searched for once. */
export function searchOffThread(request: SearchRequest): Promise<BestFound> {
  const key = createHash("sha256").update(JSON.stringify(request)).digest("base64");
  let found = cache.get(key);
  if (!found) {
    cache.set(key, (found = oneAtATime(ask, request)));
    found.catch(() => cache.delete(key));
    const [oldest] = cache.keys();
    if (oldest !== undefined && cache.size > CACHED) cache.delete(oldest);
  }
  return found;
}
