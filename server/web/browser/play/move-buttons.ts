/** The moves that make sense now, as buttons. A tap types its line for the player, where they can see it. */
import type { Suggestion } from "../../../../shared/protocol.ts";
import { button, element, find, keyed, redraw } from "../dom.ts";

type AskForMoves = () => Promise<readonly Suggestion[]>;

export class MoveButtons {
  readonly #row = find("moves");
  readonly #play: (line: string) => void;
  #isHeld = false;
  /** The question whose answer is wanted. An answer to any other is out of date. */
  #wanted: AskForMoves | undefined;
  #isAsking = false;

  constructor(play: (line: string) => void) {
    this.#play = play;
  }

  show(moves: readonly Suggestion[]): void {
    const row = this.#row;
    const hadKeyboard = row.contains(document.activeElement);
    const [first, followsMove] = [row.firstChild, this.#isHeld];
    const known = new Set(Array.from(row.children, ({ textContent }) => textContent));
    this.#setHeld(false);
    redraw(
      row,
      moves.map((move) => this.#buttonFor(move)),
    );
    const fresh = Array.from(row.children).find(({ textContent }) => !known.has(textContent));
    if (row.firstChild !== first) row.scrollTo(0, 0);
    // What a move has made possible may be far from the button that made it.
    else if (followsMove) fresh?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (hadKeyboard && !row.contains(document.activeElement)) {
      (row.querySelector("button") ?? find("line")).focus({ preventScroll: true });
    }
  }

  /** However fast the state changes, only one question is on its way at a time. */
  showWhenKnown(ask: AskForMoves): void {
    this.#wanted = ask;
    if (!this.#isAsking) void this.#ask();
  }

  /** Leaves the buttons in place but deaf, until it is known what the last move did. */
  hold(): void {
    this.#setHeld(true);
  }

  async #ask(): Promise<void> {
    this.#isAsking = true;
    for (let ask = this.#wanted; ask; ask = this.#wanted) {
      const moves = await ask();
      if (ask === this.#wanted) this.show(moves);
    }
    this.#isAsking = false;
  }

  #setHeld(held: boolean): void {
    this.#wanted = undefined;
    this.#isHeld = held;
    // `disabled` would take the focus away from somebody who plays these by keyboard.
    for (const each of this.#row.children) each.setAttribute("aria-disabled", String(held));
  }

  #buttonFor({ label, line, group, by }: Suggestion): HTMLElement {
    const made = button(label, group ?? "", () => this.#isHeld || this.#play(line));
    // As in the log, a builder's words follow their name.
    if (by !== undefined) made.prepend(element("small", "", `${by} | `));
    made.value = made.title = line;
    made.setAttribute("aria-disabled", "false");
    return keyed(line, made);
  }
}
