import type { Records, WorldStore } from "../../store/port.ts";
import { wait, within } from "../clock.ts";
import type { Services } from "../services.ts";
import { LeaseKeeper } from "./lease-keeper.ts";
import type { Site, WorldPlan } from "./site.ts";

/** A server with no more worlds than this opens them all at start. */
const FEW_WORLDS = 10;
/** How many worlds a start opens side by side. */
const AT_ONCE = 16;
/** The time between reading one closed world for damage and the next, so that the store hardly notices. */
const INSPECTION_GAP_MS = 600;

export interface KeepersOptions {
  readonly address: string;
  readonly leaseMs: number;
  /** None of the worlds can be opened. */
  fail(error: Error): void;
}

/** Starts and stops the keepers of all of one server's worlds, and holds what they share. */
export class Keepers implements Site {
  readonly address: string;
  readonly leaseMs: number;
  readonly running = new Set<string>();
  readonly byName = new Map<string, LeaseKeeper>();
  noClaimsUntilMs = -Infinity;
  readonly #options: KeepersOptions;
  readonly #services: Services;
  /** Damage that is not logged yet, since the start may still fail with it. */
  readonly #unloggedDamage = new Map<string, string>();
  #forgotMs = -Infinity;
  #hasStarted = false;
  #stopped = false;

  constructor(options: KeepersOptions, services: Services) {
    this.address = options.address;
    this.leaseMs = options.leaseMs;
    this.#options = options;
    this.#services = services;
  }

  add(plan: WorldPlan, store: WorldStore): void {
    this.byName.set(plan.name, new LeaseKeeper(plan, store, this, this.#services, this.byName.size === 0));
  }

  /** Resolves after a try at the first world and at each new one, or sooner if the store is refusing their batches. */
  async start(): Promise<void> {
    const { clock } = this.#services;
    const all = [...this.byName.values()];
    const isNew = await Promise.all(all.map((keeper) => keeper.isNew()));
    const due = all.filter((_, index) => index === 0 || isNew[index] || all.length <= FEW_WORLDS);
    let isStuck = false;
    const visitInTurn = async () => {
      for (let keeper = due.shift(); keeper; keeper = due.shift()) {
        const visit = keeper.visit().then(() => true);
        if (!isStuck && !(await within(clock, this.leaseMs, visit))) isStuck = true;
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, visitInTurn));
    // A start fails only if every world is damaged, so look until one is found that opens.
    for (const keeper of all) {
      if (!keeper.aside && keeper !== all[0]) await keeper.inspect();
      if (!keeper.aside) break;
    }
    this.#hasStarted = true;
    this.#logDamage();
    void this.#inspect(all.filter((keeper) => !keeper.wasRun));
  }

  /** Resolves with the records of each world that the store is known to lack. */
  async stop(): Promise<Map<string, Records>> {
    this.#stopped = true;
    const unsaved = new Map<string, Records>();
    const stopping = [...this.byName].map(async ([name, keeper]) => {
      const records = await keeper.stop();
      if (records) unsaved.set(name, records);
    });
    await Promise.all(stopping);
    return unsaved;
  }

  storeForgot(): void {
    const nowMs = this.#services.clock.now();
    // Every open world reports the same loss, which must not make the wait longer each time.
    if (nowMs - this.#forgotMs > this.leaseMs)
      this.noClaimsUntilMs = Math.max(this.noClaimsUntilMs, nowMs + this.leaseMs);
    this.#forgotMs = nowMs;
  }

  setAside(name: string, error: Error): void {
    this.#unloggedDamage.set(
      name,
      `Cannot open the world "${name}": ${error.message.replace("--world NAME", `--world ${name}`)}`,
    );
    if (this.#hasStarted) this.#logDamage();
  }

  #logDamage(): void {
    const [first] = this.#unloggedDamage.values();
    if (first && [...this.byName.values()].every((keeper) => keeper.aside && !keeper.wasRun)) {
      return this.#options.fail(new Error(first));
    }
    for (const [world, text] of this.#unloggedDamage) this.#services.log.error({ world }, text);
    this.#unloggedDamage.clear();
  }

  async #inspect(keepers: readonly LeaseKeeper[]): Promise<void> {
    for (const keeper of keepers) {
      await wait(this.#services.clock, INSPECTION_GAP_MS);
      if (this.#stopped) return;
      await keeper.inspect();
    }
  }
}
