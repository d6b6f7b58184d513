import { listKey, Ranking, type ListName } from "./ranking.ts";
import type { Town } from "./town.ts";

/** The all-time lists and those of two rounds. */
const MOST_LISTS = 10;

/** Sorted lists, kept between uses so that `top` scores only the players who have moved since. */
export class RankingCache {
  readonly #town: Town & { all(kind: "player"): ReadonlyMap<number, unknown> };
  readonly #lists = new Map<string, Ranking>();
  readonly #stale = new Set<number>();
  readonly #changedToday = new Set<number>();

  constructor(town: Town & { all(kind: "player"): ReadonlyMap<number, unknown> }) {
    this.#town = town;
  }

  changed(id: number): void {
    this.#changedToday.add(id);
    if (this.#lists.size > 0) this.#stale.add(id);
  }

  /**
   * A farm becomes "shut" without any change to its record. One that has never been shut
   * was opened today or worked last night, so its owner is among those who changed today.
   */
  dawn(): void {
    if (this.#lists.size > 0) for (const id of this.#changedToday) this.#stale.add(id);
    this.#changedToday.clear();
  }

  list(name: ListName): Ranking {
    for (const each of this.#lists.values()) each.rescore(this.#stale);
    this.#stale.clear();
    const key = listKey(name);
    const list = this.#lists.get(key) ?? new Ranking(this.#town, name, this.#town.all("player").keys());
    // Setting it afresh moves it to the end, so the first list is always the one least lately used.
    this.#lists.delete(key);
    this.#lists.set(key, list);
    const [oldest] = this.#lists.keys();
    if (oldest !== undefined && this.#lists.size > MOST_LISTS) this.#lists.delete(oldest);
    return list;
  }
}
