import type { EventKind, RunResult } from "../../shared/protocol.ts";
import type { CloseCode } from "../../shared/wire.ts";
import type { Action } from "../world/core/inputs/actions.ts";
import type { Outcome } from "../world/core/run-turn.ts";
import type { View } from "../world/core/view.ts";
import type { World } from "../world/core/world.ts";

/** The answer to whoever acted. */
export interface Answer extends Partial<Omit<Outcome, "deliveries" | "signing">> {
  readonly lines: readonly string[];
  /** Present while the actor is signed in. */
  readonly view?: View | undefined;
}

/** A line of talk, with its parts named. */
export interface Said {
  readonly channel: string;
  readonly talker: string;
  readonly text: string;
}

/** One connection, as the engine sees it. */
export interface Session {
  /** The player that it speaks for. Only the engine sets this. */
  player: number | undefined;
  /** Whether its views need the JSON state, which plain text has no use for. */
  readonly wantsState?: boolean;
  /** Only a MUD client has this. It is given talk a second time, the player's own too, and its views have the room. */
  readonly overhear?: ((said: Said) => void) | undefined;
  /** `view` comes with the kinds of event that end in a fresh prompt. */
  hear(kind: EventKind, lines: readonly string[], view: View | undefined, result?: RunResult): void;
  close(code: CloseCode, lines: readonly string[]): void;
  /** What is sent between these two leaves in one write, which costs little more than a single frame does. */
  cork?(): void;
  uncork?(): void;
}

export interface Job {
  /** Absent for the server's own work. */
  readonly session?: Session;
  /** When its line arrived. */
  readonly sinceMs: number;
  /** For work that comes from no player's connection, such as the desk's. */
  readonly actor?: number;
  /** An action, or a function, which only reads unless it comes from `Engine.change`. */
  readonly work: Action | ((world: World) => unknown);
  /** Called once all that the action changed or read is saved. Never called if that stays unknown. */
  readonly done?: (answer: Answer) => void;
}
