import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { reasonOf } from "../../shared/text.ts";

function openingError(folder: string, error: unknown): Error {
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  const code = cause instanceof Error && "code" in cause ? cause.code : undefined;
  if (code === "LEVEL_LOCKED") {
    return new Error(
      `The data folder ${folder} is in use by another Zuckerville server. Stop that one, or choose another --data.`,
    );
  }
  const advice = /corruption|\.ldb|MANIFEST/i.test(reasonOf(cause))
    ? " It is damaged. Restore a backup into a new folder: zuckerville-server restore FILE --data NEW"
    : "";
  return new Error(`Cannot open the data folder ${folder} (${reasonOf(cause)}).${advice}`);
}

/** The LevelDB that all of a folder's worlds share. Its file lock keeps a second process out. */
export class Database {
  readonly folder: string;
  readonly #level: ClassicLevel;
  #broken = false;
  #last: Promise<unknown> = Promise.resolve();

  constructor(folder: string) {
    this.folder = folder;
    this.#level = new ClassicLevel(join(folder, "db"));
  }

  async open(): Promise<void> {
    await this.#level.open().catch((error: unknown) => {
      throw openingError(this.folder, error);
    });
  }

  /**
   * Runs one piece of work at a time. A failed write, as on a full disk, can leave a torn log that would
   * swallow later writes, so after any failure the database is opened afresh, which starts a new log.
   */
  use<T>(work: (level: ClassicLevel) => Promise<T>): Promise<T> {
    const result = this.#last.then(async () => {
      if (this.#broken) await this.#level.close().then(() => this.open());
      this.#broken = true;
      const value = await work(this.#level);
      this.#broken = false;
      return value;
    });
    this.#last = result.catch(() => undefined);
    return result;
  }

  async close(): Promise<void> {
    await this.#last;
    this.#broken = false;
    await this.#level.close();
  }
}
