/** A game played by hand: keys go to the editor, lines to the game, and whatever it says to the display. */
import { emitKeypressEvents, type Key } from "node:readline";
import { completed } from "../../shared/client/completion.ts";
import { ConnectionError, type Phase, type Question } from "../../shared/client/connection.ts";
import { NewPassword, PASSWORDS_DIFFER } from "../../shared/client/new-password.ts";
import type { Ask, ServerMessage } from "../../shared/protocol.ts";
import { wordsOf } from "../../shared/text.ts";
import { Autotype, type PlayOptions } from "../autotype.ts";
import { until, type Game } from "../client.ts";
import type { History } from "../history-file.ts";
import { Editor } from "./editor.ts";
import type { Display } from "./display.ts";

const REDRAW_MS = 200;
/** A wait shorter than this is not worth mentioning. */
const PATIENCE_MS = 1500;

export class Terminal {
  readonly #game: Game;
  readonly #display: Display;
  readonly #history: History;
  readonly #autotype: Autotype;
  readonly #newPassword = new NewPassword();
  #editor = new Editor([]);
  /** The question that the editor's text answers. */
  #editorAsk: Ask | undefined = "name";
  /** Keys wait here while a reply is due, since only the reply tells whether they spell a secret. */
  #keys: Key[] = [];
  #waitingSince: number | undefined = performance.now();
  /** False from Enter until the reply. */
  #prompting = false;

  constructor(game: Game, display: Display, history: History, options: PlayOptions) {
    this.#game = game;
    this.#display = display;
    this.#history = history;
    this.#autotype = new Autotype(options);
  }

  /** Resolves when the game has closed, with the terminal as it was before. */
  async play(): Promise<void> {
    const { stdin, stdout } = process;
    const game = this.#game;
    game.events.on("frame", (frame) => this.#show(frame));
    game.events.on("phase", (phase, before) => this.#tellPhase(phase, before));
    stdout.on("resize", () => this.#display.repaint());
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => this.#leave());
    stdin.on("end", () => game.close());
    stdin.setRawMode(true);
    emitKeypressEvents(stdin);
    let previous: Key = {};
    stdin.on("keypress", (_, key: Key) => {
      // Pasted text may end its lines in CR LF, which is one Enter.
      if (key.name !== "enter" || previous.name !== "return") this.#queue(key);
      previous = key;
    });
    const redraw = setInterval(() => this.#draw(), REDRAW_MS);
    try {
      await until(game, () => game.phase === "online");
      while (game.phase !== "closed") await this.#step();
    } finally {
      clearInterval(redraw);
      game.close();
      this.#display.close();
      stdin.setRawMode(false).pause();
    }
  }

  get #isStuck(): boolean {
    return this.#waitingSince !== undefined && performance.now() - this.#waitingSince > PATIENCE_MS;
  }

  #queue(key: Key): void {
    const nothingTyped = this.#editor.text === "" && this.#keys.length === 0;
    if (key.ctrl && (key.name === "c" || (key.name === "d" && nothingTyped && this.#isStuck))) return this.#leave();
    this.#keys.push(key);
    this.#game.events.emit("change");
  }

  async #step(): Promise<void> {
    this.#waitingSince = undefined;
    this.#prompting = true;
    const automatic = this.#autotype.next(this.#game);
    if (automatic !== undefined) return this.#send(automatic);
    const key = this.#keys.shift();
    if (key) return this.#press(key);
    this.#draw();
    await until(this.#game, () => this.#keys.length > 0);
  }

  async #press(key: Key): Promise<void> {
    if (key.name === "return" || key.name === "enter") await this.#enter();
    else if (key.name === "tab") await this.#complete();
    else if (key.ctrl && key.name === "d" && this.#editor.text === "") this.#leave();
    else if (key.ctrl && key.name === "l") this.#display.repaint();
    // Readline would stop the process on Ctrl-Z, and leave the terminal raw.
    else if (!(key.ctrl && key.name === "z")) this.#editor.press(key);
  }

  async #enter(): Promise<void> {
    const { question, phase } = this.#game;
    const line = this.#editor.text;
    if (!question) return;
    if (phase !== "online") {
      if (wordsOf(line).join(" ") === "quit") return this.#leave();
      this.#note("Not sent: there is no connection yet. Press Enter again once it is back, or Ctrl-C to leave.");
      return this.#dropKeys();
    }
    this.#history.add(line, question.ask);
    const asked = this.#newPassword.asking(question);
    const verdict = this.#newPassword.take(line, question);
    this.#newEditor();
    if (verdict === "send") return this.#send(line, asked);
    this.#display.commit(asked.prompt, "");
    if (verdict === "differs") {
      this.#display.print([PASSWORDS_DIFFER], "refusal");
      this.#dropKeys();
    }
  }

  async #send(line: string, asked: Question | undefined = this.#game.question): Promise<void> {
    this.#display.commit(asked?.prompt ?? "", asked?.secret ? "" : line);
    this.#waitingSince = performance.now();
    this.#prompting = false;
    try {
      const reply = await this.#game.send(line);
      if (!reply.ok && asked?.ask) this.#dropKeys();
      if (reply.prompt === undefined) await until(this.#game, () => this.#game.phase !== "online");
    } catch (error) {
      if (!(error instanceof ConnectionError)) throw error;
      this.#display.print([error.message], "warning");
      this.#dropKeys();
    }
  }

  async #complete(): Promise<void> {
    const before = this.#editor.text.slice(0, this.#editor.cursor);
    this.#waitingSince = performance.now();
    const words = await this.#game.complete(before);
    const after = completed(before, words);
    if (after !== before) this.#editor.replaceBeforeCursor(after);
    else if (words.length > 1) this.#note(words.join(", "));
  }

  /** What was typed ahead expected things to go otherwise. It may hold a password, which must not become a name. */
  #dropKeys(): void {
    if (this.#keys.length > 0) this.#note("What you typed after that was not sent.");
    this.#keys = [];
  }

  #newEditor(): void {
    this.#editorAsk = this.#game.question?.ask;
    this.#editor = new Editor(this.#editorAsk ? [] : this.#history.lines);
  }

  #leave(): void {
    if (this.#game.phase === "closed") return;
    this.#display.print(["Goodbye!"], "goodbye");
    this.#game.close();
  }

  #note(sentence: string): void {
    this.#display.print([sentence], "client");
  }

  #show(frame: ServerMessage): void {
    // Half a password must not come to light under some other prompt.
    if (this.#game.question?.ask !== this.#editorAsk) this.#newEditor();
    this.#display.print(frame.lines, frame.type === "event" ? frame.kind : frame.ok ? "reply" : "refusal");
    this.#draw();
  }

  #tellPhase(phase: Phase, before: Phase): void {
    if (phase === "reconnecting") this.#note("The connection is lost. Trying again...");
    if (phase === "online" && before === "reconnecting") this.#note("Connected again.");
  }

  #draw(): void {
    const { question, phase } = this.#game;
    if (phase === "closed") return;
    const asked = question && this.#prompting ? this.#newPassword.asking(question) : undefined;
    const { text, cursor } = asked && !asked.secret ? this.#editor : { text: "", cursor: 0 };
    const slow = this.#isStuck ? "waiting for the server" : undefined;
    const alert = phase === "reconnecting" ? phase : slow;
    this.#display.draw({ prompt: asked?.prompt ?? "", text, cursor, status: this.#game.status(), alert });
  }
}
