import type { Key } from "node:readline";
// Unlike the older interface, this one also edits when TERM is dumb.
import { createInterface, type Interface } from "node:readline/promises";
import { PassThrough } from "node:stream";
import { isPrintable } from "./keyboard.ts";

/** The keys that work by words, and the key that does the same for one letter. Readline's words are only ASCII. */
const WORD_KEYS = new Map([
  ["ctrl w", "backspace"],
  ["meta backspace", "backspace"],
  ["ctrl delete", "delete"],
  ["meta delete", "delete"],
  ["meta d", "delete"],
  ["ctrl left", "left"],
  ["meta left", "left"],
  ["meta b", "left"],
  ["ctrl right", "right"],
  ["meta right", "right"],
  ["meta f", "right"],
]);

/**
 * One line being typed. Readline does the editing, with its usual keys, and draws nothing.
 * Each line gets a new editor, so that undo and yank can never bring a password back.
 */
export class Editor {
  readonly #readline: Interface;

  /** `history` is oldest first. */
  constructor(history: readonly string[]) {
    this.#readline = createInterface({
      input: new PassThrough(),
      terminal: true,
      history: history.toReversed(),
      historySize: history.length,
    });
  }

  get text(): string {
    return this.#readline.line;
  }

  get cursor(): number {
    return this.#readline.cursor;
  }

  press(key: Key): void {
    // Readline would stop the process on Ctrl-Z, and leave the terminal raw.
    if (key.ctrl && key.name === "z") return;
    const name = WORD_KEYS.get(`${key.ctrl ? "ctrl" : key.meta ? "meta" : ""} ${key.name}`);
    // Readline types the text of any key that it has no job for, so only a letter brings its text.
    if (name === undefined) return this.#readline.write(isPrintable(key) ? (key.sequence ?? "") : "", key);
    const back = name === "backspace" || name === "left";
    const word = back ? /\S*\s*$/.exec(this.text.slice(0, this.cursor)) : /^\s*\S*/.exec(this.text.slice(this.cursor));
    for (const _ of word?.[0] ?? "") this.#readline.write("", { name });
  }

  insert(text: string): void {
    this.#readline.write(text);
  }

  replaceBeforeCursor(text: string): void {
    this.press({ ctrl: true, name: "u" });
    this.#readline.write(text);
  }
}
