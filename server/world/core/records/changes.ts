import type { Table } from "./table.ts";

export type Visitor = (table: Table, id: number, record: unknown) => void;

/** New records by table and id. Null deletes one. */
export class Changes {
  readonly #tables = new Map<Table, Map<number, unknown>>();

  get isEmpty(): boolean {
    return this.#tables.size === 0;
  }

  /** Undefined for a record that has not changed. */
  get<T>(table: Table<T>, id: number): T | null | undefined {
    return this.#tables.get(table)?.get(id) as T | null | undefined;
  }

  set(table: Table, id: number, record: unknown): void {
    const records = this.#tables.get(table);
    if (records) records.set(id, record);
    else this.#tables.set(table, new Map<number, unknown>().set(id, record));
  }

  forget(table: Table, id: number): void {
    this.#tables.get(table)?.delete(id);
  }

  deletes(kind: string): boolean {
    for (const [table, records] of this.#tables) if (table.kind === kind) return [...records.values()].includes(null);
    return false;
  }

  forEach(visit: Visitor): void {
    this.#tables.forEach((records, table) => records.forEach((record, id) => visit(table, id, record)));
  }
}
