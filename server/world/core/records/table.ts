/** How a module declares what it stores. Saving, loading, backup and erasing a student all follow from this. */
import { z } from "zod";

/** Assigning to a record would be neither saved nor undone by a refusal, so it does not compile. */
export type Frozen<T> = { readonly [Field in keyof T]: Frozen<T[Field]> };

export const count = z.int().nonnegative();

export type IndexKey = string | number | boolean;

export interface RecordSource {
  find<T>(table: Table<T>, id: number): T | undefined;
}

export interface RecordSink extends RecordSource {
  put<T>(table: Table<T>, id: number, record: T): void;
  delete(table: Table, id: number): void;
}

/** Finds a table's records by something other than their id, without walking the rest. */
export interface Index<T = unknown> {
  keysOf(record: T): IndexKey | readonly IndexKey[] | null | undefined;
}

export interface TableOptions<T> {
  /** The tick at which this record wants its module's `due` hook called, if any. */
  dueAt?(record: T): number | null | undefined;
  /** The players whom this record needs. A world that lacks one of them is damaged. */
  players?(record: T): readonly (number | null)[];
}

let tablesMade = 0;

/** One kind of record. A table holds no data itself, so every world shares it. */
export class Table<T = unknown> {
  /** How its records' keys start in the store, as in `garden.player`. It is set when the modules are put together. */
  kind = "";
  /** Its place in a world's list of tables, which is quicker to look in than a map. */
  readonly number = tablesMade++;
  readonly scope: "player" | "world" | "list";
  readonly options: TableOptions<T>;
  readonly indexes: Index<T>[] = [];
  readonly due: Index<T> | undefined;
  protected readonly schema: z.ZodType<T>;
  #compiled: z.ZodType<T> | undefined;

  constructor(scope: Table["scope"], schema: z.ZodType<T>, options: TableOptions<T> = {}) {
    this.scope = scope;
    this.options = options;
    this.schema = schema;
    this.due = options.dueAt && this.index((record) => options.dueAt?.(record));
  }

  index(keysOf: Index<T>["keysOf"]): Index<T> {
    const index = { keysOf };
    this.indexes.push(index);
    return index;
  }

  /** The record that a stored value stands for. Throws the name of the field that is wrong. */
  parse(value: unknown): T {
    const parsed = this.#quickSchema.safeParse(value);
    if (parsed.success) return parsed.data;
    throw new Error(`bad ${parsed.error.issues[0]?.path.join(".") || "shape"}`);
  }

  /** The record to keep for one that is being written. Throws if it would not load again. */
  check(record: T): T {
    return z.validate(this.#quickSchema, record) ? record : this.parse(record);
  }

  /** Every write is checked, and a compiled schema is several times quicker. Compiling them all would slow the start. */
  get #quickSchema(): z.ZodType<T> {
    return (this.#compiled ??= z.compile(this.schema));
  }
}

/** A table whose records read as the schema's defaults until they are first written. */
export abstract class DefaultedTable<T> extends Table<T> {
  #defaults: T | undefined;

  get hasDefaults(): boolean {
    return this.schema.safeParse({}).success;
  }

  get defaults(): T {
    return (this.#defaults ??= this.parse({}));
  }
}

/** A record for each player. */
export class PlayerRecord<T> extends DefaultedTable<T> {
  of(reader: RecordSource, id: number): T {
    return reader.find(this, id) ?? this.defaults;
  }

  update(turn: RecordSink, id: number, change: Partial<T>): void {
    turn.put(this, id, { ...this.of(turn, id), ...change });
  }
}

/** One record for the whole world. Its id is 0. */
export class WorldRecord<T> extends DefaultedTable<T> {
  of(reader: RecordSource): T {
    return reader.find(this, 0) ?? this.defaults;
  }

  update(turn: RecordSink, change: Partial<T>): void {
    turn.put(this, 0, { ...this.of(turn), ...change });
  }
}

/** Every field of `schema` needs a default. */
export function playerRecord<T>(schema: z.ZodType<T>, options?: TableOptions<Frozen<T>>): PlayerRecord<Frozen<T>> {
  return new PlayerRecord<Frozen<T>>("player", schema, options);
}

/** Every field of `schema` needs a default. */
export function worldRecord<T>(schema: z.ZodType<T>, options?: TableOptions<Frozen<T>>): WorldRecord<Frozen<T>> {
  return new WorldRecord<Frozen<T>>("world", schema, options);
}

/** Any number of records, with ids from 1. */
export function listRecord<T>(schema: z.ZodType<T>, options?: TableOptions<Frozen<T>>): Table<Frozen<T>> {
  return new Table<Frozen<T>>("list", schema, options);
}

export type RecordOf<T> = T extends Table<infer Record> ? Record : never;
