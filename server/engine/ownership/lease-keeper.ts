import { reasonOf } from "../../../shared/text.ts";
import { DamagedError, type Ownership, type Records, type WorldStore } from "../../store/port.ts";
import type { Engine } from "../engine.ts";
import type { Services } from "../services.ts";
import { LocalOwner } from "./local-owner.ts";
import { OtherOwner, type RemoteRoute } from "./other-owner.ts";
import { SetAside, type Aside } from "./set-aside.ts";
import type { Site, WorldPlan } from "./site.ts";

/** How long a world stays open after the last person has left. */
export const IDLE_MS = 10_000;
/** A busier server waits this long before claiming a free world, so that a less busy one gets it first. */
const SHARING_MS = { least: 300, eachWorld: 50 };
/** After an outage, how long a free world is left for its last owner to take again. */
const HEAD_START_MS = 1500;
/** A world that takes longer than this to open on demand counts as unplayable. */
const OPENING_MS = 3000;
/** How often a world is checked, by its state. */
const CHECK_MS = { wanted: 250, first: 500, running: 1000, aside: 10_000 };

/** Where a world is being run. */
export type Route = { engine: Engine } | RemoteRoute;

export interface Demand {
  isWanted(): boolean;
}

/**
 * Keeps one world running while somebody wants it: here when it can get the lease, and otherwise by standing by
 * for its owner. The rest of the time it does nothing. A server's first world is always wanted.
 */
export class LeaseKeeper {
  readonly #plan: WorldPlan;
  readonly #store: WorldStore;
  readonly #site: Site;
  readonly #services: Services;
  readonly #isFirst: boolean;
  readonly #local: LocalOwner;
  readonly #other: OtherOwner;
  readonly #demands = new Set<Demand>();
  /** The world is to be opened once, even with nobody asking for it. */
  #visitIsDue = false;
  #aside: SetAside | undefined;
  #wasStored = false;
  #wasRun = false;
  #wasBehind = false;
  #usedMs = -Infinity;
  #noRouteSinceMs: number | undefined;
  #freeSinceMs: number | undefined;
  #noClaimUntilMs = -Infinity;
  #failure: string | undefined;
  #checking: Promise<void> | undefined;
  #nextCheck: Promise<void> | undefined;
  #cancelCheck: (() => void) | undefined;
  #stopped = false;

  constructor(plan: WorldPlan, store: WorldStore, site: Site, services: Services, isFirst: boolean) {
    this.#plan = plan;
    this.#store = store;
    this.#site = site;
    this.#services = { ...services, log: services.log.child({ world: plan.name }) };
    this.#isFirst = isFirst;
    this.#other = new OtherOwner(this.#services);
    this.#local = new LocalOwner(plan, store, site, this.#services, {
      lost: () => void this.#check(),
      storeFailed: () => this.#storeFailed(),
    });
  }

  /** Undefined while nobody is known to be running the world. */
  get route(): Route | undefined {
    const { engine } = this.#local;
    if (engine) return engine.isStopped ? undefined : { engine };
    const remote = this.#other.route;
    // After a crash, the lease that is lapsing may be this same server's.
    return remote?.address === this.#site.address ? undefined : remote;
  }

  get files(): LocalOwner["files"] {
    return this.#local.files;
  }

  get aside(): Aside | undefined {
    return this.#aside?.why;
  }

  /** Whether any server has been seen to run the world. */
  get wasRun(): boolean {
    return this.#wasRun;
  }

  /** Whether all is well with the store and the lease. Damage does not count: no other server could do better. */
  get isHealthy(): boolean {
    const { engine } = this.#local;
    if (engine) return !engine.isAway;
    if (this.#aside) return this.#failure === undefined;
    if (this.#other.isUnreachable) return false;
    if (this.route) return true;
    return !this.#isFirst && this.#services.clock.now() - (this.#noRouteSinceMs ?? Infinity) < OPENING_MS;
  }

  /** Notes whether a player could be passed on to the owner. */
  reachedOwner(reached: boolean): void {
    this.#other.reached(reached);
  }

  /** Keeps the world running for as long as `demand` wants it. Resolves once there has been a try for a route. */
  async want(demand: Demand): Promise<void> {
    const wasUnwanted = this.#demands.size === 0;
    this.#demands.add(demand);
    this.#usedMs = this.#services.clock.now();
    if (!this.route) await this.#check();
    else if (wasUnwanted && !this.#local.engine) void this.#check();
  }

  /** Ends a demand now, rather than at the next check. */
  forget(demand: Demand): void {
    this.#demands.delete(demand);
  }

  async isNew(): Promise<boolean> {
    // A store that fails here fails the visit too, which reports it.
    this.#wasStored = await this.#store.exists().catch(() => false);
    return !this.#wasStored;
  }

  /** Opens the world once, unless another server runs it. Resolves after the first try. */
  visit(): Promise<void> {
    this.#visitIsDue = true;
    return this.#check();
  }

  /** Reads a closed world without its lease, to find damage early and see whether the flags would change it. */
  async inspect(): Promise<void> {
    if (this.#local.engine || this.#aside || this.#checking || this.#stopped) return;
    try {
      const records = await this.#store.read();
      if (records.size > 0 && (await this.#plan.differs(this.#local.decode(records)))) await this.visit();
    } catch (error) {
      // Any other failure is met again, and reported, when somebody wants the world.
      if (error instanceof DamagedError && !this.#local.engine) this.#setAside(error);
    }
  }

  /** Resolves with the world's records if the store is known to lack some of them. */
  stop(): Promise<Records | undefined> {
    this.#stopped = true;
    this.#cancelCheck?.();
    return this.#local.stop();
  }

  /** Does what the world needs now, and plans the next check. Checks never overlap. */
  #check(): Promise<void> {
    if (this.#stopped) return Promise.resolve();
    if (this.#checking) {
      return (this.#nextCheck ??= this.#checking.then(() => {
        this.#nextCheck = undefined;
        return this.#check();
      }));
    }
    this.#cancelCheck?.();
    return (this.#checking = this.#checkOnce().then(() => {
      this.#checking = undefined;
      const ms = this.#stopped ? undefined : this.#nextCheckMs();
      if (this.route || !this.#isWanted) this.#noRouteSinceMs = undefined;
      if (ms === undefined) this.#freeSinceMs = undefined;
      else this.#cancelCheck = this.#services.clock.after(ms, () => void this.#check());
    }));
  }

  get #isWanted(): boolean {
    return this.#isFirst || this.#visitIsDue || this.#demands.size > 0;
  }

  #nextCheckMs(): number | undefined {
    if (this.#local.engine) return CHECK_MS.running;
    if (this.#aside) return this.#isFirst ? CHECK_MS.first : CHECK_MS.aside;
    if (this.#demands.size > 0 || this.#visitIsDue) return CHECK_MS.wanted;
    return this.#isFirst ? CHECK_MS.first : undefined;
  }

  async #checkOnce(): Promise<void> {
    const { clock, log, metrics } = this.#services;
    for (const demand of this.#demands) if (!demand.isWanted()) this.#demands.delete(demand);
    try {
      if (!this.#local.engine && (this.#isWanted || this.#aside)) await this.#findOrBecomeOwner();
      this.#failure = undefined;
    } catch (error) {
      if (error instanceof DamagedError) return this.#setAside(error);
      const reason = reasonOf(error);
      metrics.storeErrors.inc();
      if (reason !== this.#failure && !this.#stopped) log.error({ reason }, "The store is not answering.");
      this.#failure = reason;
      this.#storeFailed();
      // The owner was cut off too. It holds the newest moves, so it gets the first chance when the store is back.
      if (this.#other.isKnown) this.#holdOff(HEAD_START_MS);
    }
    if (this.route) {
      this.#wasRun = true;
      this.#visitIsDue = false;
    }
    const { engine } = this.#local;
    if (!engine || this.#stopped) return;
    if (this.#isWanted || !engine.isUnused || engine.isAway) this.#usedMs = clock.now();
    else if (clock.now() - this.#usedMs >= IDLE_MS) await this.#local.letGo();
  }

  async #findOrBecomeOwner(): Promise<void> {
    const { address, running } = this.#site;
    if (!this.route) this.#noRouteSinceMs ??= this.#services.clock.now();
    const isCandidate = !this.#aside && (this.#isFirst || this.#demands.size > 0);
    const seen = await this.#store.watch(isCandidate ? { address, load: running.size } : undefined);
    if (this.#aside) {
      if (!(await this.#aside.isOver(seen, this.#demands.size > 0, () => this.#canOpen()))) return;
      this.#aside = undefined;
      this.#services.log.info("The world can be played again.");
    }
    const isMissing = seen.incarnation === "" && !(await this.#store.exists());
    if (this.#stopped || !this.#shouldClaim(seen, isMissing, isCandidate) || !this.#isWanted) return;
    if (isMissing && !this.#plan.mayCreate) return this.#setAside("erased");
    await this.#local.take(seen);
    if (!this.#local.engine) return;
    this.#other.forget();
    this.#wasStored = true;
    this.#freeSinceMs = undefined;
  }

  /** Says whether to try for the world now. */
  #shouldClaim(seen: Ownership, isMissing: boolean, isCandidate: boolean): boolean {
    if (this.#local.hasClaimed(seen)) return true;
    const nowMs = this.#services.clock.now();
    // With somebody waiting, trying the address is the quickest way to learn whether its server lives.
    const isRolledBack = this.#other.follow(seen, !this.#isFirst && this.#demands.size > 0) === "rolled back";
    const isBehind = this.#local.isAheadOf(seen) || (isMissing && this.#wasStored);
    if (isRolledBack || (isBehind && !this.#wasBehind)) {
      // The store has lost data, and an owner may be about to write it back.
      this.#holdOff(this.#site.leaseMs);
      // A single world that is missing may only have been erased.
      if (!isMissing || this.#isFirst) this.#site.storeForgot();
    }
    this.#wasBehind = isBehind;
    this.#wasStored ||= !isMissing;
    this.#freeSinceMs = seen.holder === null ? (this.#freeSinceMs ?? nowMs) : undefined;
    if (this.#freeSinceMs === undefined || nowMs < this.#noClaimUntilMs) return false;
    if (seen.incarnation !== "" && !this.#isFirst && nowMs < this.#site.noClaimsUntilMs) return false;
    const { address: mine, running } = this.#site;
    const others = isCandidate ? seen.candidates.filter(({ address }) => address !== mine) : [];
    const more = running.size - Math.min(...others.map(({ load }) => load));
    return (
      more <= 0 || nowMs - this.#freeSinceMs >= Math.min(HEAD_START_MS, SHARING_MS.least + more * SHARING_MS.eachWorld)
    );
  }

  /** Makes no claim for at least this long. */
  #holdOff(ms: number): void {
    this.#noClaimUntilMs = Math.max(this.#noClaimUntilMs, this.#services.clock.now() + ms);
  }

  /** Only the first world is always watched, so its outage stands for the others' too. */
  #storeFailed(): void {
    if (!this.#isFirst) return;
    this.#site.noClaimsUntilMs = Math.max(this.#site.noClaimsUntilMs, this.#services.clock.now() + HEAD_START_MS);
  }

  #setAside(cause: DamagedError | "erased"): void {
    if (this.#aside) return;
    this.#aside = new SetAside(cause === "erased" ? cause : "damaged", this.#services.clock);
    this.#visitIsDue = false;
    this.#failure = undefined;
    if (cause !== "erased") this.#site.setAside(this.#plan.name, cause);
    if (!this.#checking) void this.#check();
  }

  /** Throws a `DamagedError` for a world that is stored but will not open. */
  async #canOpen(): Promise<boolean> {
    const records = await this.#store.read();
    this.#local.decode(records);
    return records.size > 0 || this.#plan.mayCreate;
  }
}
