import type { Services } from "./services.ts";

/** A world's timer. Each deadline follows from the last, so it does not drift, and it never catches up. */
export class Ticker {
  readonly #services: Services;
  readonly #onDue: () => void;
  #tickMs = 0;
  #dueMs = 0;
  #cancel: (() => void) | undefined;
  isDue = false;

  /** After `onDue`, nothing more comes until `take` is called, so ticks cannot pile up or overlap. */
  constructor(services: Services, onDue: () => void) {
    this.#services = services;
    this.#onDue = onDue;
  }

  /** 0 stops it. A new pace starts with a whole tick. */
  setPace(tickMs: number): void {
    if (tickMs === this.#tickMs) return;
    this.#cancel?.();
    this.#tickMs = tickMs;
    this.isDue = false;
    if (tickMs > 0) this.#arm(this.#services.clock.now() + tickMs);
  }

  /** Whether a tick should run now. If so, the next is scheduled. */
  take(): boolean {
    if (!this.isDue) return false;
    this.isDue = false;
    const { clock, metrics } = this.#services;
    const lateMs = Math.max(0, clock.now() - this.#dueMs);
    const missed = Math.floor(lateMs / this.#tickMs);
    metrics.ticks.inc();
    metrics.missedTicks.inc(missed);
    metrics.tickLagSeconds.observe(lateMs / 1000);
    this.#arm((missed > 0 ? clock.now() : this.#dueMs) + this.#tickMs);
    return true;
  }

  #arm(dueMs: number): void {
    const { clock } = this.#services;
    this.#dueMs = dueMs;
    this.#cancel = clock.after(dueMs - clock.now(), () => {
      this.isDue = true;
      this.#onDue();
    });
  }
}
