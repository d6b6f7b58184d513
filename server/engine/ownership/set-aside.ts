import { DamagedError, type Ownership } from "../../store/port.ts";
import type { Clock } from "../clock.ts";

/** While somebody wants the world, it is read again this often, in case it was mended by hand. */
const REREAD_MS = 5000;

/** Why a world cannot be opened until a backup is restored. */
export type Aside = "damaged" | "erased";

/** A world that cannot be opened, and when it is worth reading again. */
export class SetAside {
  why: Aside;
  readonly #clock: Clock;
  #version: string | undefined;
  #readMs = -Infinity;

  constructor(why: Aside, clock: Clock) {
    this.why = why;
    this.#clock = clock;
  }

  /**
   * Whether the world can be played again. `canOpen` reads it, and throws if it is damaged. It takes no lease,
   * so two servers do not pass a damaged world to and fro, and a restore never finds one in its way.
   */
  async isOver(seen: Ownership, isWanted: boolean, canOpen: () => Promise<boolean>): Promise<boolean> {
    // An owner plays from its own copy, whatever has happened to the stored one.
    if (seen.holder) return true;
    const version = `${seen.incarnation} ${seen.batch}`;
    if (version === this.#version && !(isWanted && this.#clock.now() - this.#readMs >= REREAD_MS)) return false;
    try {
      if (await canOpen()) return true;
      this.why = "erased";
    } catch (error) {
      if (!(error instanceof DamagedError)) throw error;
      this.why = "damaged";
    }
    [this.#version, this.#readMs] = [version, this.#clock.now()];
    return false;
  }
}
