import type { Visitor } from "./changes.ts";
import type { Index, IndexKey, Table } from "./table.ts";

export type Watcher<T> = (id: number, before: T | undefined, after: T | undefined) => void;

interface Held {
  readonly table: Table;
  readonly records: Map<number, unknown>;
  /** The records again, unless they are a list. A move reads dozens, and an array finds one several times faster. */
  readonly byId: unknown[] | undefined;
  readonly watchers: Watcher<unknown>[];
  lastId: number;
}

/** Most keys, such as names, belong to one record, and a bare id takes a tenth of a set's memory. */
type Filed = Map<IndexKey, number | Set<number>>;

const NO_IDS: ReadonlySet<number> = new Set();

function listOf(keys: ReturnType<Index["keysOf"]>): readonly IndexKey[] {
  if (keys === null || keys === undefined) return [];
  return Array.isArray(keys) ? (keys as IndexKey[]) : [keys as IndexKey];
}

/** One world's records in memory, with their indexes. The indexes are not stored: loading rebuilds them. */
export class HeldRecords {
  readonly #tables: (Held | undefined)[] = [];
  readonly #indexes = new Map<Index, Filed>();
  readonly #onFault: (error: unknown) => void;

  constructor(onFault: (error: unknown) => void) {
    this.#onFault = onFault;
  }

  /** Also those of modules that are not loaded, if they hold anything. */
  get tables(): Iterable<Table> {
    return this.#tables.flatMap((held) => held?.table ?? []);
  }

  find<T>(table: Table<T>, id: number): T | undefined {
    const { byId, records } = this.#held(table);
    return (byId ? byId[id] : records.get(id)) as T | undefined;
  }

  all<T>(table: Table<T>): ReadonlyMap<number, T> {
    return this.#held(table).records as Map<number, T>;
  }

  /** The records of every table but the lists, by the table's number and then by id. */
  copyById(): (unknown[] | undefined)[] {
    return this.#tables.map((held) => held?.byId?.slice());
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

  /** Null deletes. It cannot fail: a module's index or watcher that throws is reported, and the rest goes on. */
  set(table: Table, id: number, record: unknown): void {
    const held = this.#held(table);
    const [before, after] = [this.find(table, id), record ?? undefined];
    if (after === undefined) held.records.delete(id);
    else held.records.set(id, after);
    if (held.byId) held.byId[id] = after;
    if (id > held.lastId) held.lastId = id;
    for (const index of table.indexes) this.#refile(index, id, before, after);
    for (const watcher of held.watchers) {
      try {
        watcher(id, before, after);
      } catch (error) {
        this.#onFault(error);
      }
    }
  }

  forEach(visit: Visitor): void {
    for (const table of this.tables) for (const [id, record] of this.all(table)) visit(table, id, record);
  }

  #held(table: Table): Held {
    return (this.#tables[table.number] ??= {
      table,
      records: new Map(),
      byId: table.scope === "list" ? undefined : [],
      watchers: [],
      lastId: 0,
    });
  }

  #keysOf(index: Index, record: unknown): ReturnType<Index["keysOf"]> {
    try {
      return record === undefined ? undefined : index.keysOf(record);
    } catch (error) {
      this.#onFault(error);
      return undefined;
    }
  }

  #refile(index: Index, id: number, before: unknown, after: unknown): void {
    const [from, to] = [this.#keysOf(index, before), this.#keysOf(index, after)];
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
