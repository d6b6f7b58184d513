import type { Settings } from "../../world/core/module.ts";
import type { World } from "../../world/core/world.ts";

export interface WorldPlan {
  readonly name: string;
  readonly settings: Settings;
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
  /** Whether the store keeps all that it has confirmed, even if it is killed. */
  readonly isDurable: boolean;
  /** The worlds that this server runs, or is opening. */
  readonly running: Set<string>;
  /** Until then, a world whose lease has lapsed may still have an owner that is about to write. */
  doubtUntilMs: number;
  /** When the store last lost saved moves, or may have restarted. */
  readonly troubledMs: number;
  /** The store has lost saved moves of one world, so it has probably lost some of the others too. */
  storeForgot(): void;
  /** A world has been set aside, since its stored data cannot be opened. */
  setAside(name: string, error: Error): void;
}
