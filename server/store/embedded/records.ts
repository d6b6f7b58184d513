/**
 * One world's records, in a LevelDB of their own. LevelDB opens a damaged log without complaint and with
 * records missing, so each save also stores a checksum of all the records, and is counted in a marker file.
 */
import { existsSync } from "node:fs";
import { readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { ClassicLevel } from "classic-level";
import { reasonOf } from "../../../shared/text.ts";
import { damaged } from "../damage.ts";
import { Checksum } from "./checksum.ts";
import { compact, isDamage, isFullDisk, openDatabase } from "./database.ts";
import type { FolderLock } from "./lock.ts";
import { Marker } from "./marker.ts";
import { readRawFiles } from "./raw-files.ts";
import { DamagedError, type Batch, type Records, type Written } from "../port.ts";

/** Holds the count of saves and the checksum, with a space between. */
const HEAD_KEY = "@head";
/** An empty file in a database's folder, from just before a student is erased until the files no longer hold them. */
const PURGE_FILE = "PURGE";

/** Calls must not overlap. */
export class EmbeddedRecords {
  readonly #folder: string;
  readonly #name: string;
  readonly #path: string;
  readonly #lock: FolderLock;
  #marker: Marker;
  /** Open only while all is well. `#checksum` and `#saves` then match what it holds. */
  #level: ClassicLevel | undefined;
  #checksum = new Checksum();
  #saves = 0;
  #purgeIsDue = false;
  /** The count of saves that was read while a full disk kept this process from locking the folder. */
  #savesWithoutLock: number | undefined;

  constructor(folder: string, name: string, lock: FolderLock) {
    this.#lock = lock;
    this.#folder = folder;
    this.#name = name;
    this.#path = join(folder, `world-${name}`);
    this.#marker = new Marker(`${this.#path}.saves`);
  }

  exist(): boolean {
    return existsSync(this.#path) || existsSync(`${this.#path}.saves`);
  }

  /** Throws a `DamagedError` rather than return part of a world. */
  async read(): Promise<Records> {
    try {
      return await this.#load();
    } catch (error) {
      if (!isFullDisk(error)) throw error;
      try {
        const records = this.#check(existsSync(this.#path) ? (await readRawFiles(this.#path)).records : new Map());
        if (!this.#lock.isHeld) this.#savesWithoutLock ??= this.#saves;
        return records;
      } catch {
        // Only LevelDB itself can say whether the files are damaged.
        throw error;
      }
    }
  }

  /** "behind" if the files are damaged, so that only the whole world can be saved. */
  async save({ changes, whole, purge }: Batch): Promise<Written> {
    if (!this.#level && !(await this.#loadsWell())) {
      if (!whole) return "behind";
      await this.#setAside();
    }
    const wasPlayedElsewhere = (this.#savesWithoutLock ?? this.#saves) !== this.#saves;
    this.#savesWithoutLock = undefined;
    if (wasPlayedElsewhere) return "lost";
    const level = (this.#level ??= await openDatabase(this.#path));
    try {
      if (purge) await writeFile(join(this.#path, PURGE_FILE), "");
      await this.#write(level, whole ? this.#deletingTheRest(changes) : changes);
      // LevelDB drops old values only while merging two files, so a world's first save makes the first.
      if (purge || this.#purgeIsDue) await this.#purge(level);
      else if (whole || this.#saves === 1) await compact(level);
      return "saved";
    } catch (error) {
      // A failed write, as on a full disk, can leave a torn log that would swallow later writes.
      // The next save opens the database again, which starts a new log.
      await this.close();
      throw error;
    }
  }

  /** Deletes every file of the world, with any that were set aside. Cut short, it leaves a world that counts as damaged. */
  async erase(): Promise<void> {
    await this.close();
    const setAside = new RegExp(`^damaged-${this.#name}-\\d+$`);
    const leftovers = (await readdir(this.#folder)).filter((file) => setAside.test(file));
    for (const path of [...leftovers.map((file) => join(this.#folder, file)), this.#path, `${this.#path}.saves`]) {
      await rm(path, { recursive: true, force: true });
    }
    this.#marker = new Marker(`${this.#path}.saves`);
  }

  async close(): Promise<void> {
    const level = this.#level;
    this.#level = undefined;
    this.#checksum = new Checksum();
    this.#marker.close();
    await level?.close();
  }

  /** Opens the database afresh and checks it. */
  async #load(): Promise<Records> {
    await this.close();
    await this.#lock.take();
    try {
      // Looking for a world does not create it.
      if (existsSync(this.#path)) this.#level = await openDatabase(this.#path);
      this.#purgeIsDue = existsSync(join(this.#path, PURGE_FILE));
      return this.#check(new Map(await this.#level?.iterator().all()));
    } catch (error) {
      await this.close();
      throw isDamage(error) && !(error instanceof DamagedError) ? this.#damaged(reasonOf(error)) : error;
    }
  }

  /** Throws unless every old value has left the files, so that nobody is told of an erasure that did not happen. */
  async #purge(level: ClassicLevel): Promise<void> {
    await compact(level);
    if ((await readRawFiles(this.#path)).holdsOldValues) {
      throw new Error("The world's files could not be rewritten without an erased student. Is the disk full?");
    }
    await rm(join(this.#path, PURGE_FILE), { force: true });
    this.#purgeIsDue = false;
  }

  #check(records: Records): Records {
    const [saves = NaN, checksum] = (records.get(HEAD_KEY) ?? "0 0").split(" ").map(Number);
    records.delete(HEAD_KEY);
    this.#checksum = new Checksum();
    this.#saves = saves;
    if (this.#checksum.update(records) !== checksum || !Number.isSafeInteger(saves)) {
      throw this.#damaged("records are missing or altered");
    }
    if (saves < this.#marker.read()) throw this.#damaged("the latest moves are missing");
    return records;
  }

  async #loadsWell(): Promise<boolean> {
    try {
      await this.#load();
      return true;
    } catch (error) {
      if (error instanceof DamagedError) return false;
      throw error;
    }
  }

  /** The damaged files are kept, as they may hold moves that no backup does. The count goes on from the marker's. */
  async #setAside(): Promise<void> {
    const aside = join(this.#folder, `damaged-${this.#name}-${Date.now()}`);
    if (existsSync(this.#path)) await rename(this.#path, aside);
    this.#checksum = new Checksum();
    this.#saves = this.#marker.read();
  }

  #deletingTheRest(changes: Batch["changes"]): Batch["changes"] {
    const deletes = Array.from(this.#checksum.keys(), (key) => [key, null] as const);
    return new Map([...deletes, ...changes]);
  }

  async #write(level: ClassicLevel, changes: Batch["changes"]): Promise<void> {
    const operations = level.batch();
    for (const [key, value] of changes) {
      if (value === null) operations.del(key);
      else operations.put(key, value);
    }
    operations.put(HEAD_KEY, `${++this.#saves} ${this.#checksum.update(changes)}`);
    await operations.write({ sync: true });
    this.#marker.write(this.#saves);
  }

  #damaged(how: string): DamagedError {
    return damaged(`its files are damaged (${how})`, `--world ${this.#name} --data "${this.#folder}"`);
  }
}
