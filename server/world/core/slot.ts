/**
 * A way for one module to ask things of others that it does not know. Trade, for one, has a slot for goods:
 * a game lists `STOCKS.add({...})` under `adds`, and trade reads `turn.blueprint.all(STOCKS)`.
 */
export class Slot<T> {
  add(...values: T[]): Addition<T> {
    return { slot: this, values };
  }

  /** What these modules put here. */
  from(modules: readonly { readonly adds?: readonly Addition[] }[]): T[] {
    return modules.flatMap(({ adds = [] }) =>
      adds.flatMap(({ slot, values }) => (slot === this ? (values as T[]) : [])),
    );
  }
}

export interface Addition<T = unknown> {
  readonly slot: Slot<T>;
  readonly values: readonly T[];
}

/** Sorts by `order`. Those without one come last, as they stood. */
export function inOrder<T extends { readonly order?: number }>(parts: readonly T[]): T[] {
  return parts.toSorted((a, b) => (a.order ?? Number.MAX_VALUE) - (b.order ?? Number.MAX_VALUE));
}
