import { plainText } from "../../../shared/text.ts";
import type { Turn } from "../turn.ts";

/** Everything about one command. Help, suggestions, completion and the reference are all made from these. */
export interface Command {
  /** One word, or two as in `farm start`. */
  readonly name: string;
  readonly aliases?: readonly string[];
  /**
   * Its forms. Without them, any word after the name is refused. Completion offers the small words, and fills in
   * NAME, PLACE, TOOL, GOODS, COMMAND, PRESET and FIGURE.
   */
  readonly usage?: readonly string[];
  /** For a command that takes nothing: words that may follow it anyway, as in `plant seeds`. */
  readonly ignores?: readonly string[];
  readonly help: string;
  /** More lines for `help COMMAND`. */
  readonly details?: readonly string[];
  /** A move in a game wakes a sleeper, and is refused while the town is paused. */
  readonly move?: true;
  /** To students, a teacher's command does not exist. */
  readonly teacher?: true;
  /** Throws a `Refusal` to change nothing. */
  run(turn: Turn, input: Input): void;
}

export interface Topic {
  readonly name: string;
  readonly title: string;
  readonly commands: readonly Command[];
}

export interface Input {
  /** The words after the command's name, in lower case. */
  readonly words: readonly string[];
  /** The whole line, as typed. */
  readonly line: string;
  /** The player has answered yes to this line's question. */
  readonly confirmed: boolean;
  /** The commands that this player can see. */
  readonly topics: readonly Topic[];
}

export function usageOf(command: Command): readonly string[] {
  return command.usage ?? [command.name];
}

/** The line after its first `skip` words, with its own case and spacing, made safe to show. */
export function textAfter({ line }: Input, skip: number): string {
  return plainText(line).replace(new RegExp(`^(?:\\S+\\s*){0,${skip}}`), "");
}

/** One word of the line, with its own case. */
export function typedWord(input: Input, position: number): string {
  return textAfter(input, position).split(/\s/, 1)[0] ?? "";
}

/** True once the player has said yes. Until then it asks, and the command should stop. */
export function confirm(turn: Turn, input: Input, ...warning: string[]): boolean {
  if (input.confirmed) return true;
  turn.reply(...warning);
  turn.dialog = { kind: "confirm" };
  return false;
}
