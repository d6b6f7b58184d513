/** What both games' referees share. A rule earns its mark when some game has shown it, and none has broken it. */
import type { Cases } from "../marks.ts";
import { promptText } from "./prompts.ts";
import type { Game, MayStop, Turn } from "./tester.ts";

export interface Fault {
  readonly game: Game;
  /** Undefined for the opening. */
  readonly turn?: Turn | undefined;
  readonly expected: readonly string[];
  readonly hint?: string | undefined;
}

export class Findings {
  /** The first for each test. Games are played from the plainest to the longest, so it is the clearest. */
  readonly faults = new Map<string, Fault>();
  readonly shown = new Set<string>();

  blame(test: string, fault: Fault): void {
    if (!this.faults.has(test)) this.faults.set(test, fault);
  }

  /** Judges the form of every prompt, and the rule that the first figure follows. */
  judgePrompt(game: Game, turn: Turn | undefined, clock: { test: string; time: number; hint: string }): boolean {
    const { prompt } = turn ?? game.opening;
    if (!prompt) return true;
    const blame = (test: string, time: number, hint?: string) =>
      this.blame(test, { game, turn, expected: [promptText(time, prompt.dollars)], hint });
    if (prompt.text !== promptText(prompt.time, prompt.dollars)) blame("prompt", prompt.time);
    if (prompt.time !== clock.time) blame(clock.test, clock.time, clock.hint);
    if (turn) this.shown.add("prompt");
    if (turn && clock.time > turn.before.time) this.shown.add(clock.test);
    return prompt.time === clock.time;
  }

  /** `game` ends in `quit`. True if the program then ended. */
  judgeQuit(game: Game): boolean {
    const turn = game.turns.at(-1);
    if (turn?.line !== "quit") return false;
    const { ending, error, stderr } = game.ran;
    // Any exit code will do: a C program with "void main" ends with one at random.
    const exited = ending === "crash" && !error && !/error|exception/i.test(stderr);
    const ended = !turn.prompt && (ending === "done" || exited);
    if (!ended) this.blame("quit", { game, turn, expected: ["the program to end"] });
    // Ending shows nothing if the program ends after every command.
    else if (this.shown.has("prompt")) this.shown.add("quit");
    return ended;
  }
}

export interface Trial {
  readonly lines: readonly string[];
  /** It comes from the seed. */
  readonly hidden?: boolean;
  readonly mayStop?: MayStop;
}

export interface Rulebook {
  readonly tests: readonly string[];
  /** A line that any program should take, again and again. */
  readonly idle: string;
  /** For each trial that has none of its own. */
  readonly mayStop?: MayStop;
  /** Judges `first`, and then yields each game to play, and is given it as it went. */
  referee(first: Game, found: Findings, cases: Cases): Generator<Trial, void, Game>;
}

export function times(count: number, ...lines: string[]): string[] {
  return Array.from({ length: count }, () => lines).flat();
}
