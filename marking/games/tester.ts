/** Types a game into a student's program, and cuts what it prints into replies. */
import { stripVTControlCharacters } from "node:util";
import { straightenQuotes } from "../../shared/text.ts";
import type { Ran, Scratch, Watcher } from "../../client-cli/homework/running/scratch.ts";
import type { Printed } from "./referee.ts";

const GAME_MS = 5000;
const LONGEST_LINE = 200;
/** Looser than the handout, so that a slip in the prompt loses one mark and not all. */
const PROMPT = /\[ ?(-?\d{1,9})[ ,]{1,3}\$? ?(-?\d[\d,]{0,15}(?:\.\d{1,20})?) ?\$? ?\] {0,3}command ?:?/gi;

export interface Played {
  /** The opening, and then one for each line that the program got to. */
  readonly replies: readonly Printed[];
  readonly ran: Ran;
}

function linesOf(text: string, typed: string | undefined): string[] {
  const lines = straightenQuotes(text)
    .split(/[\r\n]/)
    .map((line) => line.trim().slice(0, LONGEST_LINE))
    .filter((line) => line !== "");
  return lines[0] === typed ? lines.slice(1) : lines;
}

function repliesOf(stdout: string, lines: readonly string[]): Printed[] {
  const text = stripVTControlCharacters(stdout);
  const replies: Printed[] = [];
  let from = 0;
  for (const { 0: whole, 1: time, 2: dollars = "", index } of text.matchAll(PROMPT)) {
    const prompt = { text: whole, time: Number(time), dollars: Number(dollars.replaceAll(",", "")) };
    replies.push({ lines: linesOf(text.slice(from, index), lines[replies.length - 1]), prompt });
    if (replies.length > lines.length) return replies;
    from = index + whole.length;
  }
  return [...replies, { lines: linesOf(text.slice(from), lines[replies.length - 1]), prompt: undefined }];
}

export class Tester {
  readonly #scratch: Scratch;
  readonly #command: readonly string[];
  #waitsForPrompts = false;
  #limitMs = GAME_MS;

  constructor(scratch: Scratch, command: readonly string[]) {
    this.#scratch = scratch;
    this.#command = command;
  }

  /**
   * A C program shows no prompt until it ends, so it needs all its input at once. Node's `question` and a new Java
   * `Scanner` for each line lose input that comes early. All of them work at a terminal, so all must work here.
   */
  async learnToType(lines: readonly string[]): Promise<Played> {
    const prompts = ({ replies }: Played) => replies.filter(({ prompt }) => prompt).length;
    const atOnce = await this.play(lines);
    if (prompts(atOnce) === 0 || prompts(atOnce) > lines.length) return atOnce;
    this.#waitsForPrompts = true;
    this.#waitsForPrompts = prompts(await this.play(lines)) >= prompts(atOnce);
    return atOnce;
  }

  /** `quit` follows the lines. Unless `toTheEnd`, the program is stopped once it has answered the rest. */
  async play(lines: readonly string[], toTheEnd = false): Promise<Played> {
    const all = [...lines, "quit"];
    let prompts = 0;
    let unread = "";
    const watch: Watcher = (output, { stdin, stop }) => {
      const text = stripVTControlCharacters(unread + output);
      let from = Math.max(0, text.length - LONGEST_LINE);
      for (const match of text.matchAll(PROMPT)) {
        from = Math.max(from, match.index + match[0].length);
        const line = all[prompts++];
        if (line === "quit" && !toTheEnd) return stop();
        if (!this.#waitsForPrompts || line === undefined) continue;
        if (line === "quit") stdin.end("quit\n");
        else stdin.write(`${line}\n`);
      }
      unread = text.slice(from);
    };
    const input = this.#waitsForPrompts ? undefined : `${all.join("\n")}\n`;
    const ran = await this.#scratch.run(this.#command, input, this.#limitMs, watch);
    // A program that has hung once gets only what it needs, so that its other hangs do not add up to minutes.
    if (ran.ending === "timeout") this.#limitMs = Math.min(this.#limitMs, 750 + 4 * (ran.startUpMs ?? 250));
    return { replies: repliesOf(ran.stdout, all), ran };
  }
}
