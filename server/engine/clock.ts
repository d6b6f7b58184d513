/** The server's only source of time, so that a test can drive it. */
export interface Clock {
  /** Monotonic milliseconds: setting the wall clock does not move it. */
  now(): number;
  /** The wall clock, in milliseconds since 1970. */
  epochMs(): number;
  /** Returns a function that cancels the call. */
  after(ms: number, call: () => void): () => void;
  /** Calls back once waiting I/O has had its turn. */
  soon(call: () => void): void;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  epochMs: () => Date.now(),
  after(ms, call) {
    // A deadline may have passed already, and newer Nodes warn of a negative delay.
    const timer = setTimeout(call, Math.max(0, ms));
    return () => clearTimeout(timer);
  },
  soon: (call) => void setImmediate(call),
};

export function wait(clock: Clock, ms: number): Promise<void> {
  return new Promise((resolve) => void clock.after(ms, resolve));
}

/** Calls again and again, with `ms` between calls. Returns a function that stops it. */
export function every(clock: Clock, ms: number, call: () => void): () => void {
  let cancel = clock.after(ms, function again() {
    cancel = clock.after(ms, again);
    call();
  });
  return () => cancel();
}

/** Waits for `work`, but for no longer than `ms`. */
export function within<T>(clock: Clock, ms: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const cancel = clock.after(ms, () => resolve(undefined));
    work.then(resolve, reject).finally(cancel);
  });
}
