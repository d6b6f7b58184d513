/** The line being typed: history and completion, by key or by button. */
import { completed } from "../../../../shared/client/completion.ts";
import type { Question } from "../../../../shared/client/connection.ts";
import { remember } from "../../../../shared/client/history.ts";
import { button, find, onPress, onSubmit, setText } from "../dom.ts";
import { turnPage } from "./scrollback.ts";

interface CommandLineListener {
  /** False leaves the text where it is. */
  enter(lines: string[]): boolean;
  complete(text: string): Promise<readonly string[]>;
}

export class CommandLine {
  readonly #field = find("line", HTMLInputElement);
  readonly #choices = find("choices");
  readonly #listener: CommandLineListener;
  #question: Question | undefined;
  #history: readonly string[] = [];
  #stepsBack = 0;
  #draft = "";
  /** The text that Tab last had nothing to add to. One more Tab leaves the field, so nobody is trapped. */
  #exhausted = "";

  constructor(listener: CommandLineListener) {
    this.#listener = listener;
    const form = find("entry", HTMLFormElement);
    onSubmit(form, () => {
      if (listener.enter([this.#field.value])) this.clear();
      this.#field.focus();
    });
    // A tapped button must not take the focus, or the phone puts its keyboard away.
    form.addEventListener("mousedown", (event) => {
      if (event.target instanceof HTMLButtonElement) event.preventDefault();
    });
    this.#field.addEventListener("keydown", (event) => this.#press(event));
    this.#field.addEventListener("paste", (event) => this.#paste(event));
    this.#field.addEventListener("input", () => this.#forgetChoices());
    // The browser's undo list holds passwords and the last student's lines, and no script can empty it.
    this.#field.addEventListener("beforeinput", (event) => {
      if (event.inputType.startsWith("history")) event.preventDefault();
    });
    onPress("complete", () => this.#complete());
    onPress("earlier", () => this.#recall(1));
    onPress("later", () => this.#recall(-1));
  }

  ask(question: Question): void {
    this.#question = question;
    this.#field.type = question.secret ? "password" : "text";
    setText("prompt", question.prompt);
    // A screen reader does not notice a label changing, so questions are also said aloud.
    setText("question", question.ask ? question.prompt : "");
    for (const id of ["complete", "earlier", "later"]) {
      find(id, HTMLButtonElement).disabled = question.ask !== undefined;
    }
  }

  remember(line: string, question: Question): void {
    this.#history = remember(this.#history, line, question.ask);
  }

  /** Leaves nothing for the next player to bring back. */
  forget(): void {
    this.#history = [];
    this.#draft = "";
    this.clear();
  }

  clear(): void {
    this.#stepsBack = 0;
    this.#set("");
  }

  #set(text: string, cursor = text.length): void {
    this.#field.value = text;
    this.#field.setSelectionRange(cursor, cursor);
    this.#forgetChoices();
  }

  #forgetChoices(): void {
    this.#exhausted = "";
    this.#choices.replaceChildren();
  }

  #press(event: KeyboardEvent): void {
    if (event.isComposing || event.shiftKey || event.ctrlKey || event.altKey || event.metaKey) return;
    const text = this.#field.value;
    const mayComplete = !this.#question?.ask && text.trim() !== "" && text !== this.#exhausted;
    if (event.key === "Tab" && mayComplete) void this.#complete();
    else if (event.key === "ArrowUp") this.#recall(1);
    else if (event.key === "ArrowDown") this.#recall(-1);
    else if (event.key === "PageUp") turnPage(-1);
    else if (event.key === "PageDown") turnPage(1);
    else if (event.key === "Escape") this.clear();
    else return;
    event.preventDefault();
  }

  /** A field would join pasted lines into one. Here each whole line runs, as at a terminal. */
  #paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\r\n]/.test(pasted)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.#field;
    const lines = (value.slice(0, selectionStart ?? 0) + pasted).split(/\r\n?|\n/);
    const unfinished = (lines.pop() ?? "") + value.slice(selectionEnd ?? 0);
    if (this.#listener.enter(lines)) this.#set(unfinished);
  }

  #recall(steps: 1 | -1): void {
    const stepsBack = this.#stepsBack + steps;
    if (this.#question?.ask || stepsBack < 0 || stepsBack > this.#history.length) return;
    if (this.#stepsBack === 0) this.#draft = this.#field.value;
    this.#stepsBack = stepsBack;
    this.#set(stepsBack === 0 ? this.#draft : (this.#history[this.#history.length - stepsBack] ?? ""));
  }

  async #complete(): Promise<void> {
    const text = this.#field.value;
    const before = text.slice(0, this.#field.selectionStart ?? text.length);
    const take = (words: readonly string[]) => {
      const longer = completed(before, words);
      this.#set(longer + text.slice(before.length), longer.length);
      this.#field.focus();
    };
    this.#exhausted = text;
    const words = await this.#listener.complete(before);
    // The player has typed on meanwhile, and the answer is about something else.
    if (this.#field.value !== text) return;
    if (completed(before, words) !== before) return take(words);
    const buttons = words.map((word) => button(word, "", () => take([word])));
    this.#choices.replaceChildren(...(buttons.length > 0 ? buttons : ["Nothing to add."]));
  }
}
