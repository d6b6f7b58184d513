import { randomUUID } from "node:crypto";
import { reasonOf } from "../../../shared/text.ts";
import { CLOSE } from "../../../shared/wire.ts";
import { DamagedError, type Lease, type Ownership, type WorldStore } from "../../store/port.ts";
import type { Settings } from "../../world/town.ts";
import type { World } from "../../world/world.ts";
import { wait, within } from "../clock.ts";
import { decodeWorld } from "../codec.ts";
import { Engine } from "../engine.ts";
import { OtherOwner, type RemoteRoute } from "./other-owner.ts";
import { Saver } from "../saver.ts";
import type { Services } from "../services.ts";

const LEASE_MS = 5000;
const WATCH_MS = 250;
/** How long a free world is left to a server with less to do. */
const COURTESY_MS = 1500;
const STOP_MS = 4000;
/** Time for one handed-over world to show in the other server's load, before the next is judged by it. */
const HAND_OVER_GAP_MS = 1500;
export const SHUTTING_DOWN = "The server is shutting down. Everything that was answered is saved.";
export const MOVED = "This town has moved to another server. Connect again to play on.";

/** Where a world is being run. */
export type Route = { engine: Engine } | RemoteRoute;

/** What the keepers of one server's worlds share. */
export interface Site {
  readonly address: string;
  /** The worlds that this server runs, or is opening. */
  readonly running: Set<string>;
  /** When this server last handed a world to another. */
  handedOverMs?: number;
  /** Stored data cannot be opened. */
  fail(error: Error): void;
}

export interface WorldPlan {
  readonly name: string;
  readonly settings: Settings;
  /** Readies a freshly loaded world. What it returns is called once that is saved. */
  prepare(world: World): Promise<() => void>;
}

/** Keeps one world running: here when it can get the lease, and otherwise by standing by for its owner. */
export class LeaseKeeper {
  readonly #plan: WorldPlan;
  readonly #store: WorldStore;
  readonly #site: Site;
  readonly #services: Services;
  readonly #other: OtherOwner;
  #lease: Lease;
  #saver: Saver | undefined;
  #engine: Engine | undefined;
  #holdOffUntilMs = -Infinity;
  #freeSinceMs: number | undefined;
  #failing = false;
  #stopped = false;

  constructor(plan: WorldPlan, store: WorldStore, site: Site, services: Services) {
    this.#plan = plan;
    this.#store = store;
    this.#site = site;
    this.#services = { ...services, log: services.log.child({ world: plan.name }) };
    this.#other = new OtherOwner(this.#services);
    this.#lease = this.#newLease();
  }

  /** Undefined while nobody is known to be running the world. */
  get route(): Route | undefined {
    if (this.#engine) return this.#engine.isStopped ? undefined : { engine: this.#engine };
    const remote = this.#other.route;
    // After a crash, the lease that is lapsing may be this same server's.
    return remote?.address === this.#site.address ? undefined : remote;
  }

  get isPlayable(): boolean {
    return this.route !== undefined && !(this.#engine ? this.#engine.isAway : this.#other.isUnreachable);
  }

  /** Notes whether a player could be passed on to the owner. */
  reachedOwner(reached: boolean): void {
    this.#other.reached(reached);
  }

  /** Resolves after the first try for the lease, or sooner if the store is refusing that try's batch. */
  async start(): Promise<void> {
    const first = this.#look();
    void first.then(() => this.#keepLooking());
    await within(this.#services.clock, LEASE_MS, first);
  }

  /** Saves, tells the players and gives up the lease, so that a standby need not wait for it to lapse. */
  async stop(): Promise<void> {
    const { clock } = this.#services;
    this.#stopped = true;
    if (this.#engine) await within(clock, STOP_MS, this.#engine.finish());
    this.#drop(CLOSE.shuttingDown, SHUTTING_DOWN);
    await within(clock, 1000, this.#store.release(this.#lease)).catch(() => undefined);
  }

  #newLease(): Lease {
    return { token: randomUUID(), address: this.#site.address, ms: LEASE_MS };
  }

  async #keepLooking(): Promise<void> {
    while (!this.#stopped) {
      await wait(this.#services.clock, this.#engine ? 4 * WATCH_MS : WATCH_MS);
      if (!this.#stopped) await this.#look();
    }
  }

  async #look(): Promise<void> {
    const { log, metrics } = this.#services;
    const { address, running } = this.#site;
    try {
      const seen = await this.#store.watch({ address, load: running.size });
      if (this.#stopped) return;
      if (this.#engine) await this.#shareLoad(this.#engine, seen);
      else if (this.#shouldClaim(seen)) await this.#takeOver(seen);
      this.#failing = false;
    } catch (error) {
      if (error instanceof DamagedError) {
        this.#site.fail(new Error(`Cannot open the world "${this.#plan.name}": ${error.message}`));
        this.#stopped = true;
        return;
      }
      metrics.storeErrors.inc();
      if (!this.#failing && !this.#engine) log.error({ reason: reasonOf(error) }, "The store is not answering.");
      this.#failing = true;
      // The owner was cut off too. It holds the newest moves, so it gets the first chance when the store is back.
      if (this.#other.isKnown) this.#holdOff(COURTESY_MS);
    }
  }

  /** Makes no claim for at least this long. */
  #holdOff(ms: number): void {
    this.#holdOffUntilMs = Math.max(this.#holdOffUntilMs, this.#services.clock.now() + ms);
  }

  /** Says whether to try for the world now. */
  #shouldClaim(seen: Ownership): boolean {
    // A claim whose reply was lost may have won.
    if (seen.incarnation === this.#lease.token) return true;
    const nowMs = this.#services.clock.now();
    // The store has lost data, and the owner is about to write it back.
    if (this.#other.follow(seen) === "rolled back") this.#holdOff(LEASE_MS);
    this.#freeSinceMs = seen.holder === null ? (this.#freeSinceMs ?? nowMs) : undefined;
    if (this.#freeSinceMs === undefined || nowMs < this.#holdOffUntilMs) return false;
    const { address: mine, running } = this.#site;
    const idlerExists = seen.candidates.some(({ address, load }) => address !== mine && load < running.size);
    return !idlerExists || nowMs - this.#freeSinceMs >= COURTESY_MS;
  }

  async #takeOver(seen: Ownership): Promise<void> {
    const { running } = this.#site;
    const { name, settings } = this.#plan;
    running.add(name);
    try {
      if (!(await this.#store.claim(this.#lease, seen.incarnation))) return;
      this.#other.forget();
      const records = await this.#store.read();
      const world = decodeWorld(records, settings);
      const onSaved = await this.#plan.prepare(world);
      const saver = (this.#saver = new Saver(world, this.#store, this.#lease, this.#services));
      if (this.#stopped || !(await saver.save(records.size === 0))) {
        if (!this.#stopped) this.#lease = this.#newLease();
        return;
      }
      this.#engine = new Engine(world, saver, this.#services, () => this.#lose());
      this.#freeSinceMs = undefined;
      this.#services.log.info({ accounts: world.all("account").size }, "This server now runs the world.");
      onSaved();
    } finally {
      if (!this.#engine) running.delete(name);
    }
  }

  /** Hands an empty world to a server with much less to do. One with players in it stays put. */
  async #shareLoad(engine: Engine, seen: Ownership): Promise<void> {
    const { clock, log } = this.#services;
    const { address: mine, running, handedOverMs = -Infinity } = this.#site;
    if (!engine.isUnused || engine.isAway || clock.now() - handedOverMs < HAND_OVER_GAP_MS) return;
    if (!seen.candidates.some(({ address, load }) => address !== mine && load + 2 <= running.size)) return;
    this.#site.handedOverMs = clock.now();
    log.info("Handing the world to a server with less to do.");
    running.delete(this.#plan.name);
    await engine.finish();
    const lease = this.#lease;
    this.#drop(CLOSE.moved, MOVED);
    this.#lease = this.#newLease();
    this.#holdOff(COURTESY_MS);
    await this.#store.release(lease);
  }

  #lose(): void {
    this.#services.log.warn("The store names another owner for the world. Dropping this copy.");
    this.#drop(CLOSE.moved, MOVED);
    this.#lease = this.#newLease();
  }

  #drop(code: typeof CLOSE.moved | typeof CLOSE.shuttingDown, reason: string): void {
    this.#saver?.abandon();
    this.#engine?.close(code, reason);
    this.#engine = undefined;
    this.#site.running.delete(this.#plan.name);
  }
}
