import type { EventKind } from "../../shared/protocol.ts";
import type { CloseCode } from "../../shared/wire.ts";
import type { Answer } from "../world/play.ts";
import type { Action } from "../world/turn.ts";
import type { View } from "../world/view.ts";

/** One connection, as the engine sees it. */
export interface Session {
  /** The player that it speaks for. Only the engine sets this. */
  player: number | undefined;
  /** `view` comes with the kinds of event that end in a fresh prompt. */
  hear(kind: EventKind, lines: readonly string[], view: View | undefined): void;
  close(code: CloseCode, lines: readonly string[]): void;
}

export interface Job {
  /** Absent for the server's own work. */
  readonly session?: Session;
  /** When its line arrived. */
  readonly sinceMs: number;
  /** It comes from a line, which shows that its player is not idle. */
  readonly typed?: boolean;
  readonly action: Action;
  /** Called once all that the action changed or read is saved. Never called if that stays unknown. */
  readonly done?: (answer: Answer) => void;
}
