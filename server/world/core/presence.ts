import { LIMITS } from "../../../shared/limits.ts";

const NOBODY: ReadonlySet<number> = new Set();

/** One player's time in town, from a sign-in on. */
interface Stay {
  lastLineMs: number;
  /** What `again` would repeat. */
  lastLine: string | undefined;
  refusalsInARow: number;
}

/** Who is signed in, where, and how lately they typed. None of it is stored: after a restart, nobody is here. */
export class Presence {
  /** In order of arrival. */
  readonly #stays = new Map<number, Stay>();
  /** Those who are in a side world. No day waits for them, and the town's games count them as away. */
  readonly aside = new Set<number>();
  readonly #byRoom = new Map<string, Set<number>>();
  /** When each player last used each allowance. It outlives connections, so signing in again resets nothing. */
  readonly #spentMs = new Map<string, Map<number, number[]>>();

  get size(): number {
    return this.#stays.size;
  }

  ids(): IterableIterator<number> {
    return this.#stays.keys();
  }

  has(id: number): boolean {
    return this.#stays.has(id);
  }

  /** The signed-in players in the place with this id. */
  in(room: string): ReadonlySet<number> {
    return this.#byRoom.get(room) ?? NOBODY;
  }

  /** Signed in, not idle, and not in a side world. */
  isPresent(id: number, nowMs: number): boolean {
    return nowMs - (this.#stays.get(id)?.lastLineMs ?? -Infinity) < LIMITS.idleMs && !this.aside.has(id);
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
    this.#stays.set(id, { lastLineMs: nowMs, lastLine: undefined, refusalsInARow: 0 });
    this.#enter(id, room);
  }

  /** With no `to`, the player is signed out. */
  leave(id: number, from: string, to?: string): void {
    const here = this.#byRoom.get(from);
    if (!here?.delete(id)) return;
    if (here.size === 0) this.#byRoom.delete(from);
    if (to !== undefined) return this.#enter(id, to);
    this.#stays.delete(id);
    this.aside.delete(id);
  }

  /** Undefined unless the player is signed in. */
  stay(id: number | undefined): Stay | undefined {
    return id === undefined ? undefined : this.#stays.get(id);
  }

  #enter(id: number, room: string): void {
    this.#byRoom.set(room, (this.#byRoom.get(room) ?? new Set<number>()).add(id));
  }
}
