import type { Kind, Records } from "./records.ts";

type Tables<Kinds extends Kind = Kind> = { [K in Kinds]?: Map<number, Records[K] | null> };

export type Visitor = <K extends Kind>(kind: K, id: number, record: Records[K] | null) => void;

/** New records by kind and id. A kind with a single record keeps it at id 0, and null deletes. */
export class Changes {
  readonly #tables: Tables = {};
  readonly #kinds: Kind[] = [];

  get isEmpty(): boolean {
    return this.#kinds.length === 0;
  }

  /** Undefined for a record that has not changed. */
  get<K extends Kind>(kind: K, id: number): Records[K] | null | undefined {
    return this.#tables[kind]?.get(id);
  }

  set<K extends Kind>(kind: K, id: number, record: Records[K] | null): void {
    const tables: Tables<K> = this.#tables;
    let table = tables[kind];
    if (!table) {
      table = tables[kind] = new Map<number, Records[K] | null>();
      this.#kinds.push(kind);
    }
    table.set(id, record);
  }

  deletes(kind: Kind): boolean {
    return [...(this.#tables[kind]?.values() ?? [])].includes(null);
  }

  forEach(visit: Visitor): void {
    for (const kind of this.#kinds) this.#visitKind(kind, visit);
  }

  #visitKind<K extends Kind>(kind: K, visit: Visitor): void {
    this.#tables[kind]?.forEach((record, id) => visit(kind, id, record));
  }
}
