import type { Settings } from "../../world/core/module.ts";
import type { World } from "../../world/core/world.ts";

export interface WorldPlan {
  readonly name: string;
  readonly settings: Settings;
  /** The same with the world's files as they stand now, if it has any. Throws a sentence that names a faulty one. */
  readonly reread?: (() => Promise<Settings>) | undefined;
  /** False for a world that was found in the store: once it has been erased, it is not made again. */
  readonly mayCreate: boolean;
  /** Whether the server's flags would change this world. */
  differs(world: World): Promise<boolean>;
  /** Readies a freshly loaded world. What it returns is called once that is saved. */
  prepare(world: World): Promise<() => void>;
}

/** What the keepers of one server's worlds share. */
export interface Site {
  readonly address: string;
  readonly leaseMs: number;
  /** The worlds that this server runs, or is opening. */
  readonly running: Set<string>;
  /** After trouble with the store, free worlds are left to their last owners until then, as those may hold newer moves. */
  noClaimsUntilMs: number;
  /** The store has lost saved moves of one world, so it has probably lost some of the others too. */
  storeForgot(): void;
  /** A world has been set aside, since its stored data cannot be opened. */
  setAside(name: string, error: Error): void;
}
