import { LIMITS } from "../../../shared/limits.ts";

/** A gap this long between refused frames means that one flood has ended. */
const CALM_MS = 2000;

/** A connection's rate limit: a token bucket that may go into debt by the lines that wait their turn. */
export class LineBudget {
  readonly linesPerSecond: number;
  #tokens: number = LIMITS.burstLines;
  #countedMs = -Infinity;
  #floodSinceMs = 0;
  #lastRefusalMs = -Infinity;

  constructor(linesPerSecond: number) {
    this.linesPerSecond = linesPerSecond;
  }

  /** Whether `lines` more fit, with `waiting` queued already. */
  fits(lines: number, waiting: number, nowMs: number): boolean {
    const earned = ((nowMs - this.#countedMs) * this.linesPerSecond) / 1000;
    this.#tokens = Math.min(LIMITS.burstLines, this.#tokens + earned);
    this.#countedMs = nowMs;
    return this.#tokens - lines >= -LIMITS.waitingLines && waiting + lines <= LIMITS.burstLines + LIMITS.waitingLines;
  }

  /** Pays for one line that fits, and returns the time at which it may run. */
  spend(): number {
    return this.#countedMs + (Math.max(0, -(--this.#tokens)) * 1000) / this.linesPerSecond;
  }

  /** Notes a refused frame, and says whether that has now gone on for too long. */
  refuse(nowMs: number): boolean {
    if (nowMs - this.#lastRefusalMs > CALM_MS) this.#floodSinceMs = nowMs;
    this.#lastRefusalMs = nowMs;
    return nowMs - this.#floodSinceMs >= LIMITS.floodMs;
  }
}
