/** A player's connection to a server. It outlives any one socket, by coming back with the resume token. */
import type { Ask, FileDraft, Reply, ServerMessage, State, Suggestion } from "../protocol.ts";
import type { RefusalCode } from "../refusal.ts";
import { quoted } from "../text.ts";
import { CLOSE, JSON_SUBPROTOCOL } from "../wire.ts";
import { mayHoldSecret } from "./history.ts";
import { BROKEN, Link, type RequestBody, type SocketConstructor } from "./link.ts";
import { timeState, statusOf, type TimedState, type Status } from "./status.ts";

/** No reconnecting after these: it would fail, or sign the player out of their other window. */
const FINAL_CLOSES = new Set<number>([
  CLOSE.done,
  CLOSE.flooding,
  CLOSE.signedInElsewhere,
  CLOSE.removed,
  CLOSE.notFound,
]);

/** Refusals after which the same request may work a moment later. */
export const TEMPORARY_REFUSALS = new Set<RefusalCode | undefined>([
  "busy",
  "rate_limited",
  "store_unavailable",
  "internal_error",
]);

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

export type Phase = "connecting" | "online" | "reconnecting" | "closed";

/** What the server waits for. `ask` is set when that is an answer and not a command. */
export interface Question {
  readonly prompt: string;
  readonly ask: Ask | undefined;
  readonly secret: boolean;
}

/** Why a connection closed for good. */
export interface Ending {
  /** The WebSocket close code. 1000 after `quit`, the end of a game, or `close()`. */
  readonly code: number;
  /** False if no server ever answered. */
  readonly reached: boolean;
  /** The socket's own error message. Browsers give none. */
  readonly fault: string;
}

export interface ConnectionOptions {
  readonly url: string;
  readonly WebSocket: SocketConstructor;
  /** A token kept from before, such as across a page reload. */
  readonly resume?: string | undefined;
  /** False closes for good when the link breaks. */
  readonly reconnect?: boolean;
  /** Asked before each socket is opened: does the server answer some other way? It must not reject. */
  readonly isServed?: () => Promise<boolean>;
  /** Every frame to show, in order. By then `question`, `state` and `token` are up to date. */
  readonly onFrame?: (frame: ServerMessage) => void;
  /** Called on each change of phase, before `onFrame` for the frame that caused it. */
  readonly onPhase?: (phase: Phase, before: Phase) => void;
}

/** A line that got no reply. The message is a sentence for the player. */
export class ConnectionError extends Error {
  override readonly name = "ConnectionError";
  /** True when the line had left, so the server may have carried it out. */
  readonly sent: boolean;

  constructor(message: string, sent = false) {
    super(message);
    this.sent = sent;
  }
}

export class Connection {
  phase: Phase = "connecting";
  /** Undefined before the first frame. */
  question: Question | undefined;
  token: string | undefined;
  /** Set when `phase` becomes "closed". */
  ending: Ending | undefined;

  readonly #options: ConnectionOptions;
  /** Undefined between sockets. */
  #link: Link | undefined;
  #latest: TimedState | undefined;
  #reached = false;
  #atTable = false;
  #signingOut = false;
  #failures = 0;
  /** Sockets in a row that never opened, though `isServed` said yes. */
  #refusedSockets = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(options: ConnectionOptions) {
    this.#options = options;
    this.token = options.resume;
    this.#open();
  }

  /** The server is there, but no socket gets to it. One failure on the way back may be only a restart. */
  get blocked(): boolean {
    return this.#refusedSockets > (this.#reached ? 1 : 0);
  }

  /** Undefined before sign-in and at a classic table. */
  get state(): State | undefined {
    return this.#latest?.state;
  }

  /** The status line's facts at this moment. They stand still while the link is down. */
  status(): Status | undefined {
    if (!this.#latest) return undefined;
    return statusOf(this.#latest, this.phase === "online" ? performance.now() : this.#latest.tickBeganAt);
  }

  /** Rejects with a `ConnectionError` if no reply can come. A line is never sent twice. */
  async send(line: string, day?: number): Promise<Reply> {
    const what = this.question?.ask || mayHoldSecret(line) ? "Your last line" : quoted(line);
    if (this.phase !== "online") throw new ConnectionError(`${what} was not sent: there is no connection.`);
    const reply = await this.#link?.request(day === undefined ? { line } : { line, day });
    if (reply) return reply;
    throw new ConnectionError(`${what} got no answer, so it may or may not have run. It was not sent again.`, true);
  }

  /** Whole words that could replace the last word of `text`. */
  async complete(text: string): Promise<readonly string[]> {
    if (this.phase !== "online" || this.question?.ask) return [];
    return (await this.#link?.request({ complete: text }))?.completions ?? [];
  }

  /** What makes sense now, most useful first. */
  async moves(): Promise<readonly Suggestion[]> {
    if (this.phase !== "online" || this.question?.ask) return [];
    return (await this.#link?.request({ moves: true }))?.moves ?? [];
  }

  /** Undefined if no reply came. Saving the same text again is safe. The listeners hear of neither this nor `load`. */
  async save(draft: FileDraft): Promise<Reply | undefined> {
    return this.phase === "online" ? this.#link?.request({ save: draft }) : undefined;
  }

  async load(name: string): Promise<Reply | undefined> {
    return this.phase === "online" ? this.#link?.request({ load: name }) : undefined;
  }

  /**
   * Has the server revoke all of the account's tokens, and then closes. If the link is down or has closed, it comes
   * back to do so. The listeners hear nothing more.
   */
  signOut(): void {
    if (this.#signingOut) return;
    this.#signingOut = true;
    if (this.phase === "online" || this.token === undefined) return void this.#askToSignOut();
    if (this.phase !== "closed") return;
    this.phase = "reconnecting";
    this.#open();
  }

  close(): void {
    this.#link?.drop(CLOSE.done);
    this.#closed(CLOSE.done, "");
  }

  async #askToSignOut(): Promise<void> {
    if (this.token === undefined) return this.close();
    // An empty line backs out of any question, also one that a line still on its way will bring.
    void this.#link?.request({ line: "" });
    const reply = await this.#link?.request({ line: "sign out" });
    if (TEMPORARY_REFUSALS.has(reply?.code)) this.#link?.drop();
    else if (reply) this.close();
  }

  #open(): void {
    const { isServed } = this.#options;
    if (!isServed) return this.#openSocket();
    void isServed().then((served) => {
      if (this.phase === "closed") return;
      if (served) return this.#openSocket();
      this.#refusedSockets = 0;
      this.#closed(BROKEN, "");
    });
  }

  #openSocket(): void {
    const { WebSocket, url, isServed } = this.#options;
    this.#link = new Link(new WebSocket(url, JSON_SUBPROTOCOL), {
      frame: (frame, request) => this.#receive(frame, request),
      closed: (code, fault) => {
        this.#refusedSockets = isServed && !this.#link?.heard ? this.#refusedSockets + 1 : 0;
        this.#link = undefined;
        this.#closed(code, fault);
      },
    });
  }

  #receive(frame: ServerMessage, request: RequestBody | undefined): void {
    this.#reached = true;
    this.#refusedSockets = 0;
    if (frame.type === "event" && frame.kind === "welcome") {
      this.#atTable = frame.ask === undefined;
      if (this.token !== undefined && !this.#atTable) {
        // Coming back unasked must not take the player from wherever they have signed in meanwhile.
        return void this.#link?.request({ resume: this.token, rejoin: this.phase === "reconnecting" });
      }
    }
    if (frame.type === "reply" && request && "resume" in request && TEMPORARY_REFUSALS.has(frame.code)) {
      return this.#link?.drop();
    }
    if (frame.state) this.#latest = timeState(frame.state, performance.now(), this.#latest);
    if (request && !("line" in request || "resume" in request)) return;

    if (frame.type === "reply") this.token = frame.resume ?? this.token;
    if (frame.ask === "name") this.token = this.#latest = undefined;
    if (frame.prompt !== undefined) {
      this.question = { prompt: frame.prompt, ask: frame.ask, secret: frame.secret === true };
      if (!this.#signingOut) this.#failures = 0;
      else if (this.phase !== "online") void this.#askToSignOut();
      if (this.phase !== "closed") this.#enter("online");
    }
    if (!this.#signingOut) this.#options.onFrame?.(frame);
  }

  #closed(code: number, fault: string): void {
    if (this.phase === "closed") return;
    clearTimeout(this.#retry);
    // A table keeps nothing, so coming back to one would quietly start a new game.
    const worthRetrying = this.#reached && !this.#atTable && this.#options.reconnect !== false;
    if (FINAL_CLOSES.has(code) || !(worthRetrying || this.#signingOut)) {
      this.ending = { code, reached: this.#reached, fault };
      return this.#enter("closed");
    }
    // The random part keeps a whole class from reconnecting at the same instant.
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.#open(), (longest * (1 + Math.random())) / 2);
    this.#enter("reconnecting");
  }

  #enter(phase: Phase): void {
    const before = this.phase;
    this.phase = phase;
    if (phase !== before && !this.#signingOut) this.#options.onPhase?.(phase, before);
  }
}
