import type { Services } from "./services.ts";

/** Enough to keep the sockets busy, and few enough that ticks and new lines are not kept waiting. */
const CHUNK = 250;

export type Send = () => void;

/** Sends what has been saved, in order, a chunk at a time. */
export class Outbox {
  readonly #services: Services;
  readonly #batches: (readonly Send[])[] = [];
  #next = 0;
  #waiting = 0;
  #scheduled = false;

  constructor(services: Services) {
    this.#services = services;
  }

  add(sends: readonly Send[]): void {
    if (sends.length === 0) return;
    this.#batches.push(sends);
    this.#waiting += sends.length;
    // Not at once: the next batch goes to the store first, so that it is saved while these are sent.
    if (!this.#scheduled) this.#services.clock.soon(this.#sendChunk);
    this.#scheduled = true;
  }

  flush(): void {
    this.#send(Infinity);
  }

  #send(most: number): void {
    for (let sent = 0; sent < most && this.#waiting > 0; sent++) {
      const batch = this.#batches[0] ?? [];
      const send = batch[this.#next++];
      this.#waiting--;
      if (this.#next === batch.length) {
        this.#batches.shift();
        this.#next = 0;
      }
      try {
        send?.();
      } catch (error) {
        this.#services.log.error({ err: error }, "A message could not be sent. The others go on.");
      }
    }
  }

  readonly #sendChunk = (): void => {
    this.#send(CHUNK);
    this.#scheduled = this.#waiting > 0;
    if (this.#scheduled) this.#services.clock.soon(this.#sendChunk);
  };
}
