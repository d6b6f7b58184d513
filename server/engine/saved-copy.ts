import type { Lease, WorldStore } from "../store/port.ts";
import { PLAYERS } from "../world/core/records/core-records.ts";
import type { World } from "../world/core/world.ts";
import { decodeWorld } from "./codec.ts";

/**
 * A world as the store has it, for reading while a batch cannot be saved, as on a full disk.
 * The world in memory will not do, since it holds that batch's changes, which may yet be lost.
 */
export class SavedCopy {
  readonly #live: World;
  readonly #store: WorldStore;
  #copy: World | undefined;
  #isBusy = false;

  constructor(live: World, store: WorldStore) {
    this.#live = live;
    this.#store = store;
  }

  /** Undefined unless the store answers, and has this lease's batches up to `leastBatch`. */
  async get(lease: Lease, leastBatch: number, nowMs: number): Promise<World | undefined> {
    if (this.#isBusy) return undefined;
    this.#isBusy = true;
    try {
      const isOurs = async () => {
        const { incarnation, batch } = await this.#store.watch();
        return incarnation === lease.token && batch >= leastBatch;
      };
      if (!(await isOurs())) return undefined;
      if (!this.#copy) {
        const records = await this.#store.read();
        if (!(await isOurs())) return undefined;
        this.#copy = decodeWorld(records, this.#live.settings);
      }
      this.#showWhoIsHere(this.#copy, nowMs);
      return this.#copy;
    } catch {
      // The saver is already logging what is wrong with the store.
      return undefined;
    } finally {
      this.#isBusy = false;
    }
  }

  /** Presence is not stored. */
  #showWhoIsHere(copy: World, nowMs: number): void {
    const { presence } = this.#live;
    for (const id of presence.ids()) {
      const player = copy.find(PLAYERS, id);
      if (player) copy.presence.arrive(id, player.room, presence.isPresent(id, nowMs) ? nowMs : -Infinity);
    }
  }
}
