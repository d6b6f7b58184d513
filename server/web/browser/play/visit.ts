/** One stay on the page, from connecting to leaving. Computers are shared, so it leaves nothing behind. */
import { Connection, type Phase } from "../../../../shared/client/connection.ts";
import { mayHoldSecret } from "../../../../shared/client/history.ts";
import { PASSWORDS_DIFFER, SECRET_CUT, SecretTyping } from "../../../../shared/client/secret-typing.ts";
import { LIMITS } from "../../../../shared/limits.ts";
import type { ServerMessage } from "../../../../shared/protocol.ts";
import { counted, reasonOf, wordsOf } from "../../../../shared/text.ts";
import { CLOSE } from "../../../../shared/wire.ts";
import { find, setShown, setText } from "../dom.ts";
import { BLOCKED, isServed, KNOCKING, socketAddress } from "../network.ts";
import { keep, recall } from "../tab-memory.ts";
import { Workshop } from "../workshop/workshop.ts";
import type { CommandLine } from "./command-line.ts";
import type { MoveButtons } from "./move-buttons.ts";
import { ownMoves } from "./own-moves.ts";
import { clearScrollback, echo, print } from "./scrollback.ts";
import { showStatus } from "./status.ts";
import { isSignedInElsewhere, showWaysOut, signOutElsewhere, TABLE } from "./ways-out.ts";

/** However busy the town, the page asks this often at most what its news has changed. */
const CATCH_UP_MS = 1000;
const STILL_SIGNED_IN = "You are still signed in to the town on this computer. If you are leaving, press Sign out.";
const NOT_ALL_SAVED =
  "Your last changes were not saved. If only the link was down, leave this tab open and they will be.";

/** These work with no link. Any other way to leave goes to the server, and ends in a sign-out when it closes. */
const LEAVING = /^(please )?(quit|exit|(log|sign) ?(out|off))( please)?[.!]*$/;

export class Visit {
  readonly #commandLine: CommandLine;
  readonly #buttons: MoveButtons;
  readonly #secrets = new SecretTyping();
  readonly #connection = new Connection({
    url: socketAddress(),
    WebSocket,
    isServed,
    resume: recall("resume"),
    onFrame: (frame) => this.#showFrame(frame),
    onPhase: (phase, before) => this.#showPhase(phase, before),
  });
  readonly workshop = new Workshop(this.#connection, {
    enter: (line) => this.enter([line]),
    warn: (sentence) => print("warning", [sentence]),
  });
  /** Lines go one at a time, because only each reply tells whether the next line is a secret. */
  readonly #waiting: string[] = [];
  /** The last frame's lines, if the server is about to close. */
  #farewell: readonly string[] | undefined;
  #wasSignedIn = false;
  #isOver = false;
  #willCatchUp = false;

  constructor(commandLine: CommandLine, buttons: MoveButtons) {
    this.#commandLine = commandLine;
    this.#buttons = buttons;
    this.#wipe();
    commandLine.ask({ prompt: "Connecting…", ask: undefined, secret: false });
    setShown("again", false);
    setShown("entry", true);
    find("line").focus();
  }

  /** False leaves the text in the field. */
  enter(lines: string[]): boolean {
    const { phase, question } = this.#connection;
    const online = phase === "online";
    // A line that waits on a dead link must not hold up somebody who is already walking away.
    const mayLeaveNow = !online || (!question?.ask && lines.length === 1 && this.#waiting.length <= 1);
    if (mayLeaveNow && lines.some((line) => this.#signsOut(line))) {
      this.signOut();
      return false;
    }
    if (!online) {
      print("warning", ["Not sent: there is no connection. Send it again when the town is back."]);
      return question !== undefined && this.#secrets.asking(question).secret;
    }
    if (this.#waiting.length + lines.length > LIMITS.waitingLines) {
      print("refusal", [`Not sent: only ${LIMITS.waitingLines} lines can wait their turn. Paste fewer.`]);
      return false;
    }
    const idle = this.#waiting.length === 0;
    this.#waiting.push(...lines);
    if (idle) void this.#answerAll();
    return true;
  }

  complete(text: string): Promise<readonly string[]> {
    return this.#connection.complete(text);
  }

  signOut(): void {
    const { unsavedNames, isAtRisk } = this.workshop;
    const saved = this.workshop.leave();
    if (unsavedNames.length === 0) this.#connection.signOut();
    else void saved.then(() => this.#connection.signOut());
    signOutElsewhere();
    this.#wipe();
    this.#end("notice", ["You are signed out. Goodbye!"]);
    if (isAtRisk) print("warning", [NOT_ALL_SAVED]);
    keep("resume", undefined);
  }

  showStatus(): void {
    if (this.#isOver) return;
    const connection = this.#connection;
    showStatus(connection.state, connection.status());
    setText("trouble", connection.phase !== "reconnecting" ? "" : connection.blocked ? BLOCKED : KNOCKING);
    showWaysOut(this.#hasToken);
  }

  get #hasToken(): boolean {
    return this.#connection.token !== undefined;
  }

  /** At a table, `quit` leaves only the table. */
  #signsOut(line: string): boolean {
    const words = wordsOf(line).join(" ");
    return LEAVING.test(words) && (TABLE ? isSignedInElsewhere() && !/quit|exit/.test(words) : this.#hasToken);
  }

  /** Takes all that was said or typed off the page. */
  #wipe(): void {
    this.#waiting.length = 0;
    this.#commandLine.forget();
    this.#buttons.show([]);
    clearScrollback();
    this.workshop.interrupt();
  }

  #end(kind: string, lines: readonly string[]): void {
    this.#isOver = true;
    this.#buttons.show([]);
    this.#commandLine.forget();
    showStatus(undefined, undefined);
    print(kind, lines);
    for (const id of ["trouble", "prompt", "question"]) setText(id, "");
    if (TABLE && isSignedInElsewhere()) print("warning", [STILL_SIGNED_IN]);
    showWaysOut(false);
    setShown("entry", false);
    setShown("again", true);
    // The rest of a secret may hold a space, which would press the button.
    if (!this.#secrets.linkCut(this.#connection.question)) find("again").focus();
  }

  #refresh(): void {
    if (this.#isOver) return;
    const { question, phase } = this.#connection;
    const asked = question && this.#secrets.asking(question);
    if (asked) this.#commandLine.ask(asked);
    this.showStatus();
    if (!asked || phase !== "online") return this.#buttons.hold();
    const own = ownMoves(asked);
    if (own) this.#buttons.show(own);
    else if (this.#waiting.length > 0) this.#buttons.hold();
    else this.#buttons.showWhenKnown(() => this.#connection.moves());
  }

  #showFrame(frame: ServerMessage): void {
    if (this.#isOver) return;
    const { state, token } = this.#connection;
    // The token was revoked while the link was down, and whoever answers `Name:` may be somebody else.
    if (this.#wasSignedIn && !state) this.#wipe();
    this.#wasSignedIn = state !== undefined;
    if (frame.type === "event") print(frame.kind, this.workshop.forTheLog(frame));
    else print(frame.verbatim ? "verbatim" : frame.ok ? "reply" : "refusal", frame.lines);
    this.workshop.hear(frame);
    const isLast = frame.prompt === undefined && (frame.type === "reply" || frame.kind === "goodbye");
    this.#farewell = isLast ? frame.lines : undefined;
    keep("resume", token);
    if (frame.prompt !== undefined) this.#refresh();
    else if (state && !isLast) this.#catchUp();
  }

  /** News comes with no state, though it may have changed the skyline and the moves. Asking for the moves brings both. */
  #catchUp(): void {
    if (this.#willCatchUp) return;
    this.#willCatchUp = true;
    setTimeout(() => {
      this.#willCatchUp = false;
      this.#refresh();
    }, CATCH_UP_MS);
  }

  #showPhase(phase: Phase, before: Phase): void {
    if (this.#isOver) return;
    if (phase === "closed") return this.#showClosed();
    if (phase === "online") return print("notice", before === "reconnecting" ? ["Connected again."] : []);
    if (this.#waiting.some((line) => this.#signsOut(line))) return this.signOut();
    if (before === "online" && this.#secrets.linkCut(this.#connection.question)) {
      this.#commandLine.clear();
      print("warning", [SECRET_CUT]);
    }
    this.#refresh();
  }

  #showClosed(): void {
    const { ending, blocked } = this.#connection;
    if (!ending?.reached) {
      this.#end("warning", [
        blocked ? BLOCKED : "The town did not answer. Check that its server is running, then try again.",
      ]);
      return setShown("sign-out", this.#hasToken);
    }
    if (this.#wasSignedIn && ending.code === CLOSE.done) return this.signOut();
    for (const name of ["resume", "work"]) keep(name, undefined);
    if (this.#wasSignedIn) this.#wipe();
    if (!this.#farewell) this.#end("warning", ["The connection has closed."]);
    else this.#end("goodbye", this.#wasSignedIn ? this.#farewell : []);
  }

  async #answer(line: string): Promise<void> {
    const { question } = this.#connection;
    if (!question) return;
    const asked = this.#secrets.asking(question);
    if (!asked.ask && this.#signsOut(line)) return this.signOut();
    const shown = !asked.ask && mayHoldSecret(line) ? `${/password|teacher/i.exec(line)?.[0] ?? ""} …` : line;
    echo(asked.prompt, asked.secret ? "" : shown);
    this.#commandLine.remember(line, asked);
    // A line may run or hand in a file, which must then be the one on the screen.
    if (!asked.ask && this.workshop.unsavedNames.length > 0) await this.#saveBefore(line);
    const next = this.#secrets.take(line, question);
    if (next === "differs") print("refusal", [PASSWORDS_DIFFER]);
    const refused = next === "send" ? !(await this.#connection.send(line)).ok : next !== "again";
    // Lines pasted after a refused answer would answer the wrong questions, and one of them may be a password.
    const dropped = refused && asked.ask ? this.#waiting.splice(1).length : 0;
    if (dropped > 0) print("warning", [`Not sent: ${counted(dropped, "more line")}.`]);
  }

  async #saveBefore(line: string): Promise<void> {
    await this.workshop.save();
    const { unsavedNames } = this.workshop;
    const runsAFile = /^\s*(try|submit|run)\b/i.test(line);
    if (this.#isOver || (runsAFile && unsavedNames.length > 0)) {
      throw new Error(`Not sent: ${unsavedNames[0]} is not saved, so the town would run an older one.`);
    }
  }

  async #answerAll(): Promise<void> {
    const waiting = this.#waiting;
    this.#buttons.hold();
    try {
      for (let line = waiting[0]; line !== undefined; line = waiting[0]) {
        await this.#answer(line);
        waiting.shift();
        this.#refresh();
      }
    } catch (error) {
      const dropped = waiting.splice(0).length - 1;
      // The report quotes the line, which must not land on a page that has been wiped.
      if (this.#isOver) return;
      print("warning", [reasonOf(error), ...(dropped > 0 ? [`Not sent: ${counted(dropped, "more line")}.`] : [])]);
    }
  }
}
