import { wait } from "../engine/clock.ts";
import type { Keeper } from "../engine/keeper.ts";
import type { Services } from "../engine/services.ts";
import type { Door } from "./door.ts";
import type { Hop } from "./proxy.ts";
import type { Hasher } from "./secrets.ts";
import { Throttle } from "./throttle.ts";

/** Long enough for a crashed owner's lease to lapse. */
const OWNER_WAIT_MS = 10_000;
const RETRY_MS = 100;

export const NO_OWNER = "This town is between servers, or cannot reach its store. Try again in a moment.";

export interface Errand {
  /** It was passed on by another server, so it is neither passed on again nor kept waiting. */
  readonly proxied: boolean;
  isWanted(): boolean;
  local(door: Door): Promise<void> | void;
  /** False if the owner did not answer. */
  remote(hop: Hop): Promise<boolean>;
}

/** The worlds that this server offers, wherever they are running. */
export class Directory {
  readonly keepers = new Map<string, Keeper>();
  readonly #shared: Omit<Door, "name" | "engine">;
  readonly #doors = new WeakMap<object, Door>();

  constructor(hasher: Hasher, linesPerSecond: number, services: Services) {
    this.#shared = { hasher, linesPerSecond, services, throttle: new Throttle(services.clock, linesPerSecond > 0) };
  }

  /** Takes an errand to its world's owner, waiting for there to be one. False if none turned up. */
  async run(name: string, errand: Errand): Promise<boolean> {
    const { clock } = this.#shared.services;
    const untilMs = clock.now() + OWNER_WAIT_MS;
    const keeper = this.keepers.get(name);
    /** The first owner that did not answer. */
    let silent: AbortSignal | undefined;
    while (keeper && errand.isWanted()) {
      const { route } = keeper;
      if (route && "engine" in route) {
        const door = this.#doors.get(route.engine) ?? { ...this.#shared, name, engine: route.engine };
        this.#doors.set(route.engine, door);
        await errand.local(door);
        return true;
      }
      if (errand.proxied || clock.now() >= untilMs) {
        // A crashed owner would have stopped writing by now, so this one's address is at fault.
        if (route && route.moved === silent) keeper.reachedOwner(false);
        break;
      }
      if (route && (await errand.remote({ ...route, clock }))) {
        keeper.reachedOwner(true);
        return true;
      }
      silent ??= route?.moved;
      await wait(clock, RETRY_MS);
    }
    return false;
  }
}
