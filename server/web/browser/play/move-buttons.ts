/** The moves that make sense now, as buttons. A tap types its line for the player, where they can see it. */
import type { Suggestion } from "../../../../shared/protocol.ts";
import { element, find } from "../dom.ts";

type AskForMoves = () => Promise<readonly Suggestion[]>;

export class MoveButtons {
  readonly #row = find("moves", HTMLElement);
  readonly #play: (line: string) => void;
  #shown = "";
  #isHeld = false;
  /** The question whose answer is wanted. An answer to any other is out of date. */
  #wanted: AskForMoves | undefined;
  #isAsking = false;

  constructor(play: (line: string) => void) {
    this.#play = play;
  }

  show(moves: readonly Suggestion[]): void {
    this.#wanted = undefined;
    const listing = JSON.stringify(moves);
    if (listing !== this.#shown) this.#replace(moves);
    this.#shown = listing;
    this.#setHeld(false);
  }

  /** However fast the state changes, only one question is on its way at a time. */
  showWhenKnown(ask: AskForMoves): void {
    this.#wanted = ask;
    if (!this.#isAsking) void this.#ask();
  }

  /** Leaves the buttons in place but deaf, so that a double tap does not spend twice. */
  hold(): void {
    this.#wanted = undefined;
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
    this.#isHeld = held;
    // `disabled` would take the focus away from somebody who plays these by keyboard.
    for (const button of Array.from(this.#row.children)) button.setAttribute("aria-disabled", String(held));
  }

  #replace(moves: readonly Suggestion[]): void {
    const focused = this.#row.querySelector<HTMLButtonElement>(":focus");
    const buttons = moves.map(({ label, line }) => {
      const button = element("button", "", label);
      button.value = button.title = line;
      button.addEventListener("click", () => {
        if (!this.#isHeld) this.#play(line);
      });
      return button;
    });
    this.#row.replaceChildren(...buttons);
    this.#row.scrollTo(0, 0);
    if (!focused) return;
    const next = buttons.find(({ value }) => value === focused.value) ?? buttons[0] ?? find("line", HTMLElement);
    next.focus({ preventScroll: true });
  }
}
