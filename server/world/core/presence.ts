import { LIMITS } from "../../../shared/limits.ts";

const NOBODY: ReadonlySet<number> = new Set();

/** Who is signed in, where, and how lately they typed. None of it is stored: after a restart, nobody is here. */
export class Presence {
  /** The time of each signed-in player's last line, in order of arrival. */
  readonly #lastLineMs = new Map<number, number>();
  /** What `again` would repeat, for each connection that has such a line. */
  readonly lastLines = new Map<number, string>();
  /** Those who are in a side world. No day waits for them, and the town's games count them as away. */
  readonly aside = new Set<number>();
  readonly #refusalsInARow = new Map<number, number>();
  readonly #byRoom = new Map<string, Set<number>>();
  /** When each player last used each allowance. It outlives connections, so signing in again resets nothing. */
  readonly #spentMs = new Map<string, Map<number, number[]>>();

  get size(): number {
    return this.#lastLineMs.size;
  }

  ids(): IterableIterator<number> {
    return this.#lastLineMs.keys();
  }

  has(id: number): boolean {
    return this.#lastLineMs.has(id);
  }

  /** The signed-in players in the place with this id. */
  in(room: string): ReadonlySet<number> {
    return this.#byRoom.get(room) ?? NOBODY;
  }

  /** Signed in, not idle, and not in a side world. */
  isPresent(id: number, nowMs: number): boolean {
    return nowMs - (this.#lastLineMs.get(id) ?? -Infinity) < LIMITS.idleMs && !this.aside.has(id);
  }

  /** Each allowance, such as "talk", gives each player a few lines in a few seconds. */
  allows(allowance: string, id: number, nowMs: number): boolean {
    const oldestMs = this.#spentMs.get(allowance)?.get(id)?.at(-LIMITS.talkLines) ?? -Infinity;
    return nowMs - oldestMs >= LIMITS.talkWindowMs;
  }

  spend(allowance: string, id: number, nowMs: number): void {
    const timesMs = this.#spentMs.get(allowance) ?? new Map<number, number[]>();
    this.#spentMs.set(allowance, timesMs.set(id, [...(timesMs.get(id) ?? []), nowMs].slice(-LIMITS.talkLines)));
  }

  arrive(id: number, room: string, nowMs: number): void {
    this.#lastLineMs.set(id, nowMs);
    this.#enter(id, room);
    this.#forget(id);
  }

  /** With no `to`, the player is signed out. */
  leave(id: number, from: string, to?: string): void {
    const here = this.#byRoom.get(from);
    if (!here?.delete(id)) return;
    if (here.size === 0) this.#byRoom.delete(from);
    if (to !== undefined) return this.#enter(id, to);
    this.#lastLineMs.delete(id);
    this.aside.delete(id);
    this.#forget(id);
  }

  acted(id: number, nowMs: number): void {
    if (this.has(id)) this.#lastLineMs.set(id, nowMs);
  }

  answered(id: number, wasRefused: boolean): void {
    if (wasRefused && this.has(id)) this.#refusalsInARow.set(id, this.refusalsInARow(id) + 1);
    else this.#refusalsInARow.delete(id);
  }

  refusalsInARow(id: number): number {
    return this.#refusalsInARow.get(id) ?? 0;
  }

  #forget(id: number): void {
    this.lastLines.delete(id);
    this.#refusalsInARow.delete(id);
  }

  #enter(id: number, room: string): void {
    this.#byRoom.set(room, (this.#byRoom.get(room) ?? new Set<number>()).add(id));
  }
}
