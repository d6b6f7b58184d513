import { randomUUID } from "node:crypto";
import { reasonOf } from "../../../shared/text.ts";
import { CLOSE, type CloseCode } from "../../../shared/wire.ts";
import { FORMAT, FORMAT_KEY } from "../../store/format.ts";
import { DamagedError, type Lease, type Ownership, type Records, type WorldStore } from "../../store/port.ts";
import type { World } from "../../world/core/world.ts";
import { every, within } from "../clock.ts";
import { decodeWorld, recordsOf } from "../codec.ts";
import { Engine } from "../engine.ts";
import { renewalMs, Saver } from "../saver.ts";
import type { Services } from "../services.ts";
import { Lineage } from "./lineage.ts";
import type { Site, WorldPlan } from "./site.ts";
import { WorldFiles } from "./world-files.ts";

const STOP_MS = 4000;

export const MOVED = "This town has moved to another server. Connect again to play on.";
export const SHUTTING_DOWN = "The server is shutting down.";
const ALL_SAVED = `${SHUTTING_DOWN} Everything that was answered is saved.`;
const NOT_CONFIRMED = `${SHUTTING_DOWN} Its store is not saving, so check your last moves when it is back.`;

export interface OwnerEvents {
  /** Another server turned out to own the world. */
  lost(): void;
  storeFailed(): void;
}

/** This server as a world's owner: it takes the lease, opens the world, and lets both go again. */
export class LocalOwner {
  readonly files: WorldFiles;
  readonly #plan: WorldPlan;
  readonly #store: WorldStore;
  readonly #site: Site;
  readonly #services: Services;
  readonly #events: OwnerEvents;
  readonly #lineage = new Lineage();
  #lease: Lease;
  #held: { world: World; saver: Saver; engine?: Engine } | undefined;
  #stopRenewing: (() => void) | undefined;
  #stopped = false;

  constructor(plan: WorldPlan, store: WorldStore, site: Site, services: Services, events: OwnerEvents) {
    this.files = new WorldFiles(plan, services);
    this.#plan = plan;
    this.#store = store;
    this.#site = site;
    this.#services = services;
    this.#events = events;
    this.#lease = this.#newLease();
  }

  get engine(): Engine | undefined {
    return this.#held?.engine;
  }

  /** A claim whose reply was lost may have won. */
  hasClaimed(seen: Ownership): boolean {
    return seen.incarnation === this.#lease.token;
  }

  /** Whether the store holds less of the world than this server has saved there. */
  isAheadOf(seen: Ownership): boolean {
    return this.#lineage.isAheadOf(seen);
  }

  /** Throws a `DamagedError` if the records do not make a world. */
  decode(records: Records): World {
    try {
      return decodeWorld(records, this.files.settings);
    } catch (error) {
      throw error instanceof DamagedError ? error : new DamagedError(reasonOf(error), { cause: error });
    }
  }

  /** Tries for the lease. If it wins, the world is running when this resolves. */
  async take(seen: Ownership): Promise<void> {
    const { clock } = this.#services;
    const { running } = this.#site;
    // No token wins twice, so an incarnation and a batch number always name one state of the world.
    const lease = (this.#lease = this.hasClaimed(seen) ? this.#lease : this.#newLease());
    if (!this.hasClaimed(seen)) this.#lineage.goOnFrom(seen);
    running.add(this.#plan.name);
    try {
      if (!(await this.#store.claim(lease, seen.incarnation)) || this.#stopped) return;
      // Reading a large world or hashing its key can outlast a lease. Claiming it again only renews it.
      this.#stopRenewing = every(clock, renewalMs(lease), () => {
        this.#store.claim(lease, lease.token).catch(() => undefined);
      });
      await this.#open();
    } catch (error) {
      // A restore needs the lease.
      if (error instanceof DamagedError) await this.#release();
      throw error;
    } finally {
      this.#stopRenewing?.();
      if (!this.engine) running.delete(this.#plan.name);
    }
  }

  /** Closes a world that nobody is in, once the store has confirmed that it holds all of it. */
  async letGo(): Promise<void> {
    const held = this.#held;
    const confirmed = await held?.engine?.finish();
    if (!held || this.#stopped) return;
    if (confirmed) this.#lineage.goOnFrom({ incarnation: this.#lease.token, batch: held.saver.lastNumber });
    this.#drop(CLOSE.moved, MOVED);
    await this.#release();
  }

  /** Saves, tells the players and frees the lease. Resolves with the world's records if the store has lost some. */
  async stop(): Promise<Records | undefined> {
    const { clock } = this.#services;
    this.#stopped = true;
    this.#stopRenewing?.();
    const wasInUse = this.#site.running.has(this.#plan.name);
    const held = this.#held;
    const confirmed = held?.engine && (await within(clock, STOP_MS, held.engine.finish()));
    const unsaved = held?.engine && confirmed === undefined && held.saver.isBehind ? recordsOf(held.world) : undefined;
    this.#drop(CLOSE.shuttingDown, confirmed ? ALL_SAVED : NOT_CONFIRMED);
    if (wasInUse) await within(clock, 1000, this.#release());
    return unsaved;
  }

  async #open(): Promise<void> {
    const { log } = this.#services;
    const records = await this.#store.read();
    await this.files.catchUp(records);
    const world = this.decode(records);
    const onSaved = await this.#plan.prepare(world);
    if (this.#stopped) return;
    const saver = new Saver(world, this.#store, this.#lease, this.#services, {
      grewFrom: (seen) => this.#lineage.includes(seen),
      failed: () => this.#events.storeFailed(),
      forgot: () => this.#site.storeForgot(),
    });
    this.#held = { world, saver };
    // One atomic batch makes a new world, or replaces one in an earlier format, before anybody plays in it.
    const whole = records.get(FORMAT_KEY) !== String(FORMAT);
    if (!(await saver.save(whole))) return this.#stopped ? undefined : this.#lose();
    if (this.#stopped) return;
    this.#held = { world, saver, engine: new Engine(world, saver, this.#services, () => this.#lose()) };
    const from = records.get(FORMAT_KEY);
    if (from && from !== String(FORMAT)) log.info({ from: Number(from), to: FORMAT }, "Upgraded the world's format.");
    log.info({ accounts: world.accountCount }, "This server now runs the world.");
    onSaved();
  }

  #newLease(): Lease {
    return { token: randomUUID(), address: this.#site.address, ms: this.#site.leaseMs };
  }

  /** If the store does not hear this, the lease lapses by itself. */
  async #release(): Promise<void> {
    const lease = this.#lease;
    this.#stopRenewing?.();
    this.#lease = this.#newLease();
    await this.#store.release(lease).catch(() => undefined);
  }

  #lose(): void {
    this.#services.log.warn("The store names another owner for the world. Dropping this copy.");
    this.#drop(CLOSE.moved, MOVED);
    this.#lease = this.#newLease();
    this.#events.lost();
  }

  #drop(code: CloseCode, reason: string): void {
    const held = this.#held;
    this.#held = undefined;
    this.#site.running.delete(this.#plan.name);
    if (!held) return;
    held.saver.abandon();
    held.engine?.close(code, reason);
  }
}
