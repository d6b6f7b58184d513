/** Timers run in their order, and the clock jumps to each. */
import { host } from "./host.ts";

type Callback = (...args: unknown[]) => void;

const timers = new Map<number, Timeout>();
let lastId = 0;
let nowMs = 0;

class Timeout {
  readonly id = ++lastId;
  dueMs: number;
  keepsAlive = true;

  constructor(
    readonly action: () => void,
    readonly delayMs: number,
    readonly repeats: boolean,
  ) {
    this.dueMs = nowMs + delayMs;
    timers.set(this.id, this);
  }

  ref(): this {
    return Object.assign(this, { keepsAlive: true });
  }

  unref(): this {
    return Object.assign(this, { keepsAlive: false });
  }

  [Symbol.toPrimitive](): number {
    return this.id;
  }
}

function starter(repeats: boolean) {
  return (callback: Callback, ms?: number, ...args: unknown[]) => {
    if (typeof callback !== "function") throw new TypeError('The "callback" argument must be of type function.');
    return new Timeout(() => callback(...args), Math.max(1, Number(ms) || 1), repeats);
  };
}

function clear(timer: unknown): void {
  timers.delete(Number(timer));
}

export const timerFunctions = {
  setTimeout: starter(false),
  setInterval: starter(true),
  setImmediate: (callback: Callback, ...args: unknown[]) => new Timeout(() => callback(...args), 0, false),
  clearTimeout: clear,
  clearInterval: clear,
  clearImmediate: clear,
};

export function timerClockMs(): number {
  return nowMs;
}

/** Runs the next timer, if there is one that is due by then. */
export function runTimer(latestMs: number): boolean {
  let next: Timeout | undefined;
  let isAlive = false;
  for (const timer of timers.values()) {
    if (!next || timer.dueMs < next.dueMs) next = timer;
    isAlive ||= timer.keepsAlive;
  }
  if (!next || !isAlive || next.dueMs > latestMs) return false;
  host("wait", next.dueMs - nowMs);
  nowMs = next.dueMs;
  if (next.repeats) next.dueMs += next.delayMs;
  else clear(next);
  next.action();
  return true;
}
