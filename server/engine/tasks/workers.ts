/** The threads that work for all of a server's worlds. There are none until they are needed. */
import { createHash } from "node:crypto";
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Pool } from "../../../sandbox/pool.ts";
import type { Task, Work } from "../../world/core/inputs/tasks.ts";
import { FairQueue, type Queued } from "../fair-queue.ts";

/** At least two, so that a long search never keeps a player waiting. */
const THREADS = Math.min(8, Math.max(2, availableParallelism() - 1));
const HEAP_MB = 400;
/** Longer than a day at the usual pace, so that a thread is still warm at the next dawn. */
const IDLE_MS = 45_000;
/** Enough for every morning of 200 students in a round of 15 days, twice over. */
const CACHED = 6000;
/** A pause after each routine call, while few are waiting. Without it, a class's slowest replies at dawn take twice as long. */
const REST = { ms: 15, mostWaiting: 50 };

export interface Asker {
  readonly world: object;
  readonly lane: Task["lane"];
}

export interface Workers {
  run(work: Work, request: unknown, asker: Asker): Promise<unknown>;
}

interface Waiting extends Queued {
  readonly isRoutine: boolean;
  start(): Promise<unknown>;
}

async function startPool(): Promise<Pool> {
  const { Pool } = await import("../../../sandbox/pool.ts");
  // Replies come before tasks.
  return new Pool({ threads: THREADS, idleMs: IDLE_MS, heapMb: HEAP_MB, givesWay: true });
}

/**
 * Worlds take turns, and so do the lanes in each. Routine work never takes every thread,
 * and work that nobody is waiting for has one thread at most.
 */
export class Threads implements Workers {
  readonly #awaited = new FairQueue<Waiting>();
  readonly #background = new FairQueue<Waiting>();
  readonly #busy = new Set<Waiting>();
  readonly #cache = new LRUCache<string, { result: unknown }>({ max: CACHED });
  #inBackground: Waiting | undefined;
  #pool: Promise<Pool> | undefined;

  async run(work: Work, request: unknown, asker: Asker): Promise<unknown> {
    if (!work.isCached) return this.#enqueue(work, request, asker);
    const key = createHash("sha256")
      .update(JSON.stringify([work, request]))
      .digest("base64");
    const found = this.#cache.get(key) ?? { result: await this.#enqueue(work, request, asker) };
    this.#cache.set(key, found);
    return found.result;
  }

  #enqueue(work: Work, request: unknown, { world, lane }: Asker): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const { isRoutine = false } = work;
      const start = () =>
        (this.#pool ??= startPool())
          .then((pool) => pool.call<(request: unknown) => unknown>(work.file, work.name, request))
          .then(resolve, reject);
      (lane === undefined ? this.#background : this.#awaited).add({ groups: [world, lane], isRoutine, start });
      this.#startNext();
    });
  }

  #startNext(): void {
    if (this.#busy.size === THREADS) return;
    const routine = [...this.#busy].filter(({ isRoutine }) => isRoutine).length;
    const next =
      this.#awaited.takeNext(({ isRoutine }) => !isRoutine || routine < THREADS - 1) ??
      (this.#inBackground ? undefined : (this.#inBackground = this.#background.takeNext()));
    if (!next) return;
    this.#busy.add(next);
    void next.start().then(async () => {
      // It keeps its thread meanwhile, or a long call could take it after every one of a class's.
      if (next.isRoutine && this.#awaited.size <= REST.mostWaiting) await sleep(REST.ms);
      this.#busy.delete(next);
      if (next === this.#inBackground) this.#inBackground = undefined;
      // By then the same asker has queued their next request, and does not lose their place to background work.
      setImmediate(() => this.#startNext());
    });
  }
}
