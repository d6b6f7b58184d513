import { closeSync, constants, existsSync, openSync, readFileSync, writeSync } from "node:fs";

/**
 * A count of a world's saves, in a file outside its database, to notice a database that has lost its last ones.
 * It is written after each save and never synced, so it can lag behind the database but never lead.
 */
export class Marker {
  readonly #path: string;
  #file: number | undefined;
  #written = 0;

  constructor(path: string) {
    this.#path = path;
  }

  /** The database must hold at least this many saves. A marker that is missing or garbled claims none. */
  read(): number {
    const text = existsSync(this.#path) ? readFileSync(this.#path, "utf8") : "";
    return Math.max(this.#written, /^\d{15}\s*$/.test(text) ? Number(text) : 0);
  }

  /** Overwrites in place, at a fixed width, so that a kill never finds the file empty. */
  write(saves: number): void {
    this.#written = saves;
    try {
      this.#file ??= openSync(this.#path, constants.O_CREAT | constants.O_WRONLY);
      writeSync(this.#file, `${String(saves).padStart(15, "0")}\n`, 0);
    } catch {
      // The save itself has happened, so it must not be reported as failed. The marker only lags.
    }
  }

  close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
  }
}
