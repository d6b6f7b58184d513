import type { Config } from "../config.ts";
import { wait, within } from "../engine/clock.ts";
import type { LeaseKeeper } from "../engine/ownership/lease-keeper.ts";
import type { Aside } from "../engine/ownership/set-aside.ts";
import type { Services } from "../engine/services.ts";
import type { RunningWorld } from "./running-world.ts";
import type { Hop } from "./proxy/hop.ts";
import { CodeGuard } from "./sign-in/code-guard.ts";
import type { Hasher } from "./sign-in/secrets.ts";
import { Throttle } from "./sign-in/throttle.ts";

const RETRY_MS = 100;
/** Retries back off, or a school's retries to a dead server would use the CPU that taking over its worlds needs. */
const SLOWEST_RETRY_MS = 800;

const NO_OWNER = "This town is between servers, or cannot reach its store. Try again in a moment.";
const ASIDE: Record<Aside, string> = {
  damaged:
    "This town is closed: the server cannot open its saved data. Tell your teacher that the server's log says why, and what to do.",
  erased: "This town has been erased. Ask your teacher for the address of another.",
};

export interface Caller {
  /** It was passed on by another server, so it is neither passed on again nor kept waiting. */
  readonly proxied: boolean;
  /** True for as long as its connection is open. */
  isWanted(): boolean;
  local(running: RunningWorld): Promise<void> | void;
  /** False if the owner did not answer. */
  remote(hop: Hop): Promise<boolean>;
}

/** The worlds that this server offers, wherever they are running. */
export class Directory {
  readonly keepers = new Map<string, LeaseKeeper>();
  readonly #shared: Omit<RunningWorld, "name" | "engine" | "codeGuard" | "reload">;
  /** Long enough for a crashed owner's lease to lapse. */
  readonly #ownerWaitMs: number;
  readonly #running = new WeakMap<object, RunningWorld>();
  readonly #codeGuards = new Map<string, CodeGuard>();

  constructor(hasher: Hasher, { linesPerSecond, leaseMs, host }: Config, services: Services) {
    this.#ownerWaitMs = 2 * leaseMs;
    const throttle = new Throttle(services.clock, linesPerSecond > 0);
    this.#shared = { hasher, throttle, linesPerSecond, listeningHost: host, services };
  }

  get names(): string[] {
    return [...this.keepers.keys()];
  }

  /** What `/healthz` answers. */
  get isHealthy(): boolean {
    return this.keepers.size > 0 && [...this.keepers.values()].every((keeper) => keeper.isHealthy);
  }

  has(name: string): boolean {
    return this.keepers.has(name);
  }

  /** Call before reading the metrics. */
  refreshGauges(): void {
    const { players, worlds, damagedWorlds } = this.#shared.services.metrics;
    const keepers = [...this.keepers.values()];
    const engines = keepers.flatMap(({ route }) => (route && "engine" in route ? [route.engine] : []));
    worlds.set(engines.length);
    players.set(engines.reduce((sum, engine) => sum + engine.players, 0));
    damagedWorlds.set(keepers.filter((keeper) => keeper.aside === "damaged").length);
  }

  /** It outlasts the engine, so that waiting for an empty world to close earns a guesser nothing. */
  #codeGuardOf(name: string): CodeGuard {
    const { services, linesPerSecond } = this.#shared;
    const guard = this.#codeGuards.get(name) ?? new CodeGuard(services.clock, linesPerSecond > 0);
    this.#codeGuards.set(name, guard);
    return guard;
  }

  /** Takes a caller to its world's owner, opening the world if need be. If it cannot, resolves with what to say. */
  async run(name: string, caller: Caller): Promise<string | undefined> {
    const { clock } = this.#shared.services;
    const untilMs = clock.now() + this.#ownerWaitMs;
    const keeper = this.keepers.get(name);
    if (!keeper || (caller.proxied && !keeper.route)) return NO_OWNER;
    const tried = keeper.want(caller);
    if (!keeper.route) await within(clock, this.#ownerWaitMs, tried);
    /** Identifies the first owner that did not answer. */
    let silent: AbortSignal | undefined;
    let retryMs = RETRY_MS;
    while (caller.isWanted() && !keeper.aside) {
      const { route } = keeper;
      if (route && "engine" in route) {
        const { engine } = route;
        const running = this.#running.get(engine) ?? {
          ...this.#shared,
          name,
          engine,
          codeGuard: this.#codeGuardOf(name),
          reload: () => keeper.files.reload(engine),
        };
        this.#running.set(engine, running);
        await caller.local(running);
        // From here on the engine's own sessions keep the world open.
        keeper.forget(caller);
        return undefined;
      }
      if (caller.proxied || clock.now() >= untilMs) {
        // An owner that had crashed would have lost its lease by now. This one still holds it, so its address is wrong.
        if (route && route.moved === silent) keeper.reachedOwner(false);
        break;
      }
      // A caller that is passed on stays with the keeper, which watches the owner until the connection closes.
      if (route && (await caller.remote({ ...route, clock }))) {
        keeper.reachedOwner(true);
        return undefined;
      }
      silent ??= route?.moved;
      await wait(clock, route ? retryMs : RETRY_MS);
      retryMs = route ? Math.min(2 * retryMs, SLOWEST_RETRY_MS) : RETRY_MS;
    }
    keeper.forget(caller);
    return keeper.aside ? ASIDE[keeper.aside] : NO_OWNER;
  }
}
