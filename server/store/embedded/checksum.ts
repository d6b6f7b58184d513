import { crc32 } from "node:zlib";

/** A checksum of a set of records. It is a sum with a share for each, so a batch updates it without reading the rest. */
export class Checksum {
  readonly #shares = new Map<string, number>();
  #total = 0;

  /** Returns the new total. Null takes a record out. */
  update(changes: ReadonlyMap<string, string | null>): number {
    for (const [key, value] of changes) {
      const share = value === null ? 0 : crc32(value, crc32(key));
      this.#total = (this.#total - (this.#shares.get(key) ?? 0) + share) >>> 0;
      if (value === null) this.#shares.delete(key);
      else this.#shares.set(key, share);
    }
    return this.#total;
  }

  keys(): Iterable<string> {
    return this.#shares.keys();
  }
}
