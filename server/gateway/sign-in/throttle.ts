import { Refusal, type RefusalCode } from "../../../shared/refusal.ts";
import { wait, type Clock } from "../../engine/clock.ts";
import { GONE, type Asker } from "./hash-queue.ts";

const TRIES = 5;
const WINDOW_MS = 60_000;
const SLOW_MS = 5000;

/** Who is slowed by wrong tries: a connection, and every other that tries the same name. */
export interface Guessers extends Asker {
  /** An account's id, a new name, or a page such as `/board`. */
  readonly name: number | string;
}

/**
 * Slows the guessing of passwords, codes and keys. A try waits until the last wrong one is 5 seconds old.
 * Later tries do not lengthen that wait, so a guesser cannot keep an account's owner out.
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

  /** Runs `check` when these guessers may try again, and throws a refusal if it fails. */
  async attempt(
    { world, name, client }: Guessers,
    check: () => boolean | Promise<boolean>,
    code: RefusalCode,
    wrong: string,
  ): Promise<void> {
    const subjects = [`${world} ${name}`, client];
    const delayMs = Math.max(...subjects.map((subject) => this.#delayMs(subject)));
    if (delayMs > 0) await wait(this.#clock, delayMs);
    if (!client.isOpen) throw GONE;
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
