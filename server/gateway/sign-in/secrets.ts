/** Making, hashing and checking passwords, keys and tokens. */
import { createHash, randomBytes, randomInt, scrypt, timingSafeEqual } from "node:crypto";
import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { Refusal } from "../../../shared/refusal.ts";

/** Node has four worker threads, and the embedded store needs one of them to save. */
const AT_ONCE = availableParallelism() > 3 ? 3 : 2;
const MOST_WAITING = 500;

/** Leaves out the letters and digits that look alike on a projector. */
const READABLE = "abcdefghjkmnpqrstuvwxyz23456789";

/** Such as `k7mq-x2pd`. Each group holds about 20 bits. */
export function readableSecret(groups: number): string {
  const group = () => Array.from({ length: 4 }, () => READABLE[randomInt(READABLE.length)]).join("");
  return Array.from({ length: groups }, group).join("-");
}

export function randomToken(): string {
  return randomBytes(24).toString("base64url");
}

/** A token is too random to guess, so a fast hash will do. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

/** Runs scrypt, a few at a time. A hash is `scrypt$COST$SALT$KEY`, so changing the cost breaks no password. */
export class Hasher {
  readonly #cost: number;
  readonly #mostWaiting: number;
  readonly #limit = pLimit(AT_ONCE);

  constructor(cost: number, limited: boolean) {
    this.#cost = cost;
    this.#mostWaiting = limited ? MOST_WAITING : Infinity;
  }

  /** `asker` is checked when its turn comes, so that no time goes on a connection that has closed. */
  async hash(secret: string, asker?: { isOpen: boolean }): Promise<string> {
    const salt = randomBytes(12).toString("base64url");
    const key = await this.#derive(secret, salt, this.#cost, asker);
    return `scrypt$${this.#cost}$${salt}$${key.toString("base64url")}`;
  }

  async matches(secret: string, hash: string, asker?: { isOpen: boolean }): Promise<boolean> {
    const [, cost, salt = "", stored = ""] = hash.split("$");
    return timingSafeEqual(await this.#derive(secret, salt, Number(cost), asker), Buffer.from(stored, "base64url"));
  }

  #derive(secret: string, salt: string, cost: number, asker: { isOpen: boolean } | undefined): Promise<Buffer> {
    const busy = () =>
      new Refusal("busy", `${MOST_WAITING} sign-ins are waiting, which is the limit. Type that again in a moment.`);
    if (this.#limit.pendingCount >= this.#mostWaiting) return Promise.reject(busy());
    const options = { N: 2 ** cost, maxmem: 2 ** (cost + 12) };
    return this.#limit(
      () =>
        new Promise<Buffer>((resolve, reject) => {
          if (asker?.isOpen === false) reject(busy());
          else
            scrypt(secret.normalize("NFKC"), salt, 32, options, (error, key) => (error ? reject(error) : resolve(key)));
        }),
    );
  }
}
