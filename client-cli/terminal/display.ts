import type { Status } from "../../shared/client/status.ts";
import type { EventKind, State } from "../../shared/protocol.ts";

/** What kind of message some lines are. `client` is the client speaking for itself, and a `file` is never wrapped. */
export type Tone = EventKind | "reply" | "refusal" | "client" | "file";

/** The line being typed, and what goes with it. A secret's `text` is empty. */
export interface Input {
  readonly prompt: string;
  readonly text: string;
  /** An index into `text`. */
  readonly cursor: number;
  readonly status?: Status | undefined;
  /** The status of games that the client does not know, such as a mod's. */
  readonly panels?: State["panels"];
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
  /** The terminal has itself shown the line that is about to be committed. */
  echoed?(): void;
  /** Takes the game so far off the screen and out of the scrollback, where that can be done. */
  clear?(): void;
  /** Shows everything afresh, as after a resize. */
  repaint(): void;
  /** Leaves the cursor at the start of an empty line. */
  close(): void;
}
