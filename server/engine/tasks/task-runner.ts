import type { Action } from "../../world/core/inputs/actions.ts";
import { taskKindNamed } from "../../world/core/inputs/dispatch.ts";
import type { Task, Work } from "../../world/core/inputs/tasks.ts";
import type { WorldReader } from "../../world/core/module.ts";
import { RELOADS } from "../../world/core/records/core-records.ts";
import type { Services } from "../services.ts";

/** Whatever a program does is a result, so a failure is ours, such as a thread's death, and may not come again. */
const MOST_TRIES = 3;

/** Works through one world's tasks: those in each lane one at a time and in order, and likewise those with none. */
export class TaskRunner {
  readonly #world: WorldReader;
  readonly #services: Services;
  readonly #report: (action: Action) => Promise<void>;
  /** By lane, and then by what each is for, so that a task which is waiting is not added twice. */
  readonly #waiting = new Map<Task["lane"], Map<string, Task>>();
  #stopped = false;

  /** `report` hands a task's end to the world, and resolves once that is saved. */
  constructor(world: WorldReader, services: Services, report: (action: Action) => Promise<void>) {
    this.#world = world;
    this.#services = services;
    this.#report = report;
  }

  add(task: Task): void {
    const known = this.#waiting.get(task.lane);
    const tasks = (known ?? new Map<string, Task>()).set(JSON.stringify([task.kind, task.about]), task);
    this.#waiting.set(task.lane, tasks);
    if (!known) void this.#workThrough(task.lane, tasks);
  }

  stop(): void {
    this.#stopped = true;
  }

  async #workThrough(lane: Task["lane"], tasks: Map<string, Task>): Promise<void> {
    for (const [key, task] of tasks) {
      // A run of tasks that need no work must not hold up a tick.
      await new Promise<void>((resolve) => this.#services.clock.soon(resolve));
      if (this.#stopped) return;
      tasks.delete(key);
      const ended = await this.#work(task).catch((error: unknown): Action => {
        this.#services.log.error({ err: error, task: task.kind }, "A task failed.");
        return { kind: "taskEnded", task, results: null };
      });
      if (ended) await this.#report(ended);
    }
    this.#waiting.delete(lane);
  }

  async #work(task: Task): Promise<Action | undefined> {
    const kind = taskKindNamed(this.#world, task.kind);
    const reloads = RELOADS.of(this.#world).count;
    const requests = kind.prepare(this.#world, task.about);
    const results: unknown[] = [];
    for (const request of requests ?? []) {
      results.push(await this.#run(task, kind.work, request));
      if (this.#stopped) return undefined;
    }
    return requests && kind.finish && { kind: "taskEnded", task, results, reloads };
  }

  async #run(task: Task, work: Work, request: unknown): Promise<unknown> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.#services.workers.run(work, request, { world: this, lane: task.lane });
      } catch (error) {
        if (tries === MOST_TRIES || this.#stopped) throw error;
        this.#services.log.warn({ err: error, task: task.kind }, "A task failed, and is being tried again.");
      }
    }
  }
}
