/**
 * The game scrolls like any other output, so the terminal's scrollback and selection still work.
 * Only the foot is ever redrawn: the line being typed, and the status line under it.
 */
import type { WriteStream } from "node:tty";
import { withoutControls } from "../../shared/text.ts";
import { BOLD, TONE_STYLES, withColour, withoutColour, type Paint } from "../../shared/colours.ts";
import { wrapMessage } from "../../shared/wrap.ts";
import { wrapInput } from "./layout.ts";
import { statusLine } from "./status-line.ts";
import type { Input, Tone, Display } from "./display.ts";

const ERASE_BELOW = "\x1b[J";
const ERASE_ALL = "\x1b[2J\x1b[3J";
const TOP_LEFT = "\x1b[H";
const up = (rows: number) => (rows > 0 ? `\x1b[${rows}A` : "");
const toColumn = (column: number) => `\x1b[${column + 1}G`;

/** Enough to fill any window again after a resize. */
const KEPT_LINES = 300;
const NO_INPUT: Input = { prompt: "", text: "", cursor: 0 };
const NO_FOOT = { text: "", cursorRow: 0, rows: 0 };

/** A line of the game, which can lay itself out at any width. */
type Entry = (columns: number) => string[];

export class ScreenDisplay implements Display {
  readonly #output: WriteStream;
  readonly #paint: Paint;
  #entries: Entry[] = [];
  #input = NO_INPUT;
  /** The foot as it was last written, and which of its rows the cursor is on. */
  #foot = NO_FOOT;

  constructor(output: WriteStream, colour: boolean) {
    this.#output = output;
    this.#paint = colour ? withColour : withoutColour;
  }

  /** Some terminals report a size of zero. */
  get #columns(): number {
    return Math.max(2, this.#output.columns || 80);
  }

  get #rows(): number {
    return Math.max(2, this.#output.rows || 24);
  }

  print(lines: readonly string[], tone: Tone): void {
    const paint = (row: string) => this.#paint(TONE_STYLES.get(tone) ?? "", row);
    this.#add(lines.map((line) => (columns) => (tone === "file" ? [line] : wrapMessage(line, columns).map(paint))));
  }

  commit(prompt: string, text: string): void {
    this.#input = { ...this.#input, ...NO_INPUT };
    const entry: Entry = (columns) => this.#inputRows({ prompt, text, cursor: 0 }, columns).rows;
    this.#add([(columns) => entry(columns).filter((row) => row !== "")]);
  }

  draw(input: Input): void {
    this.#input = input;
    if (this.#layOutFoot().text !== this.#foot.text) this.#write([]);
  }

  clear(): void {
    this.#entries = [];
    this.#input = NO_INPUT;
    // Some terminals move an erased screen into the scrollback, so that is erased second.
    this.#write([], TOP_LEFT + ERASE_ALL);
  }

  // Terminals disagree on what a resize does to the rows above the cursor, so start again from the top.
  repaint(): void {
    const rows = this.#entries.flatMap((entry) => entry(this.#columns));
    const room = this.#rows - this.#layOutFoot().rows;
    this.#write(room > 0 ? rows.slice(-room) : [], TOP_LEFT);
  }

  close(): void {
    this.#output.write(`${up(this.#foot.cursorRow)}\r${ERASE_BELOW}`);
    this.#foot = NO_FOOT;
  }

  #add(entries: Entry[]): void {
    this.#entries = [...this.#entries, ...entries].slice(-KEPT_LINES);
    this.#write(entries.flatMap((entry) => entry(this.#columns)));
  }

  /** Replaces the foot with `rows` and a new foot, in one write so that nothing flickers. */
  #write(rows: readonly string[], start = `${up(this.#foot.cursorRow)}\r`): void {
    this.#foot = this.#layOutFoot();
    this.#output.write(start + ERASE_BELOW + rows.map((row) => `${row}\r\n`).join("") + this.#foot.text);
  }

  #inputRows({ prompt, text, cursor }: Input, columns: number) {
    const before = prompt + withoutControls(text.slice(0, cursor));
    const wrapped = wrapInput(prompt + withoutControls(text), before.length, columns);
    const boldPrompt = (row: string) => this.#paint(BOLD, row.slice(0, prompt.length)) + row.slice(prompt.length);
    return { ...wrapped, rows: wrapped.rows.map((row, i) => (i === 0 ? boldPrompt(row) : row)) };
  }

  #layOutFoot() {
    const { rows, cursorRow, cursorColumn } = this.#inputRows(this.#input, this.#columns);
    const status = statusLine(this.#input, this.#columns, this.#paint);
    // A row that has scrolled off the top cannot be erased, so a very long line shows only the part near the cursor.
    const room = this.#rows - 1;
    const first = Math.max(0, cursorRow + 1 - room);
    const shown = [...rows.slice(first, first + room), ...(status === undefined ? [] : [status])];
    const row = cursorRow - first;
    const text = shown.join("\r\n") + up(shown.length - 1 - row) + toColumn(cursorColumn);
    return { text, cursorRow: row, rows: shown.length };
  }
}
