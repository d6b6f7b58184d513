import type { Table } from "./table.ts";

export type Visitor = (table: Table, id: number, record: unknown) => void;

type Records = Map<number, unknown>;

/** New records by table and id. Null deletes one. */
export class Changes {
  /** Most turns change one table or two, and so short a list is quicker to make and to search than a map. */
  readonly #tables: { readonly table: Table; readonly records: Records }[] = [];

  get isEmpty(): boolean {
    return this.#tables.length === 0;
  }

  /** Undefined for a record that has not changed. */
  get<T>(table: Table<T>, id: number): T | null | undefined {
    return this.#recordsOf(table)?.get(id) as T | null | undefined;
  }

  set(table: Table, id: number, record: unknown): void {
    (this.#recordsOf(table) ?? this.#add(table, new Map())).set(id, record);
  }

  /** Lays later changes over these. It may keep their maps, so `later` must not be used again. */
  absorb(later: Changes): void {
    for (const { table, records } of later.#tables) {
      const own = this.#recordsOf(table);
      if (own) for (const [id, record] of records) own.set(id, record);
      else this.#add(table, records);
    }
  }

  forget(table: Table, id: number): void {
    this.#recordsOf(table)?.delete(id);
  }

  deletes(kind: string): boolean {
    return this.#tables.some(({ table, records }) => table.kind === kind && [...records.values()].includes(null));
  }

  forEach(visit: Visitor): void {
    for (const { table, records } of this.#tables) for (const [id, record] of records) visit(table, id, record);
  }

  #recordsOf(table: Table): Records | undefined {
    return this.#tables.find((each) => each.table === table)?.records;
  }

  #add(table: Table, records: Records): Records {
    this.#tables.push({ table, records });
    return records;
  }
}
