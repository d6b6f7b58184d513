import { wait } from "../engine/clock.ts";
import type { LeaseKeeper } from "../engine/ownership/lease-keeper.ts";
import type { Services } from "../engine/services.ts";
import type { RunningWorld } from "./running-world.ts";
import type { Hop } from "./proxy/hop.ts";
import type { Hasher } from "./sign-in/secrets.ts";
import { Throttle } from "./sign-in/throttle.ts";

/** Long enough for a crashed owner's lease to lapse. */
const OWNER_WAIT_MS = 10_000;
const RETRY_MS = 100;

const NO_OWNER = "This town is between servers, or cannot reach its store. Try again in a moment.";

export interface Caller {
  /** It was passed on by another server, so it is neither passed on again nor kept waiting. */
  readonly proxied: boolean;
  isWanted(): boolean;
  local(running: RunningWorld): Promise<void> | void;
  /** False if the owner did not answer. */
  remote(hop: Hop): Promise<boolean>;
}

/** The worlds that this server offers, wherever they are running. */
export class Directory {
  readonly keepers = new Map<string, LeaseKeeper>();
  readonly #shared: Omit<RunningWorld, "name" | "engine">;
  readonly #running = new WeakMap<object, RunningWorld>();

  constructor(hasher: Hasher, linesPerSecond: number, services: Services) {
    this.#shared = { hasher, linesPerSecond, services, throttle: new Throttle(services.clock, linesPerSecond > 0) };
  }

  get names(): string[] {
    return [...this.keepers.keys()];
  }

  /** What `/healthz` answers. */
  get isHealthy(): boolean {
    return this.keepers.size > 0 && [...this.keepers.values()].every((keeper) => keeper.isPlayable);
  }

  has(name: string): boolean {
    return this.keepers.has(name);
  }

  /** Call before reading the metrics. */
  refreshGauges(): void {
    const { players, worlds } = this.#shared.services.metrics;
    const routes = [...this.keepers.values()].map((keeper) => keeper.route);
    const engines = routes.flatMap((route) => (route && "engine" in route ? [route.engine] : []));
    worlds.set(engines.length);
    players.set(engines.reduce((sum, engine) => sum + engine.players, 0));
  }

  /** Takes a caller to its world's owner, waiting for there to be one. If it cannot, resolves with what to say. */
  async run(name: string, caller: Caller): Promise<string | undefined> {
    const { clock } = this.#shared.services;
    const untilMs = clock.now() + OWNER_WAIT_MS;
    const keeper = this.keepers.get(name);
    /** The first owner that did not answer. */
    let silent: AbortSignal | undefined;
    while (keeper && caller.isWanted()) {
      const { route } = keeper;
      if (route && "engine" in route) {
        const running = this.#running.get(route.engine) ?? { ...this.#shared, name, engine: route.engine };
        this.#running.set(route.engine, running);
        await caller.local(running);
        return undefined;
      }
      if (caller.proxied || clock.now() >= untilMs) {
        // A crashed owner would have stopped writing by now, so this one's address is at fault.
        if (route && route.moved === silent) keeper.reachedOwner(false);
        break;
      }
      if (route && (await caller.remote({ ...route, clock }))) {
        keeper.reachedOwner(true);
        return undefined;
      }
      silent ??= route?.moved;
      await wait(clock, RETRY_MS);
    }
    return NO_OWNER;
  }
}
