/** Warm worker threads for whatever runs programs. None is started, and nothing is loaded, before the first call. */
import { randomUUID } from "node:crypto";
import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import pLimit, { type LimitFunction } from "p-limit";
import type { Piscina } from "piscina";
import { packagePath } from "../shared/node/package.ts";
import { clearLeftovers, POOL_VARIABLE } from "./native/leftovers.ts";
import type { Call, Reply } from "./pool-worker.ts";

export interface PoolOptions {
  readonly threads?: number;
  /** A worker that has had no call for this long ends. */
  readonly idleMs?: number;
  /** A worker whose JavaScript heap grows past this dies. */
  readonly heapMb?: number;
  /** The workers run only when the rest of the process has no need of the CPU. */
  readonly givesWay?: boolean;
}

/** The worker ended in the middle of a call. The pool carries on with a new one. */
export class WorkerDied extends Error {}

export class Pool {
  readonly threads: number;
  readonly #name = randomUUID();
  readonly #clearUp = () => clearLeftovers(this.#name);
  /** Calls wait here. In the pool's own queue, they would be stranded by the death of its last worker. */
  readonly #inTurn: LimitFunction;
  #workers: Promise<Piscina> | undefined;

  constructor(private readonly options: PoolOptions = {}) {
    this.threads = options.threads ?? availableParallelism();
    this.#inTurn = pLimit(this.threads);
  }

  async #start(): Promise<Piscina> {
    const { Piscina } = await import("piscina");
    const { idleMs = 60_000, heapMb = 1024, givesWay = false } = this.options;
    process.on("exit", this.#clearUp);
    const workers = new Piscina({
      env: { ...process.env, [POOL_VARIABLE]: this.#name },
      filename: packagePath("dist/sandbox/pool-worker.js"),
      minThreads: 0,
      maxThreads: this.threads,
      idleTimeout: idleMs,
      resourceLimits: { maxOldGenerationSizeMb: heapMb },
      workerData: givesWay,
      // A worker that blocks between calls would never hear of a child process's end.
      atomics: "disabled",
      recordTiming: false,
    });
    // A worker that dies while it starts leaves its call queued for ever. This fails the call, and the pool goes on.
    const failStranded = () => void (workers.threads.length === 0 && workers.queueSize > 0 && workers.destroy());
    workers.on("workerDestroy", () => setImmediate(failStranded));
    // A worker that dies between calls has lost nothing.
    return workers.on("error", () => undefined);
  }

  /** Calls a function of a built `file`, given from the package's root. The argument and the result are plain data. */
  async call<Task extends (argument: never) => unknown>(
    file: string,
    name: string,
    argument: Parameters<Task>[0],
  ): Promise<Awaited<ReturnType<Task>>> {
    const workers = (this.#workers ??= this.#start());
    const call: Call = { module: pathToFileURL(packagePath(file)).href, name, argument };
    const run = async (): Promise<unknown> => {
      const started = await workers;
      if (this.#workers !== workers) throw new Error("The pool was closed.");
      return started.run(call);
    };
    const reply = (await this.#inTurn(run).catch((cause: unknown) => {
      throw new WorkerDied("A worker thread ended in the middle of its work.", { cause });
    })) as Reply;
    if ("error" in reply) throw reply.error;
    return reply.result as Awaited<ReturnType<Task>>;
  }

  /** Calls that are still under way fail. A later call starts the pool again. */
  async close(): Promise<void> {
    const workers = this.#workers;
    this.#workers = undefined;
    if (!workers) return;
    await (await workers).destroy();
    process.off("exit", this.#clearUp);
    this.#clearUp();
  }
}
