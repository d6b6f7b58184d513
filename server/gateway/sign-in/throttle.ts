import { Refusal, type RefusalCode } from "../../../shared/refusal.ts";
import { wait, type Clock } from "../../engine/clock.ts";

const TRIES = 5;
const WINDOW_MS = 60_000;
const SLOW_MS = 5000;

/**
 * Slows the guessing of passwords, codes and keys. A try waits for the last wrong one to be 5 seconds old
 * and never queues behind other tries, so a guesser cannot keep an account's owner out.
 */
export class Throttle {
  readonly #clock: Clock;
  readonly #enabled: boolean;
  /** The times of the latest wrong tries, by name or connection. The longest unused comes first. */
  readonly #wrongMs = new Map<string | object, number[]>();

  constructor(clock: Clock, enabled: boolean) {
    this.#clock = clock;
    this.#enabled = enabled;
  }

  /** Runs `check` when these subjects may try again, and throws a refusal if it fails. */
  async attempt(
    subjects: readonly (string | object)[],
    check: () => boolean | Promise<boolean>,
    code: RefusalCode,
    wrong: string,
  ): Promise<void> {
    const delayMs = Math.max(...subjects.map((subject) => this.#delayMs(subject)));
    if (delayMs > 0) await wait(this.#clock, delayMs);
    if (await check()) return;
    for (const subject of subjects) this.#note(subject);
    const slowed = subjects.some((subject) => this.#delayMs(subject) > 0);
    const notice = `After ${TRIES} wrong tries in a minute, the limit is one try every ${SLOW_MS / 1000} seconds.`;
    throw new Refusal(code, wrong, ...(slowed ? [notice] : []));
  }

  #delayMs(subject: string | object): number {
    const times = this.#wrongMs.get(subject) ?? [];
    const nowMs = this.#clock.now();
    if (nowMs - (times.at(-TRIES) ?? -Infinity) >= WINDOW_MS) return 0;
    return (times.at(-1) ?? 0) + SLOW_MS - nowMs;
  }

  #note(subject: string | object): void {
    if (!this.#enabled) return;
    const nowMs = this.#clock.now();
    const times = [...(this.#wrongMs.get(subject) ?? []), nowMs].slice(-TRIES);
    this.#wrongMs.delete(subject);
    this.#wrongMs.set(subject, times);
    for (const [old, oldTimes] of this.#wrongMs) {
      if (nowMs - (oldTimes.at(-1) ?? 0) < WINDOW_MS) break;
      this.#wrongMs.delete(old);
    }
  }
}
