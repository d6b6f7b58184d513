import { reasonOf } from "../../shared/text.ts";
import type { Batch, Lease, Ownership, WorldStore } from "../store/port.ts";
import type { World } from "../world/core/world.ts";
import { wait } from "./clock.ts";
import { encode, encodeWhole } from "./codec.ts";
import { SavedCopy } from "./saved-copy.ts";
import type { Services } from "./services.ts";

const RETRY_MS = 200;
/** A batch that is stuck for longer than this counts as the store being away. */
const AWAY_AFTER_MS = 1500;

/** Often enough that a few renewals can fail, and that other servers can see every second that the owner lives. */
export const renewalMs = (lease: Lease) => Math.min(1000, lease.ms / 5);

/** What a saver asks of the world's owner, and tells it. */
export interface SaverOwner {
  /** Whether this copy of the world has all that the store held when it showed `seen`. */
  grewFrom(seen: Ownership): boolean;
  failed(): void;
  /** The store has lost saved moves. */
  forgot(): void;
}

interface Saving {
  readonly batch: Batch;
  readonly sinceMs: number;
}

/** Writes a world's numbered batches under its lease, in order. */
export class Saver {
  readonly #world: World;
  readonly #store: WorldStore;
  readonly #lease: Lease;
  readonly #services: Services;
  readonly #owner: SaverOwner;
  #number = 0;
  #savedNumber = 0;
  #savedCopy: SavedCopy | undefined;
  #isBehind = false;
  /** When the last successful write was sent. The store started the lease later, so ours ends first. */
  #renewedMs = -Infinity;
  /** Oldest first. */
  readonly #saving: Saving[] = [];
  #lastSave = Promise.resolve(true);
  #abandoned = false;
  /** The failure that was logged last since a save, so that an outage is not logged at every try. */
  #complaint: string | undefined;

  constructor(world: World, store: WorldStore, lease: Lease, services: Services, owner: SaverOwner) {
    this.#owner = owner;
    this.#world = world;
    this.#store = store;
    this.#lease = lease;
    this.#services = services;
  }

  get isAway(): boolean {
    return this.#services.clock.now() - (this.#saving[0]?.sinceMs ?? Infinity) > AWAY_AFTER_MS;
  }

  /** The store is known to lack moves that were answered. */
  get isBehind(): boolean {
    return this.#isBehind;
  }

  get leaseMs(): number {
    return this.#lease.ms;
  }

  get lastNumber(): number {
    return this.#number;
  }

  get renewalIsDue(): boolean {
    return this.#services.clock.now() - this.#renewedMs >= renewalMs(this.#lease);
  }

  get holdsLease(): boolean {
    return this.#services.clock.now() - this.#renewedMs < this.#lease.ms;
  }

  /**
   * Resolves true once everything in the world is stored and the lease holds, however long that takes,
   * or false if the world is no longer ours. What changes meanwhile is for the next call, which need not wait.
   */
  save(whole = false): Promise<boolean> {
    const unsaved = this.#world.takeUnsaved();
    if (unsaved.isEmpty && !whole && !this.renewalIsDue) return this.#lastSave;
    const sinceMs = this.#services.clock.now();
    const changes = whole ? encodeWhole(this.#world) : encode(unsaved);
    const batch = { number: ++this.#number, changes, whole, purge: unsaved.deletes("account") };
    return (this.#lastSave = this.#saveInTurn({ batch, sinceMs }));
  }

  /** While a batch is stuck: the world with all that was answered and nothing unsaved, if the store can be read. */
  savedWorld(): Promise<World | undefined> {
    this.#savedCopy ??= new SavedCopy(this.#world, this.#store);
    return this.#savedCopy.get(this.#lease, this.#savedNumber, this.#services.clock.now());
  }

  /** Asks the store now, rather than at the next renewal, whether it still has everything. */
  confirm(): Promise<boolean> {
    this.#renewedMs = -Infinity;
    return this.save();
  }

  /** Gives up on the batches in flight. */
  abandon(): void {
    this.#abandoned = true;
  }

  async #saveInTurn(saving: Saving): Promise<boolean> {
    const { batch, sinceMs } = saving;
    const { clock, metrics } = this.#services;
    const isFirst = this.#saving.push(saving) === 1;
    const saved = await (isFirst ? this.#send(batch) : this.#follow(saving, this.#lastSave));
    this.#saving.shift();
    this.#savedCopy = undefined;
    if (batch.changes.size > 0) metrics.batchSeconds.observe((clock.now() - sinceMs) / 1000);
    return saved;
  }

  /** The store takes batches only in order, so one may be sent on the heels of another. If that fails, it waits its turn. */
  async #follow({ batch, sinceMs }: Saving, earlier: Promise<boolean>): Promise<boolean> {
    const written = this.#store.write(this.#lease, batch).catch((error: unknown) => this.#noteFailure(error));
    if (!(await earlier)) return false;
    return (await written) === "saved" && this.#confirmed(batch, sinceMs) ? !this.#abandoned : this.#send(batch);
  }

  /** Notes that a batch is saved, and says whether that was quick enough for the lease to hold. */
  #confirmed({ number }: Batch, sentMs: number): boolean {
    this.#savedNumber = Math.max(this.#savedNumber, number);
    this.#renewedMs = Math.max(this.#renewedMs, sentMs);
    this.#complaint = undefined;
    return this.holdsLease;
  }

  /** Sends one batch until its outcome is known. Its number makes sending it twice harmless. */
  async #send(first: Batch): Promise<boolean> {
    const { clock } = this.#services;
    let batch = first;
    while (!this.#abandoned) {
      const sentMs = clock.now();
      try {
        const written = await this.#store.write(this.#lease, batch);
        if (written === "behind") {
          batch = this.#wholeInPlaceOf(batch);
          continue;
        }
        if (written === "lost") {
          // Either another server has taken the world, or the store has gone back to before this one did.
          const seen = await this.#store.watch();
          if (!this.#owner.grewFrom(seen) || this.#abandoned) return false;
          batch = this.#wholeInPlaceOf(batch);
          if (!(await this.#store.claim(this.#lease, seen.incarnation))) await wait(clock, RETRY_MS);
          continue;
        }
        this.#isBehind = false;
        if (this.#confirmed(batch, sentMs)) return !this.#abandoned;
        // Saved, but so slowly that the lease may have lapsed. The next batch finds out, or else an empty one.
        const next = this.#saving.find((each) => each.batch.number > batch.number);
        batch = next?.batch ?? { number: ++this.#number, changes: new Map() };
      } catch (error) {
        this.#noteFailure(error);
        await wait(clock, RETRY_MS);
      }
    }
    return false;
  }

  #noteFailure(error: unknown): void {
    const { log, metrics } = this.#services;
    metrics.storeErrors.inc();
    const reason = reasonOf(error);
    if (reason !== this.#complaint) log.error({ reason }, "The store failed. Trying until it is back.");
    this.#complaint = reason;
    this.#owner.failed();
  }

  #wholeInPlaceOf(batch: Batch): Batch {
    if (batch.whole) return batch;
    this.#services.log.warn("The store has lost saved moves. Writing the whole world back.");
    this.#isBehind = true;
    this.#owner.forgot();
    // A number of its own, or a late copy of `batch` could arrive first and make this one look saved already.
    return { number: ++this.#number, changes: encodeWhole(this.#world), whole: true };
  }
}
