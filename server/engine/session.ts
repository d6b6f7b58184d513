import type { EventKind } from "../../shared/protocol.ts";
import type { CloseCode } from "../../shared/wire.ts";
import type { Action, Dialog } from "../world/core/module.ts";
import type { View } from "../world/core/view.ts";
import type { TypedLine } from "../world/commons/typing/play-line.ts";
import type { RefusalCode } from "../../shared/refusal.ts";

/** The answer to whoever acted. */
export interface Answer {
  readonly lines: readonly string[];
  /** Present on a refusal. */
  readonly code?: RefusalCode | undefined;
  /** Present while the actor is signed in. */
  readonly view?: View | undefined;
  readonly dialog?: Dialog | undefined;
  /** The command that led to `dialog`. */
  readonly asked?: string | undefined;
  /** How many commands a line ran, if that was several. */
  readonly parts?: number | undefined;
}

/** One connection, as the engine sees it. */
export interface Session {
  /** The player that it speaks for. Only the engine sets this. */
  player: number | undefined;
  /** Whether its views need the JSON state, which plain text has no use for. */
  readonly wantsState?: boolean;
  /** `view` comes with the kinds of event that end in a fresh prompt. */
  hear(kind: EventKind, lines: readonly string[], view: View | undefined): void;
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
  /** It comes from a line, which shows that its player is not idle. */
  readonly typed?: boolean;
  readonly action: Action | TypedLine;
  /** Called once all that the action changed or read is saved. Never called if that stays unknown. */
  readonly done?: (answer: Answer) => void;
}
