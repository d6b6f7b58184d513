/** The terminal's keys, whole and one at a time. */
import { emitKeypressEvents, type Key } from "node:readline";

export interface KeyboardListener {
  key(key: Key): void;
  /** The terminal has itself shown the line that is about to be entered. */
  echoed(): void;
  end(): void;
}

export const isTab = (key: Key) => key.sequence === "\t";
export const isEnter = (key: Key) => key.name === "return" || key.name === "enter";
export const isPrintable = (key: Key) => /^\P{Cc}+$/u.test(key.sequence ?? "");
/** A key's code runs on through digits and signs, up to a letter. Node gives up early on the longer ones. */
const isUnfinishedCode = (code: string) => /^\p{Cc}{1,2}\[[0-?]*$/u.test(code);

export class Keyboard {
  readonly #listener: KeyboardListener;
  /** A dumb terminal cannot be drawn on, and edits lines better itself. Emacs's shell is one. */
  readonly #isDumb = process.env.TERM === "dumb" && process.stdout.isTTY;
  #previous: Key = {};
  #unfinishedCode = "";

  constructor(listener: KeyboardListener) {
    const { stdin } = process;
    this.#listener = listener;
    stdin.setRawMode(true);
    emitKeypressEvents(stdin);
    stdin.on("keypress", (_, key: Key) => this.#hear(key));
    stdin.on("end", () => listener.end());
  }

  /** Whether the terminal may show and edit the next line itself. It stops doing so at Enter, as a secret may follow. */
  allowEcho(allowed: boolean): void {
    const raw = !(allowed && this.#isDumb);
    if (process.stdin.isRaw !== raw) process.stdin.setRawMode(raw);
  }

  /** Lets another program have the keys for a while. */
  async lend<T>(use: () => Promise<T>): Promise<T> {
    this.close();
    try {
      return await use();
    } finally {
      process.stdin.setRawMode(true).resume();
    }
  }

  /** Leaves the terminal as it was. */
  close(): void {
    process.stdin.setRawMode(false).pause();
  }

  #hear(key: Key): void {
    const sequence = key.sequence ?? "";
    const code = this.#unfinishedCode !== "" && isPrintable(key) ? this.#unfinishedCode + sequence : undefined;
    this.#unfinishedCode = isUnfinishedCode(code ?? sequence) ? (code ?? sequence) : "";
    // Pasted text may end its lines in CR LF, which is one Enter.
    const secondHalf = key.name === "enter" && this.#previous.name === "return";
    this.#previous = key;
    if (code !== undefined || secondHalf) return;
    if (process.stdin.isRaw || isPrintable(key)) return this.#listener.key(key);
    // The line is finished as the player saw it, so Tab and the arrows must not change it.
    if (key.name === "tab") this.#listener.key({ sequence: " " });
    if (!isEnter(key)) return;
    this.allowEcho(false);
    this.#listener.echoed();
    this.#listener.key(key);
  }
}
