/** A clock that moves only when a test says so. */
export class ManualClock {
  /** Change this to set the wall clock. */
  startEpochMs = Date.UTC(2027, 0, 11, 9);
  #nowMs = 0;
  #timers = new Set();

  now() {
    return this.#nowMs;
  }

  epochMs() {
    return this.startEpochMs + this.#nowMs;
  }

  after(ms, call) {
    const timer = { atMs: this.#nowMs + Math.max(0, ms), call };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  soon(call) {
    setImmediate(() => call());
  }

  /** Runs each timer at its own moment, and awaits `settle` after it so that the server can catch up. */
  async advance(ms, settle = () => new Promise(setImmediate)) {
    const untilMs = this.#nowMs + ms;
    for (let timer = this.#earliest(); timer && timer.atMs <= untilMs; timer = this.#earliest()) {
      this.#nowMs = Math.max(this.#nowMs, timer.atMs);
      this.#timers.delete(timer);
      timer.call();
      await settle();
    }
    this.#nowMs = untilMs;
  }

  /** Time passes with no timer running, as when the event loop is stalled. */
  stall(ms) {
    this.#nowMs += ms;
  }

  #earliest() {
    let earliest;
    for (const timer of this.#timers) if (!earliest || timer.atMs < earliest.atMs) earliest = timer;
    return earliest;
  }
}
