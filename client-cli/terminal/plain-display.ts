import type { Writable } from "node:stream";
import { withoutControls } from "../../shared/text.ts";
import type { Input, Display } from "./display.ts";

/** Text that is only ever added to, with no escape codes: for screen readers, pipes and simple terminals. */
export class PlainDisplay implements Display {
  readonly #output: Writable;
  /** What stands on the last, unfinished line. */
  #shown = "";
  #wasEchoed = false;

  constructor(output: Writable) {
    this.#output = output;
  }

  print(lines: readonly string[]): void {
    if (lines.length === 0) return;
    this.close();
    this.#output.write(`${lines.join("\n")}\n`);
  }

  draw({ prompt, text }: Input): void {
    this.#wasEchoed = false;
    const line = prompt + withoutControls(text);
    if (line.startsWith(this.#shown)) {
      this.#output.write(line.slice(this.#shown.length));
    } else if (this.#shown.slice(0, -1) === line && /[ -~]$/.test(this.#shown)) {
      // Rubbing out one letter is what any terminal does for Backspace.
      this.#output.write("\b \b");
    } else {
      this.#output.write(`\n${line}`);
    }
    this.#shown = line;
  }

  commit(prompt: string, text: string): void {
    if (!this.#wasEchoed) this.draw({ prompt, text, cursor: 0 });
    this.close();
  }

  echoed(): void {
    this.#shown = "";
    this.#wasEchoed = true;
  }

  repaint(): void {}

  close(): void {
    if (this.#shown !== "") this.#output.write("\n");
    this.#shown = "";
    this.#wasEchoed = false;
  }
}
