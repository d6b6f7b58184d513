/** Virtual time, shared by several simulated processes. */

/** A tick that a promise asks for comes after every promise that is ready. */
const promisesSettled = () => new Promise((resolve) => process.nextTick(resolve));

export class Timeline {
  nowMs = 0;
  /** Latest first. Of two timers for one moment, the older runs first. */
  #timers = [];

  after(ms, call) {
    const timer = { atMs: this.nowMs + Math.max(0, ms), call };
    this.#timers.splice(this.#timers.findLastIndex(({ atMs }) => atMs > timer.atMs) + 1, 0, timer);
    return () => void (timer.call = undefined);
  }

  /** Runs each timer at its own moment, and lets the promises that it settles run before the next. */
  async advance(ms) {
    const untilMs = this.nowMs + ms;
    await new Promise(setImmediate);
    while (this.#timers.at(-1)?.atMs <= untilMs) {
      const { atMs, call } = this.#timers.pop();
      if (!call) continue;
      this.nowMs = atMs;
      call();
      await promisesSettled();
    }
    this.nowMs = untilMs;
  }
}

/** One process's `Clock`. All that the process does starts from it, so it can freeze or kill the process. */
export class ProcessClock {
  isAlive = true;
  #timeline;
  #thawMs = 0;
  /** The timers that came due while it was frozen. One list keeps their order, even if a freeze is made longer. */
  #late = [];

  constructor(timeline) {
    this.#timeline = timeline;
  }

  now() {
    return this.#timeline.nowMs;
  }

  epochMs() {
    return Date.UTC(2027, 0, 11) + this.#timeline.nowMs;
  }

  after(ms, call) {
    const timer = { call };
    const cancel = this.#timeline.after(ms, () => {
      this.#late.push(timer);
      if (this.#late.length === 1) this.#runLate();
    });
    return () => {
      timer.call = undefined;
      cancel();
    };
  }

  soon(call) {
    this.after(0, call);
  }

  freeze(ms) {
    this.#thawMs = Math.max(this.#thawMs, this.#timeline.nowMs + ms);
  }

  kill() {
    this.isAlive = false;
  }

  #runLate() {
    const frozenMs = this.#thawMs - this.#timeline.nowMs;
    if (frozenMs > 0) return void this.#timeline.after(frozenMs, () => this.#runLate());
    const { call } = this.#late.shift();
    if (this.#late.length > 0) this.#timeline.after(0, () => this.#runLate());
    if (this.isAlive) call?.();
  }
}
