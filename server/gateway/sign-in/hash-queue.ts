import { availableParallelism } from "node:os";
import { Refusal } from "../../../shared/refusal.ts";
import type { Client } from "../client.ts";
import { FairQueue, type Queued } from "../../engine/fair-queue.ts";

/** Node has four worker threads, and the embedded store needs one of them to save. */
export const AT_ONCE = availableParallelism() > 3 ? 3 : 2;
const MOST_WAITING = 500;
/** Failures are counted only up to this, so that guessers cannot spread over ever more groups, each with a turn. */
const MOST_FAILURES = 5;

const BUSY = new Refusal(
  "busy",
  `${MOST_WAITING} sign-ins are waiting, which is the limit. Type that again in a moment.`,
);
export const GONE = new Refusal("busy", "That connection has closed.");

/** Who wants a hash made or checked. */
export interface Asker {
  readonly world: string;
  readonly client: Client;
}

/** The server's own work, which takes turns as one more world. */
export const SERVER: Asker = { world: "", client: { isOpen: true, addresses: ["", "", ""] } };

interface Job extends Queued {
  readonly client: Client;
  readonly salt: string;
  run(): Promise<void>;
  refuse(refusal: Refusal): void;
}

/**
 * Decides whose hash runs next. Worlds take turns, then the names in a world, then the addresses that try one name,
 * and last its connections, by how often they have failed. A salt stands for a name, as each password and key has
 * its own. One name has one hash running at most, so its guessers always leave a thread for everybody else.
 */
export class HashQueue {
  readonly #mostWaiting: number;
  readonly #waiting = new FairQueue<Job>();
  readonly #runningSalts = new Set<string>();
  /** Names that have had a wrong try since the queue was last empty. However many, they share half a world's turns. */
  readonly #guessedSalts = new Set<string>();
  readonly #failures = new WeakMap<Client, number>();

  constructor(limited: boolean) {
    this.#mostWaiting = limited ? MOST_WAITING : Infinity;
  }

  /** Rejects with a `Refusal` if the queue is full, or the asker has gone by its turn. */
  run<T>({ world, client }: Asker, salt: string, work: () => Promise<T>): Promise<T> {
    const groups = [world, this.#guessedSalts.has(salt), salt, ...client.addresses, this.#failures.get(client) ?? 0];
    return new Promise((resolve, reject) => {
      this.#waiting.add({ groups, client, salt, run: () => work().then(resolve, reject), refuse: reject });
      this.#startJobs();
      if (this.#waiting.size > this.#mostWaiting) this.#makeRoom();
    });
  }

  noteWrong({ client }: Asker, salt: string): void {
    this.#guessedSalts.add(salt);
    this.#noteFailure(client);
  }

  #noteFailure(client: Client): void {
    this.#failures.set(client, Math.min(MOST_FAILURES, (this.#failures.get(client) ?? 0) + 1));
  }

  #makeRoom(): void {
    for (const job of this.#waiting) {
      if (job.client.isOpen) continue;
      this.#waiting.delete(job);
      job.refuse(GONE);
    }
    const job = this.#waiting.size > this.#mostWaiting ? this.#waiting.takeFromLargest("newest") : undefined;
    if (!job) return;
    this.#noteFailure(job.client);
    job.refuse(BUSY);
  }

  #takeNext(): Job | undefined {
    if (this.#runningSalts.size === AT_ONCE) return undefined;
    return this.#waiting.takeNext(({ salt }) => !this.#runningSalts.has(salt));
  }

  #startJobs(): void {
    for (let job = this.#takeNext(); job; job = this.#takeNext()) {
      if (job.client.isOpen) void this.#start(job);
      else job.refuse(GONE);
    }
    if (this.#runningSalts.size === 0) this.#guessedSalts.clear();
  }

  async #start(job: Job): Promise<void> {
    this.#runningSalts.add(job.salt);
    await job.run();
    this.#runningSalts.delete(job.salt);
    this.#startJobs();
  }
}
