import { Hasher, readableSecret } from "./gateway/sign-in/secrets.ts";

/** A generated key is 59 random bits, which nobody guesses however quick each try is. */
const GENERATED_KEY_COST = 6;

function once<T>(known: Map<string, Promise<T>>, key: string, work: () => Promise<T>): Promise<T> {
  const result =
    known.get(key) ??
    work().catch((error: unknown) => {
      known.delete(key);
      throw error;
    });
  known.set(key, result);
  return result;
}

const costOf = (hash: string) => hash.split("$")[1];

/** Hashes and checks the keys in the flags. A school often gives every class one key, so no work is done twice. */
export class TeacherKeys {
  readonly #hasher: Hasher;
  readonly #quickHasher = new Hasher(GENERATED_KEY_COST, false);
  readonly #made = new Map<string, Promise<string>>();
  readonly #checked = new Map<string, Promise<boolean>>();
  readonly #shared = new Map<string, string>();

  constructor(hasher: Hasher) {
    this.#hasher = hasher;
  }

  async generate(): Promise<{ key: string; hash: string }> {
    const key = readableSecret(3);
    return { key, hash: await this.#quickHasher.hash(key) };
  }

  async hash(key: string): Promise<string> {
    const hash = await once(this.#made, key, () => this.#hasher.hash(key));
    this.#checked.set(`${hash} ${key}`, Promise.resolve(true));
    return hash;
  }

  matches(key: string, hash: string): Promise<boolean> {
    // A garbled hash would fail every check, and so keep the world from ever opening.
    if (!Number(costOf(hash))) return Promise.resolve(false);
    return once(this.#checked, `${hash} ${key}`, () => this.#hasher.matches(key, hash));
  }

  /** For a `hash` that matches `key`: the equally strong one to store, so that the next server checks only one. */
  shared(key: string, hash: string): string {
    const kind = `${costOf(hash)} ${key}`;
    if (!this.#shared.has(kind)) this.#shared.set(kind, hash);
    return this.#shared.get(kind) ?? hash;
  }
}
