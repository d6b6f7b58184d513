import { createInterface, type Interface, type Key } from "node:readline";
import { PassThrough } from "node:stream";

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
    this.#readline.write(key.sequence ?? "", key);
  }

  replaceBeforeCursor(text: string): void {
    this.press({ ctrl: true, name: "u" });
    this.#readline.write(text);
  }
}
