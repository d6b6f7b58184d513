import type { Visitor } from "./changes.ts";
import type { Index, IndexKey, Table } from "./table.ts";

export type Watcher<T> = (id: number, before: T | undefined, after: T | undefined) => void;

interface Held {
  readonly records: Map<number, unknown>;
  readonly watchers: Watcher<unknown>[];
  lastId: number;
}

/** Most keys, such as names, belong to one record, and a bare id takes a tenth of a set's memory. */
type Filed = Map<IndexKey, number | Set<number>>;

const NO_IDS: ReadonlySet<number> = new Set();

function listOf(keys: ReturnType<Index["keysOf"]>): readonly IndexKey[] {
  if (keys === null || keys === undefined) return [];
  return typeof keys === "object" ? keys : [keys];
}

/** One world's records in memory, with their indexes. The indexes are not stored: loading rebuilds them. */
export class HeldRecords {
  readonly #tables = new Map<Table, Held>();
  readonly #indexes = new Map<Index, Filed>();

  /** Also those of modules that are not loaded, if they hold anything. */
  get tables(): Iterable<Table> {
    return this.#tables.keys();
  }

  all<T>(table: Table<T>): ReadonlyMap<number, T> {
    return this.#held(table).records as Map<number, T>;
  }

  lastId(table: Table): number {
    return this.#held(table).lastId;
  }

  ids(index: Index, key: IndexKey): ReadonlySet<number> {
    const ids = this.#indexes.get(index)?.get(key);
    return typeof ids === "number" ? new Set([ids]) : (ids ?? NO_IDS);
  }

  keys(index: Index): Iterable<IndexKey> {
    return this.#indexes.get(index)?.keys() ?? [];
  }

  dropKey(index: Index, key: IndexKey): void {
    this.#indexes.get(index)?.delete(key);
  }

  watch<T>(table: Table<T>, watcher: Watcher<T>): void {
    this.#held(table).watchers.push(watcher as Watcher<unknown>);
  }

  /** Null deletes. */
  set(table: Table, id: number, record: unknown): void {
    const held = this.#held(table);
    const [before, after] = [held.records.get(id), record ?? undefined];
    if (after === undefined) held.records.delete(id);
    else held.records.set(id, after);
    if (id > held.lastId) held.lastId = id;
    for (const index of table.indexes) this.#refile(index, id, before, after);
    for (const watcher of held.watchers) watcher(id, before, after);
  }

  forEach(visit: Visitor): void {
    for (const [table, { records }] of this.#tables) for (const [id, record] of records) visit(table, id, record);
  }

  #held(table: Table): Held {
    let held = this.#tables.get(table);
    if (!held) this.#tables.set(table, (held = { records: new Map(), watchers: [], lastId: 0 }));
    return held;
  }

  #refile(index: Index, id: number, before: unknown, after: unknown): void {
    const from = before === undefined ? undefined : index.keysOf(before);
    const to = after === undefined ? undefined : index.keysOf(after);
    if (from === to) return;
    let filed = this.#indexes.get(index);
    if (!filed) this.#indexes.set(index, (filed = new Map()));
    const [oldKeys, newKeys] = [listOf(from), listOf(to)];
    for (const key of oldKeys) {
      if (newKeys.includes(key)) continue;
      const ids = filed.get(key);
      if (ids === id || (typeof ids === "object" && ids.delete(id) && ids.size === 0)) filed.delete(key);
    }
    for (const key of newKeys) {
      const ids = filed.get(key) ?? id;
      if (typeof ids === "object") ids.add(id);
      else filed.set(key, ids === id ? id : new Set([ids, id]));
    }
  }
}
