/** Types games into a student's program, and cuts what it prints into turns. */
import { stripVTControlCharacters } from "node:util";
import { END_INPUT, STOP, type Limits, type Ran, type Runner, type RunOptions } from "../../sandbox/types.ts";
import { quoted, straightenQuotes } from "../../shared/text.ts";
import { NotRun } from "../marks.ts";
import { patternLike, promptsIn, USUAL_PROMPT, type Prompt } from "./prompts.ts";

const LONGEST_LINE = 200;
/** Each takes the whole limit. The games that are left after this many are not played, and show nothing. */
const MOST_RUNAWAYS = 4;

/** What the program printed up to its next prompt. There is no prompt if it ended first. */
export interface Reply {
  readonly lines: readonly string[];
  readonly prompt: Prompt | undefined;
}

export interface Turn extends Reply {
  readonly line: string;
  readonly before: Prompt;
}

export interface Game {
  readonly opening: Reply;
  /** One for each line that the program got to. */
  readonly turns: readonly Turn[];
  readonly ran: Ran;
}

/** True of a game that has a reason to be short of prompts. */
export type MayStop = (game: Game) => boolean;

export function linesOf(text: string, typed?: string): string[] {
  const lines = straightenQuotes(stripVTControlCharacters(text))
    .split(/[\r\n]/)
    .map((line) => line.trim().slice(0, LONGEST_LINE))
    .filter((line) => line !== "");
  return lines[0] === typed ? lines.slice(1) : lines;
}

function ranAway({ ending }: Ran): boolean {
  return ending !== "done" && ending !== "crash" && ending !== "stopped";
}

export class Tester {
  readonly #runner: Runner;
  readonly #limits: Partial<Limits>;
  readonly #idle: string;
  #pattern = USUAL_PROMPT;
  #typesAhead = false;
  #runaways = 0;

  /** `idle` is a line that any program should take, again and again. */
  constructor(runner: Runner, idle: string, limits: Partial<Limits> = {}) {
    this.#runner = runner;
    this.#idle = idle;
    // Outside wasm, the command may be one that compiles the program each time.
    this.#limits = { workSeconds: runner.kind === "wasm" ? 2 : 5, outputBytes: 2 ** 18, ...limits };
  }

  async #run(options: RunOptions): Promise<Ran> {
    const ran = await this.#runner.run({ ...options, limits: this.#limits });
    if (ran.ending === "unavailable") throw new NotRun(ran.reason);
    return ran;
  }

  /** `quit` follows the lines, and then Enter, for a program that pauses before it ends. */
  async #type(lines: readonly string[]): Promise<Ran> {
    const all = [...lines, ...(lines.at(-1) === "quit" ? [] : ["quit"]), ""].map((line) => `${line}\n`);
    if (this.#typesAhead) {
      const ran = await this.#run({ input: all.join("") });
      if (ran.ending !== "work") return ran;
      // It may only sleep in each turn, and the sandbox allows for that line by line.
      this.#typesAhead = false;
    }
    let [typed, prompts] = [0, 0];
    return this.#run({
      // The usual pattern also fits a prompt that has only partly arrived.
      prompt: this.#pattern === USUAL_PROMPT ? /\] Command:/ : this.#pattern,
      input: (printed) => {
        prompts += this.#promptsIn(printed).length;
        return prompts > lines.length ? STOP : (all[typed++] ?? END_INPUT);
      },
    });
  }

  #promptsIn(printed: string, pattern = this.#pattern) {
    return promptsIn(stripVTControlCharacters(printed), pattern);
  }

  #cut(lines: readonly string[], ran: Ran): Game {
    const text = stripVTControlCharacters(ran.stdout);
    const prompts = promptsIn(text, this.#pattern).slice(0, lines.length + 1);
    const turns = prompts.slice(0, lines.length).map((before, i): Turn => {
      const [line = "", prompt] = [lines[i], prompts[i + 1]];
      return { line, before, prompt, lines: linesOf(text.slice(before.at + before.text.length, prompt?.at), line) };
    });
    return { opening: { lines: linesOf(text.slice(0, prompts[0]?.at)), prompt: prompts[0] }, turns, ran };
  }

  /** Learns what the program's prompt is like, and how to type into it. The game has no turns if it never reads. */
  async meet(mayStop?: MayStop): Promise<Game> {
    const start = await this.#run({ input: () => STOP });
    if (start.ending !== "stopped") return this.#cut([], start);
    const opening = stripVTControlCharacters(start.stdout);
    const lines = [this.#idle, this.#idle, this.#idle];
    // Typing ahead is quicker, and a C program shows no prompt until it ends. But a new Java Scanner for each line,
    // or Node's `question`, loses input that comes early. All of them work at a terminal, so all must work here.
    this.#typesAhead = this.#runner.kind !== "wasm";
    let ran = await this.#type(lines);
    const own =
      /\] Command:\s*$/.test(opening) && this.#promptsIn(opening).length > 0 ? undefined : patternLike(opening);
    const count = (pattern?: RegExp) => this.#promptsIn(ran.stdout, pattern).length;
    // One that takes all the lines for one may prompt without end, once its input has run out.
    if (this.#typesAhead && (ranAway(ran) || Math.max(count(), count(own)) <= lines.length)) {
      this.#typesAhead = false;
      ran = await this.#type(lines);
    }
    // A menu has numbers too, but they never change.
    const changes = new Set(this.#promptsIn(ran.stdout, own).map(({ text }) => text)).size > 1;
    if (own && changes && count(own) >= count()) this.#pattern = own;
    if (count() === 0) throw this.#cannotFollow(opening, "with no prompt that shows both figures");
    return this.play(lines, mayStop);
  }

  #cannotFollow(printed: string, how: string): NotRun {
    const last = linesOf(printed).at(-1);
    return new NotRun(
      `The program waits for a line ${how}${last === undefined ? "" : `, after printing ${quoted(last)}`}, so it cannot be followed. It must ask only for commands, each with a prompt like [0 $0] Command: on standard output.`,
    );
  }

  async play(lines: readonly string[], mayStop?: MayStop): Promise<Game> {
    const game = this.#cut(lines, await this.#type(lines));
    const prompts = this.#promptsIn(game.ran.stdout).length;
    if (prompts > lines.length || mayStop?.(game)) return game;
    if (ranAway(game.ran)) this.#runaways++;
    if (ranAway(game.ran) || lines.at(-1) === "quit") return game;
    // If more lines take it further, it did not end early: it used some up on questions of its own.
    const longer = await this.#type([...lines, ...lines.map(() => this.#idle)]);
    if (this.#promptsIn(longer.stdout).length <= prompts) return game;
    throw this.#cannotFollow(await this.#question(lines), "that is no command");
  }

  /** What the program printed when it first waited with no prompt. */
  async #question(lines: readonly string[]): Promise<string> {
    let [question, typed] = ["", 0];
    await this.#run({
      input: (printed) => {
        if (this.#promptsIn(printed).length === 0) question = printed;
        return question || typed === lines.length ? STOP : `${lines[typed++]}\n`;
      },
    });
    return question;
  }

  get hasGivenUp(): boolean {
    return this.#runaways >= MOST_RUNAWAYS;
  }
}
