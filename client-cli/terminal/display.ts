import type { Status } from "../../shared/client/status.ts";
import type { EventKind } from "../../shared/protocol.ts";

/** What kind of message some lines are. `client` is the client speaking for itself. */
export type Tone = EventKind | "reply" | "refusal" | "client";

/** The line being typed, and what goes with it. A secret's `text` is empty. */
export interface Input {
  readonly prompt: string;
  readonly text: string;
  /** An index into `text`. */
  readonly cursor: number;
  readonly status?: Status | undefined;
  /** Something wrong with the link, such as `reconnecting`. */
  readonly alert?: string | undefined;
}

export interface Display {
  /** Adds lines to the game so far. The input may be gone afterwards, until the next `draw`. */
  print(lines: readonly string[], tone: Tone): void;
  /** Shows the input. Cheap when nothing has changed. */
  draw(input: Input): void;
  /** Adds an entered line to the game so far. */
  commit(prompt: string, text: string): void;
  /** Shows everything afresh, as after a resize. */
  repaint(): void;
  /** Leaves the cursor at the start of an empty line. */
  close(): void;
}
