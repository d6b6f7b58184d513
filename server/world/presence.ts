import { LIMITS } from "../../shared/limits.ts";

/** Allows each player a few lines in a few seconds. It outlives connections, so signing in again resets nothing. */
class Allowance {
  readonly #timesMs = new Map<number, number[]>();

  allows(id: number, nowMs: number): boolean {
    return nowMs - (this.#timesMs.get(id)?.at(-LIMITS.talkLines) ?? -Infinity) >= LIMITS.talkWindowMs;
  }

  spend(id: number, nowMs: number): void {
    this.#timesMs.set(id, [...(this.#timesMs.get(id) ?? []), nowMs].slice(-LIMITS.talkLines));
  }
}

/** Who is signed in and how lately they typed. None of it is stored: after a restart, nobody is here. */
export class Presence {
  readonly talk = new Allowance();
  /** For comings and goings. */
  readonly bustle = new Allowance();
  /** For word of gifts, and of offers to one player. */
  readonly dealing = new Allowance();
  /** The time of each signed-in player's last line, in order of arrival. */
  readonly #lastLineMs = new Map<number, number>();
  readonly #typedToday = new Set<number>();
  #hereAtDawn = new Set<number>();

  get size(): number {
    return this.#lastLineMs.size;
  }

  ids(): IterableIterator<number> {
    return this.#lastLineMs.keys();
  }

  has(id: number): boolean {
    return this.#lastLineMs.has(id);
  }

  /** Signed in and not idle. */
  isPresent(id: number, nowMs: number): boolean {
    return nowMs - (this.#lastLineMs.get(id) ?? -Infinity) < LIMITS.idleMs;
  }

  /** Signed in at dawn and now, and typed something between. */
  spentTheDay(id: number): boolean {
    return this.has(id) && this.#hereAtDawn.has(id) && this.#typedToday.has(id);
  }

  arrive(id: number, nowMs: number): void {
    this.#lastLineMs.set(id, nowMs);
  }

  leave(id: number): void {
    this.#lastLineMs.delete(id);
  }

  typed(id: number, nowMs: number): void {
    this.#lastLineMs.set(id, nowMs);
    this.#typedToday.add(id);
  }

  dawn(): void {
    this.#hereAtDawn = new Set(this.ids());
    this.#typedToday.clear();
  }
}
