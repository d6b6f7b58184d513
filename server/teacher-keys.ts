import { LRUCache } from "lru-cache";
import { Hasher, readableSecret } from "./gateway/sign-in/secrets.ts";

/** A generated key is 59 random bits, which nobody guesses however quick each try is. */
const GENERATED_KEY_COST = 6;
const MOST_REMEMBERED = 10_000;

const costOf = (hash: string) => hash.split("$")[1];

/** Hashes and checks the keys in the flags. A school often gives every class one key, so no work is done twice. */
export class TeacherKeys {
  readonly #hasher: Hasher;
  readonly #quickHasher = new Hasher(GENERATED_KEY_COST, false);
  readonly #hashByKey = new LRUCache<string, string>({
    max: MOST_REMEMBERED,
    fetchMethod: (key) => this.#hasher.hash(key),
  });
  readonly #checked = new LRUCache<string, boolean, { key: string; hash: string }>({
    max: MOST_REMEMBERED,
    fetchMethod: (_pair, _stale, { context }) => this.#hasher.matches(context.key, context.hash),
  });
  readonly #shared = new Map<string, string>();

  constructor(hasher: Hasher) {
    this.#hasher = hasher;
  }

  async generate(): Promise<{ key: string; hash: string }> {
    const key = readableSecret(3);
    return { key, hash: await this.#quickHasher.hash(key) };
  }

  async hash(key: string): Promise<string> {
    const hash = await this.#hashByKey.forceFetch(key);
    this.#checked.set(`${hash} ${key}`, true);
    return hash;
  }

  matches(key: string, hash: string): Promise<boolean> {
    // A garbled hash would fail every check, and so keep the world from ever opening.
    if (!Number(costOf(hash))) return Promise.resolve(false);
    return this.#checked.forceFetch(`${hash} ${key}`, { context: { key, hash } });
  }

  /** The hash to store in place of `hash`. Worlds with one key get one hash of each cost, which the next start checks once. */
  shared(key: string, hash: string): string {
    const kind = `${costOf(hash)} ${key}`;
    if (!this.#shared.has(kind)) this.#shared.set(kind, hash);
    return this.#shared.get(kind) ?? hash;
  }
}
