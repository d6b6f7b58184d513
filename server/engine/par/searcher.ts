import { setImmediate } from "node:timers/promises";
import type { BestFound } from "../../../shared/par/request.ts";
import type { WorldReader } from "../../world/core/module.ts";
import { tasksOf, taskStamp, type Task } from "../../world/classroom/debrief/tasks.ts";
import type { Services } from "../services.ts";
import type { Job } from "../session.ts";
import { searchOffThread } from "./search-thread.ts";

interface Jobs {
  readonly isStopped: boolean;
  submit(job: Job): void;
}

/** Works through the searches that one world is waiting for. What a restart interrupts is simply found missing again. */
export class Searcher {
  readonly #world: WorldReader;
  readonly #engine: Jobs;
  readonly #services: Services;
  #stamp = "";
  #isBusy = false;

  constructor(world: WorldReader, engine: Jobs, services: Services) {
    this.#world = world;
    this.#engine = engine;
    this.#services = services;
  }

  /** Costs next to nothing unless the world has moved on. */
  check(): void {
    const stamp = taskStamp(this.#world);
    if (this.#isBusy || stamp === this.#stamp) return;
    this.#stamp = stamp;
    this.#isBusy = true;
    this.#work()
      .catch((error: unknown) => this.#services.log.error({ err: error }, "The search for par failed."))
      .finally(() => (this.#isBusy = false));
  }

  async #work(): Promise<void> {
    const tried = new Set<string>();
    while (!this.#engine.isStopped) {
      const task = this.#next(tried);
      if (!task) return;
      tried.add(task.key);
      await this.#run(task);
      // A cached search answers at once, and a run of them must not hold up a tick.
      await setImmediate();
    }
  }

  #next(tried: ReadonlySet<string>): Task | undefined {
    for (const task of tasksOf(this.#world)) if (!tried.has(task.key)) return task;
    return undefined;
  }

  async #run(task: Task): Promise<void> {
    const { searches, store } = task.prepare();
    const found: BestFound[] = [];
    for (const search of searches) if (!this.#engine.isStopped) found.push(await searchOffThread(search));
    // No player is waiting on this job, so it may wait out a store that is away.
    if (store) this.#engine.submit({ sinceMs: Infinity, action: (turn) => store(turn, found) });
  }
}
