/** Making, hashing and checking passwords, keys and tokens. */
import { createHash, randomBytes, randomInt, scrypt, scryptSync, timingSafeEqual } from "node:crypto";
import { HashQueue, SERVER, type Asker } from "./hash-queue.ts";

/** Leaves out the letters and digits that look alike on a projector. */
const READABLE = "abcdefghjkmnpqrstuvwxyz23456789";

/** Such as `k7mq-x2pd`. Each group holds about 20 bits. */
export function readableSecret(groups: number): string {
  const group = () => Array.from({ length: 4 }, () => READABLE[randomInt(READABLE.length)]).join("");
  return Array.from({ length: groups }, group).join("-");
}

/** A `readableSecret` as it was made, whatever capitals, spaces and dashes it was typed or pasted with. */
export function tidyReadableSecret(typed: string): string {
  const bare = typed
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/[\s\p{Pd}\p{Cf}]/gu, "");
  return bare.replaceAll(/.{4}(?=.)/g, "$&-");
}

function randomSalt(): string {
  return randomBytes(12).toString("base64url");
}

export function randomToken(): string {
  return randomBytes(24).toString("base64url");
}

/**
 * A token is too random to guess, so a fast hash will do. The id before its colon is left out, since a newcomer has
 * none until the hash is stored.
 */
export function hashToken(token: string): string {
  return createHash("sha256")
    .update(token.slice(token.indexOf(":") + 1))
    .digest("base64url");
}

function derive(secret: string, salt: string, cost: number): Promise<Buffer> {
  const options = { N: 2 ** cost, maxmem: 2 ** (cost + 12) };
  return new Promise((resolve, reject) => {
    scrypt(secret.normalize("NFKC"), salt, 32, options, (error, key) => (error ? reject(error) : resolve(key)));
  });
}

const SLIP_COST = 4;

/**
 * A one-time password for a class list, where 2,000 hashes at the usual cost would take minutes. The low cost is safe
 * because the password is long: its 59 random bits take more work to search than 40 bits at any cost up to 23.
 */
export function slipPassword(): { password: string; hash: string } {
  const [password, salt] = [readableSecret(3), randomSalt()];
  return { password, hash: hashText(SLIP_COST, salt, scryptSync(password, salt, 32, { N: 2 ** SLIP_COST })) };
}

function hashText(cost: number, salt: string, key: Buffer): string {
  return `scrypt$${cost}$${salt}$${key.toString("base64url")}`;
}

/** Runs scrypt, a few at a time. A hash is `scrypt$COST$SALT$KEY`, so changing the cost breaks no password. */
export class Hasher {
  readonly #cost: number;
  readonly #queue: HashQueue;

  constructor(cost: number, limited: boolean) {
    this.#cost = cost;
    this.#queue = new HashQueue(limited);
  }

  hash(secret: string, asker = SERVER): Promise<string> {
    const salt = randomSalt();
    return this.#queue.run(asker, salt, async () => hashText(this.#cost, salt, await derive(secret, salt, this.#cost)));
  }

  matches(secret: string, hash: string, asker: Asker = SERVER): Promise<boolean> {
    const [, cost, salt = "", stored = ""] = hash.split("$");
    return this.#queue.run(asker, salt, async () => {
      const isRight = timingSafeEqual(await derive(secret, salt, Number(cost)), Buffer.from(stored, "base64url"));
      if (!isRight) this.#queue.noteWrong(asker, salt);
      return isRight;
    });
  }
}
