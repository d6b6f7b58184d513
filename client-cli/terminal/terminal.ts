/** A game played by hand: keys go to the editor, lines to the game, and whatever it says to the display. */
import { once } from "node:events";
import type { Key } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { completed } from "../../shared/client/completion.ts";
import { ConnectionError, type Phase, type Question } from "../../shared/client/connection.ts";
import { PASSWORDS_DIFFER, SECRET_CUT, SecretTyping } from "../../shared/client/secret-typing.ts";
import type { Ask, OpenedFile, ServerMessage } from "../../shared/protocol.ts";
import { wordsOf } from "../../shared/text.ts";
import { CLOSE } from "../../shared/wire.ts";
import { isEditLine } from "../../shared/workshop/typed-file.ts";
import { Autotype, type PlayOptions } from "../autotype.ts";
import { until, type Playable } from "../client.ts";
import { pathToPut, put } from "./sending-files.ts";
import { editFile, skipFile, typeFile } from "./writing-files.ts";
import type { History } from "../history-file.ts";
import { Editor } from "./editor.ts";
import type { Display } from "./display.ts";
import { isEnter, isPrintable, isTab, Keyboard } from "./keyboard.ts";
import { PutOffDisplay } from "./put-off-display.ts";

const REDRAW_MS = 200;
/** Long enough for more of a paste to arrive. */
const PASTE_MS = 50;
/** A wait shorter than this is not worth mentioning. */
const PATIENCE_MS = 1500;
/** After this long with no key, the player is taken to have stopped typing their secret. */
const SECRET_PAUSE_MS = 5000;
/** The plain ways to sign out, which work with no link too. */
const SIGN_OUT = /^(sign|log) ?(out|off)$/;
/** The server knows more ways, such as `look; log me out`. Only this reply tells them apart from `quit`. */
const SIGNED_OUT = /^You are signed out/;

export class Terminal {
  readonly #game: Playable;
  readonly #screen: Display;
  /** The screen, unless a file is being written there. */
  #display: Display;
  readonly #history: History;
  readonly #autotype: Autotype;
  readonly #secrets = new SecretTyping();
  readonly #keyboard = new Keyboard({
    key: (key) => this.#queue(key),
    echoed: () => this.#screen.echoed?.(),
    end: () => this.#leave(),
  });
  #editor = new Editor([]);
  /** The question that the editor's text answers. */
  #editorAsk: Ask | undefined = "name";
  /** Keys wait here while a reply is due, since only the reply tells whether they spell a secret. */
  #keys: Key[] = [];
  #waitingSince: number | undefined = performance.now();
  /** False from Enter until the reply. */
  #prompting = false;
  #signedIn = false;
  /** True while the reply to `sign out` is due. */
  #signingOut = false;
  #hasLeft = false;
  #isInEditor = false;
  #lastLines: readonly string[] = [];

  constructor(game: Playable, display: Display, history: History, options: PlayOptions) {
    this.#game = game;
    this.#screen = this.#display = display;
    this.#history = history;
    this.#autotype = new Autotype(options);
  }

  /** Resolves when the game has closed, with the terminal as it was before. */
  async play(): Promise<void> {
    const game = this.#game;
    game.events.on("frame", (frame) => this.#show(frame));
    game.events.on("phase", (phase, before) => this.#changePhase(phase, before));
    process.stdout.on("resize", () => this.#display.repaint());
    for (const signal of ["SIGTERM", "SIGHUP"]) process.once(signal, () => this.#leave());
    // Ctrl-C in an editor is meant for the editor alone.
    process.on("SIGINT", () => this.#isInEditor || this.#leave());
    const redraw = setInterval(() => this.#draw(), REDRAW_MS);
    try {
      await until(game, () => game.phase === "online");
      while (game.phase !== "closed") await this.#step();
      const midSecret = this.#asked?.secret && this.#editor.text !== "";
      if (game.ending?.code === CLOSE.removed && this.#signedIn) {
        this.#forgetPlayer();
        if (this.#display.clear) this.#display.print(this.#lastLines, "goodbye");
      }
      if (midSecret && !this.#hasLeft) await this.#swallowSecret();
    } finally {
      clearInterval(redraw);
      game.close();
      this.#display.close();
      this.#keyboard.close();
    }
  }

  get #asked(): Question | undefined {
    const { question } = this.#game;
    return question && this.#secrets.asking(question);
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
    if (isEnter(key)) await this.#enter();
    else if (key.name === "tab") await this.#complete();
    else if (key.ctrl && key.name === "d" && this.#editor.text === "") this.#leave();
    else if (key.ctrl && key.name === "l") this.#display.repaint();
    else this.#editor.press(key);
  }

  async #enter(): Promise<void> {
    const { question, phase } = this.#game;
    const asked = this.#asked;
    const line = this.#editor.text;
    if (!question || !asked) return;
    const command = asked.secret ? "" : wordsOf(line).join(" ");
    const signsOut = this.#signedIn && !asked.ask && SIGN_OUT.test(command);
    if (phase !== "online") {
      if (signsOut) return this.#signOutUnheard();
      if (command === "quit") return this.#leave();
      if (asked.secret) this.#newEditor();
      const advice = asked.secret ? "Wait until it is back, or press" : "Press Enter again once it is back, or";
      this.#note(`Not sent: there is no connection yet. ${advice} Ctrl-C to leave.`);
      return this.#dropKeys();
    }
    this.#history.add(line, asked.ask);
    const verdict = this.#secrets.take(line, question);
    this.#newEditor();
    this.#signingOut = signsOut;
    if (verdict === "send") return this.#send(line, asked);
    this.#display.commit(asked.prompt, "");
    if (verdict === "differs") this.#display.print([PASSWORDS_DIFFER], "refusal");
    if (verdict !== "again") this.#dropKeys();
  }

  async #send(line: string, asked: Question | undefined = this.#game.question): Promise<void> {
    this.#display.commit(asked?.prompt ?? "", asked?.secret ? "" : line);
    this.#waitingSince = performance.now();
    this.#prompting = false;
    const path = pathToPut(this.#game, line);
    if (path !== undefined) {
      await put(this.#game, this.#display, path);
      return;
    }
    try {
      const reply = await this.#game.send(line);
      if (!asked?.ask) this.#history.save(line, reply);
      if (reply.edit || (!reply.ok && isEditLine(line))) await this.#write(reply.edit);
      if (!reply.ok && asked?.ask) this.#dropKeys();
      if (reply.prompt === undefined) await until(this.#game, () => this.#game.phase !== "online");
    } catch (error) {
      if (!(error instanceof ConnectionError)) throw error;
      if (this.#signingOut) return this.#signOutUnheard();
      this.#display.print([error.message], "warning");
      if (isEditLine(line)) await this.#write(undefined);
      else this.#dropKeys();
    }
  }

  /** Follows an `edit`, which may have opened no file. Lines that were pasted with it are a file's either way. */
  async #write(file: OpenedFile | undefined): Promise<void> {
    await sleep(PASTE_MS);
    const [game, screen, putOff] = [this.#game, this.#screen, new PutOffDisplay()];
    const isPasted = this.#keys.some(isEnter);
    const editor = isPasted ? undefined : process.env.EDITOR || process.env.VISUAL;
    const nextLine = (prompt: string) => this.#lineOfFile(prompt);
    this.#waitingSince = undefined;
    this.#display = putOff;
    try {
      if (!file && isPasted) await skipFile(screen, nextLine);
      if (!file || (editor && (await editFile(game, screen, file, editor, (use) => this.#lend(use))))) return;
      await typeFile(game, screen, file, nextLine);
    } finally {
      this.#display = screen;
      putOff.catchUp(screen);
    }
  }

  #lend<T>(use: () => Promise<T>): Promise<T> {
    this.#screen.close();
    this.#isInEditor = true;
    return this.#keyboard.lend(use).finally(() => (this.#isInEditor = false));
  }

  /** Here Tab is a tab, and Ctrl-D on an empty line ends the file. It goes on while the link is down. */
  async #lineOfFile(prompt: string): Promise<string | undefined> {
    const [game, editor] = [this.#game, new Editor([])];
    while (game.phase !== "closed") {
      // Readline measures the whole line at each key, so a paste goes in by the run.
      const end = this.#keys.findIndex((key) => !isPrintable(key) && !isTab(key));
      const run = this.#keys.splice(0, end < 0 ? Infinity : end);
      editor.insert(run.map((key) => key.sequence).join(""));
      const key = this.#keys.shift();
      if (!key) {
        this.#screen.draw({ prompt, text: editor.text, cursor: editor.cursor });
        await until(game, () => this.#keys.length > 0);
      } else if (isEnter(key) || (key.ctrl && key.name === "d" && editor.text === "")) {
        const line = isEnter(key) ? editor.text : ".";
        this.#screen.commit(prompt, line.replaceAll("\t", "    "));
        return line;
      } else editor.press(key);
    }
    return undefined;
  }

  async #complete(): Promise<void> {
    if (this.#asked?.secret) return;
    const before = this.#editor.text.slice(0, this.#editor.cursor);
    this.#waitingSince = performance.now();
    const words = await this.#game.complete(before);
    const after = completed(before, words);
    if (after !== before) this.#editor.replaceBeforeCursor(after);
    else if (words.length > 1) this.#note(words.join(", "));
  }

  /** Keys typed ahead were meant for another prompt. They may hold a password, which must not be sent as a name. */
  #dropKeys(): void {
    if (this.#keys.length > 0) this.#note("What you typed after that was not sent.");
    this.#keys = [];
  }

  #newEditor(): void {
    this.#editorAsk = this.#asked?.ask;
    this.#editor = new Editor(this.#editorAsk ? [] : this.#history.lines);
  }

  /** The next student to sit here must find nothing of the last. */
  #forgetPlayer(): void {
    this.#signedIn = false;
    this.#history.forget();
    this.#keys = [];
    this.#newEditor();
    this.#display.clear?.();
  }

  /** This computer's token is only in memory, so leaving is enough to sign it out. */
  #signOutUnheard(): void {
    this.#forgetPlayer();
    this.#note("You are signed out here. The server may not have heard, so your other devices may still be signed in.");
    this.#leave();
  }

  /** The game has closed on a half-typed secret, whose rest must not go to the shell. */
  async #swallowSecret(): Promise<void> {
    this.#note("What you type stays hidden. Press Enter to leave.");
    while (!this.#hasLeft && !this.#keys.splice(0).some(isEnter)) {
      const pause = setTimeout(() => this.#leave(), SECRET_PAUSE_MS);
      await once(this.#game.events, "change");
      clearTimeout(pause);
    }
  }

  #leave(): void {
    this.#hasLeft = true;
    if (this.#game.phase === "closed") return void this.#game.events.emit("change");
    this.#display.print(["Goodbye!"], "goodbye");
    this.#game.close();
  }

  #note(sentence: string): void {
    this.#display.print([sentence], "client");
  }

  #show(frame: ServerMessage): void {
    const isLast = frame.type === "reply" ? frame.ok && frame.prompt === undefined : frame.kind === "goodbye";
    const signedOut = isLast && (this.#signingOut || frame.lines.some((line) => SIGNED_OUT.test(line)));
    if (frame.type === "reply") this.#signingOut = false;
    // Being asked for a name again means that the token was revoked.
    if (this.#signedIn && (signedOut || frame.ask === "name")) this.#forgetPlayer();
    else if (frame.state && frame.prompt !== undefined) this.#signedIn = true;
    // Half a password must not come to light under some other prompt.
    if (this.#asked?.ask !== this.#editorAsk) this.#newEditor();
    this.#lastLines = frame.lines;
    this.#display.print(
      frame.lines,
      frame.type === "event" ? frame.kind : frame.verbatim ? "file" : frame.ok ? "reply" : "refusal",
    );
    this.#draw();
  }

  #changePhase(phase: Phase, before: Phase): void {
    if (phase === "reconnecting") this.#note("The connection is lost. Trying again...");
    if (phase === "online" && before === "reconnecting") this.#note("Connected again.");
    if (phase === "reconnecting" && this.#secrets.linkCut(this.#game.question)) {
      this.#keys = [];
      this.#newEditor();
      this.#note(SECRET_CUT);
      this.#draw();
    }
  }

  #draw(): void {
    const { phase } = this.#game;
    if (phase === "closed" || this.#display !== this.#screen) return;
    const asked = this.#prompting ? this.#asked : undefined;
    // A line that began with keys typed ahead is finished here, since the terminal could not rub those out.
    this.#keyboard.allowEcho(asked?.secret === false && this.#editor.text === "" && this.#keys.length === 0);
    const { text, cursor } = asked && !asked.secret ? this.#editor : { text: "", cursor: 0 };
    const slow = this.#isStuck ? "waiting for the server" : undefined;
    const alert = phase === "reconnecting" ? phase : slow;
    this.#display.draw({
      prompt: asked?.prompt ?? "",
      text,
      cursor,
      status: this.#game.status(),
      panels: this.#game.state?.panels,
      alert,
    });
  }
}
