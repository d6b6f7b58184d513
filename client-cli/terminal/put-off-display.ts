import type { Display, Tone } from "./display.ts";

/** Stands in for a display while a file is being written, and keeps what the town says until that is done. */
export class PutOffDisplay implements Display {
  readonly #calls: ((display: Display) => void)[] = [];

  print(lines: readonly string[], tone: Tone): void {
    this.#calls.push((display) => display.print(lines, tone));
  }

  clear(): void {
    this.#calls.push((display) => display.clear?.());
  }

  catchUp(display: Display): void {
    for (const call of this.#calls) call(display);
  }

  draw(): void {}
  commit(): void {}
  repaint(): void {}
  close(): void {}
}
