/**
 * Reads a LevelDB's files without opening it. Opening one writes new files, so LevelDB cannot read on a full disk.
 * Nothing is verified here: the caller has a checksum of the whole world. Only uncompressed tables are understood.
 * The layouts are those of LevelDB's doc/log_format.md and doc/table_format.md.
 */
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

/** One write of one key. A higher sequence number is later, and a null value deletes. */
export interface Version {
  readonly key: string;
  readonly sequence: number;
  readonly value: string | null;
}

const LOG = { blockBytes: 32_768, headerBytes: 7, whole: 1, first: 2, last: 4 };
const TABLE = { footerBytes: 48, magic: "57fb808b247547db" };

class Cursor {
  readonly #bytes: Buffer;
  #at = 0;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  get isAtEnd(): boolean {
    return this.#at >= this.#bytes.length;
  }

  varint(): number {
    const byte = this.#bytes.readUInt8(this.#at++);
    return byte < 128 ? byte : byte - 128 + 128 * this.varint();
  }

  take(length = this.varint()): Buffer {
    return this.#bytes.subarray(this.#at, (this.#at += length));
  }
}

function* versionsInBatch(batch: Buffer): Generator<Version> {
  const cursor = new Cursor(batch.subarray(12));
  for (let sequence = batch.readUIntLE(0, 6); !cursor.isAtEnd; sequence++) {
    const isPut = cursor.varint() === 1;
    yield { sequence, key: cursor.take().toString(), value: isPut ? cursor.take().toString() : null };
  }
}

/** A batch that the full disk cut short is left out, as LevelDB would leave it. */
function* versionsInLog(log: Buffer): Generator<Version> {
  let parts: Buffer[] = [];
  for (let at = 0; at + LOG.headerBytes <= log.length;) {
    const [end, type] = [at + LOG.headerBytes + log.readUInt16LE(at + 4), log[at + 6]];
    if (end > log.length) return;
    if (type === LOG.whole || type === LOG.first) parts = [];
    parts.push(log.subarray(at + LOG.headerBytes, end));
    if (type === LOG.whole || type === LOG.last) yield* versionsInBatch(Buffer.concat(parts));
    const leftInBlock = LOG.blockBytes - (end % LOG.blockBytes);
    at = leftInBlock < LOG.headerBytes ? end + leftInBlock : end;
  }
}

/** The keys and values of the block whose offset and length come next in `handle`. */
function* entriesInBlock(table: Buffer, handle: Cursor): Generator<[Buffer, Buffer]> {
  const start = handle.varint();
  const end = start + handle.varint();
  const cursor = new Cursor(table.subarray(start, end - 4 * (table.readUInt32LE(end - 4) + 1)));
  for (let key = Buffer.alloc(0); !cursor.isAtEnd;) {
    const [sharedBytes, ownBytes, valueBytes] = [cursor.varint(), cursor.varint(), cursor.varint()];
    key = Buffer.concat([key.subarray(0, sharedBytes), cursor.take(ownBytes)]);
    yield [key, cursor.take(valueBytes)];
  }
}

function* versionsInTable(table: Buffer): Generator<Version> {
  // A table that was never finished holds nothing that the older files lack.
  if (table.subarray(-8).toString("hex") !== TABLE.magic) return;
  const footer = new Cursor(table.subarray(-TABLE.footerBytes));
  // The first offset and length are those of the filters.
  footer.varint();
  footer.varint();
  for (const [, handle] of entriesInBlock(table, footer)) {
    for (const [key, value] of entriesInBlock(table, new Cursor(handle))) {
      const tag = key.subarray(-8);
      const text = tag[0] === 1 ? value.toString() : null;
      yield { key: key.subarray(0, -8).toString(), sequence: tag.readUIntLE(1, 6), value: text };
    }
  }
}

/** The records, and whether the files also hold a value that has since been replaced or deleted. */
export async function readRawFiles(path: string): Promise<{ records: Map<string, string>; holdsOldValues: boolean }> {
  const latest = new Map<string, Version>();
  let holdsOldValues = false;
  for (const file of await readdir(path)) {
    const versionsIn = file.endsWith(".log") ? versionsInLog : file.endsWith(".ldb") ? versionsInTable : undefined;
    for (const version of versionsIn?.(await readFile(join(path, file))) ?? []) {
      const other = latest.get(version.key) ?? version;
      const [older, newer] = other.sequence < version.sequence ? [other, version] : [version, other];
      holdsOldValues ||= older.value !== null && older.value !== newer.value;
      latest.set(version.key, newer);
    }
  }
  const records = new Map<string, string>();
  for (const { key, value } of latest.values()) if (value !== null) records.set(key, value);
  return { records, holdsOldValues };
}
