export interface Queued {
  /** The groups that it is in, widest first, such as a world and then a name. All in one queue are equally long. */
  readonly groups: readonly unknown[];
}

class Group<T> {
  size = 0;
  /** In the order of their turns. */
  readonly groups = new Map<unknown, Group<T>>();
  /** Oldest first. Only the narrowest groups have any. */
  readonly items = new Set<T>();
  newestIsNext = false;
}

function* itemsIn<T>(group: Group<T>): Generator<T> {
  yield* group.items;
  for (const inner of group.groups.values()) yield* itemsIn(inner);
}

function nextIn<T>(group: Group<T>, isReady: (item: T) => boolean): T | undefined {
  for (const [key, inner] of group.groups) {
    const item = nextIn(inner, isReady);
    if (item === undefined) continue;
    group.groups.delete(key);
    group.groups.set(key, inner);
    return item;
  }
  // Serving both ends lets in somebody who arrives just after a flood, and still reaches everybody in it.
  const [item] = group.newestIsNext ? [...group.items].slice(-1) : group.items;
  if (item === undefined || !isReady(item)) return undefined;
  group.newestIsNext = !group.newestIsNext;
  return item;
}

/** A queue in which a crowd holds up only itself: groups take turns, and so do the groups within each. */
export class FairQueue<T extends Queued> {
  readonly #all = new Group<T>();

  get size(): number {
    return this.#all.size;
  }

  [Symbol.iterator](): Iterator<T> {
    return itemsIn(this.#all);
  }

  add(item: T): void {
    let group = this.#all;
    group.size++;
    for (const key of item.groups) {
      const inner = group.groups.get(key) ?? new Group<T>();
      group.groups.set(key, inner);
      group = inner;
      group.size++;
    }
    group.items.add(item);
  }

  delete(item: T): void {
    const remove = (group: Group<T> | undefined, depth: number): boolean => {
      if (!group) return false;
      const key = item.groups[depth];
      const inner = group.groups.get(key);
      if (!(depth < item.groups.length ? remove(inner, depth + 1) : group.items.delete(item))) return false;
      if (inner?.size === 0) group.groups.delete(key);
      group.size--;
      return true;
    };
    remove(this.#all, 0);
  }

  /** Takes the item whose turn it is. A group whose item is not ready keeps its turn. */
  takeNext(isReady: (item: T) => boolean = () => true): T | undefined {
    return this.#take(nextIn(this.#all, isReady));
  }

  /** Takes the oldest item of the largest group. `ties` chooses among groups of one size. */
  takeFromLargest(ties: "oldest" | "newest"): T | undefined {
    let largest = this.#all;
    while (largest.groups.size > 0) {
      largest = [...largest.groups.values()].reduce((best, group) =>
        group.size > best.size || (group.size === best.size && ties === "newest") ? group : best,
      );
    }
    const [oldest] = largest.items;
    return this.#take(oldest);
  }

  #take(item: T | undefined): T | undefined {
    if (item) this.delete(item);
    return item;
  }
}
