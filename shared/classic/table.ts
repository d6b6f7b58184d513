import type { RefusalCode } from "../refusal.ts";

/** One game for one player, turn by turn. */
export interface Game {
  readonly opening: readonly string[];
  /** Undefined once the game is over. */
  prompt(): string | undefined;
  /** Throws a `Refusal` for a line that cannot be played. */
  play(words: readonly string[]): readonly string[];
  /** Runs after every line, played or refused. */
  afterLine?(): readonly string[];
}

export interface TableOutput {
  readonly lines: readonly string[];
  /** Undefined when the table has closed. */
  readonly prompt: string | undefined;
  readonly code?: RefusalCode;
}

export interface Table {
  readonly opening: TableOutput;
  enter(line: string): TableOutput;
}
