/**
 * One world in the embedded store. LevelDB opens a damaged log without complaint and with records missing,
 * so two checks are kept: a checksum of all the records, and a count of saves in a file beside the database.
 */
import { closeSync, constants, existsSync, openSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import type { ClassicLevel } from "classic-level";
import { z } from "zod";
import { reasonOf } from "../../shared/text.ts";
import type { Database } from "./embedded-database.ts";
import {
  CANDIDATE_MS,
  DamagedError,
  type Batch,
  type Candidate,
  type Lease,
  type Ownership,
  type WorldStore,
  type Written,
} from "./port.ts";

export const MARKER_SUFFIX = ".saves";

const headSchema = z.object({ incarnation: z.string(), saves: z.int(), checksum: z.int() });
type Head = z.infer<typeof headSchema>;

const NO_HEAD: Head = { incarnation: "", saves: 0, checksum: 0 };

function damaged(how: string): DamagedError {
  return new DamagedError(
    `its files are damaged (${how}). Put a backup in its place: zuckerville-server restore FILE`,
  );
}

export class EmbeddedWorld implements WorldStore {
  readonly #database: Database;
  readonly #prefix: string;
  readonly #markerPath: string;
  #marker: number | undefined;
  #head = NO_HEAD;
  /** The last save did not finish. */
  #failed = false;
  /** Each record's share of the checksum, so that a batch can update the sum without reading the disk. */
  #sums: Map<string, number> | undefined;
  // The folder's lock shuts out other processes, so leases and batch numbers need not outlive this one.
  #incarnation = "";
  #batch = 0;
  #lease: { address: string; untilMs: number } | undefined;
  readonly #candidates = new Map<string, { load: number; untilMs: number }>();

  constructor(database: Database, name: string) {
    this.#database = database;
    this.#prefix = `${name}/`;
    this.#markerPath = join(database.folder, name + MARKER_SUFFIX);
  }

  watch(me?: Candidate): Promise<Ownership> {
    const nowMs = performance.now();
    if (me) this.#candidates.set(me.address, { load: me.load, untilMs: nowMs + CANDIDATE_MS });
    const candidates = [...this.#candidates]
      .filter(([, { untilMs }]) => untilMs > nowMs)
      .map(([address, { load }]) => ({ address, load }));
    return Promise.resolve({
      incarnation: this.#incarnation,
      batch: this.#batch,
      holder: this.#holder(),
      candidates,
    });
  }

  claim(lease: Lease, previous: string): Promise<boolean> {
    return this.#database.use(() => {
      if (this.#incarnation !== lease.token) {
        if (this.#incarnation !== previous || this.#holder() !== null) return Promise.resolve(false);
        [this.#incarnation, this.#batch] = [lease.token, 0];
      }
      this.#renew(lease);
      return Promise.resolve(true);
    });
  }

  async read(): Promise<Map<string, string>> {
    const found = await this.#database.use((level) => this.#load(level).catch(asDamage));
    if (found instanceof DamagedError) throw found;
    return found;
  }

  write(lease: Lease, batch: Batch): Promise<Written> {
    return this.#database.use(async (level) => {
      if (this.#incarnation !== lease.token && this.#incarnation !== "") return "lost";
      if (batch.number > this.#batch) {
        if (!batch.whole && (batch.number > this.#batch + 1 || this.#incarnation === "")) return "behind";
        if ((batch.whole || batch.changes.size > 0) && !(await this.#save(level, lease, batch)))
          return "lost";
        [this.#incarnation, this.#batch] = [lease.token, batch.number];
      }
      this.#renew(lease);
      return "saved";
    });
  }

  release(lease: Lease): Promise<void> {
    if (this.#incarnation === lease.token) this.#lease = undefined;
    this.#candidates.delete(lease.address);
    return Promise.resolve();
  }

  close(): void {
    if (this.#marker !== undefined) closeSync(this.#marker);
    this.#marker = undefined;
  }

  #holder(): string | null {
    return this.#lease && this.#lease.untilMs > performance.now() ? this.#lease.address : null;
  }

  #renew({ address, ms }: Lease): void {
    this.#lease = { address, untilMs: performance.now() + ms };
  }

  get #range(): { gte: string; lt: string } {
    return { gte: this.#prefix, lt: `${this.#prefix}\u{10ffff}` };
  }

  #markedSaves(): number {
    return existsSync(this.#markerPath) ? Number(readFileSync(this.#markerPath, "utf8")) || 0 : 0;
  }

  async #load(level: ClassicLevel): Promise<Map<string, string>> {
    const entries = await level.iterator(this.#range).all();
    const records = new Map(entries.map(([key, value]) => [key.slice(this.#prefix.length), value]));
    const head = parseHead(records.get("@head"));
    records.delete("@head");
    const sums = new Map([...records].map(([key, value]) => [key, crc32(value, crc32(key))]));
    if ([...sums.values()].reduce((a, b) => (a + b) >>> 0, 0) !== head.checksum)
      throw damaged("records are missing or altered");
    if (head.saves < this.#markedSaves()) throw damaged("the latest moves are missing");
    [this.#sums, this.#head] = [sums, head];
    return records;
  }

  /** False if another process has written the world, which it can while a failure has the database closed. */
  async #save(level: ClassicLevel, lease: Lease, { changes, whole, purge }: Batch): Promise<boolean> {
    if (!whole && !this.#sums) await this.#load(level);
    if (this.#failed) {
      const { incarnation } = parseHead(await level.get(`${this.#prefix}@head`));
      if (incarnation !== lease.token && incarnation !== this.#head.incarnation) return false;
    }
    this.#failed = true;
    const stale = whole ? await level.keys(this.#range).all() : [];
    const sums = (whole ? undefined : this.#sums) ?? new Map<string, number>();
    const fresh = new Map<string, number>();
    let checksum = whole ? 0 : this.#head.checksum;
    const operations = level.batch();
    for (const key of stale) operations.del(key);
    for (const [key, value] of changes) {
      const sum = value === null ? 0 : crc32(value, crc32(key));
      checksum = (checksum - (sums.get(key) ?? 0) + sum) >>> 0;
      fresh.set(key, sum);
      if (value === null) operations.del(this.#prefix + key);
      else operations.put(this.#prefix + key, value);
    }
    const head = {
      incarnation: lease.token,
      saves: (whole ? this.#markedSaves() : this.#head.saves) + 1,
      checksum,
    };
    await operations.put(`${this.#prefix}@head`, JSON.stringify(head)).write({ sync: true });

    for (const [key, sum] of fresh) {
      if (sum === 0) sums.delete(key);
      else sums.set(key, sum);
    }
    [this.#sums, this.#head, this.#failed] = [sums, head, false];
    // It is written after the batch and never synced, so it can lag behind the database but never lead.
    this.#marker ??= openSync(this.#markerPath, constants.O_CREAT | constants.O_WRONLY);
    writeSync(this.#marker, `${String(head.saves).padStart(15, "0")}\n`, 0);
    if (purge) await level.compactRange(this.#range.gte, this.#range.lt);
    return true;
  }
}

function parseHead(text: string | undefined): Head {
  return text === undefined ? NO_HEAD : headSchema.parse(JSON.parse(text));
}

function asDamage(error: unknown): DamagedError {
  return error instanceof DamagedError ? error : damaged(reasonOf(error));
}
