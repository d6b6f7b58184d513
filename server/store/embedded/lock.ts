import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { isDamage, openDatabase } from "./database.ts";

/**
 * Keeps other processes out of a data folder. Node has no file locks, so an empty LevelDB lends its own,
 * which the system frees however the process ends.
 */
export class FolderLock {
  readonly #folder: string;
  #taking: Promise<ClassicLevel> | undefined;
  isHeld = false;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** It fails on a full disk, and can be tried again. */
  async take(): Promise<void> {
    await (this.#taking ??= this.#open().catch((error: unknown) => {
      this.#taking = undefined;
      throw error;
    }));
    this.isHeld = true;
  }

  async release(): Promise<void> {
    if (this.isHeld) await (await this.#taking)?.close();
  }

  async #open(): Promise<ClassicLevel> {
    const path = join(this.#folder, "zuckerville-lock");
    // The folder will hold password hashes.
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    return openDatabase(path).catch(async (error: unknown) => {
      if (!isDamage(error)) throw error;
      await ClassicLevel.destroy(path);
      return openDatabase(path);
    });
  }
}
