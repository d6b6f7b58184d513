import { LRUCache } from "lru-cache";
import type { Question } from "../../../shared/client/connection.ts";
import { PASSWORDS_DIFFER, SecretTyping } from "../../../shared/client/secret-typing.ts";
import { BOLD, TONE_STYLES, withColour, withoutColour } from "../../../shared/colours.ts";
import { LIMITS } from "../../../shared/limits.ts";
import { wrapMessage } from "../../../shared/wrap.ts";
import { Peer, type Arrival, type PeerServices } from "../sockets/peer.ts";
import { outputOf, type Output } from "../sockets/telnet-framing.ts";
import { CTRL_C, LineReader } from "./line-reader.ts";
import { Negotiation } from "./negotiation.ts";

/** Every other socket gets a turn after this many bytes. */
const TURN_BYTES = 256;
/** A web page can make a browser send either of these to any port, with lines of the page's choosing to follow. */
const HTTP_START = /^[A-Z-]+ (\/|\* |https?:)| HTTP\/\d/;
const TLS_START = 0x16;

/** Wrapping can take milliseconds, and one line of chat goes to everybody, in windows of a few sizes. */
const wrappings = new LRUCache<string, string[], { line: string; columns: number }>({
  max: 1000,
  memoMethod: (_key, _stale, { context }) => wrapMessage(context.line, context.columns),
});

function wrapped(line: string, columns: number): string[] {
  return wrappings.memo(`${columns} ${line}`, { context: { line, columns } });
}

/** A client on telnet. */
export class TelnetPeer extends Peer {
  readonly #negotiation: Negotiation;
  readonly #reader = new LineReader();
  readonly #secrets = new SecretTyping();
  /** The prompt that the next line answers. Undefined while a reply is due. */
  #question: Question | undefined;
  #resting: Promise<void> | undefined;
  /** The cursor is not at the start of a row, so the next output needs a line break first. */
  #isMidRow = false;
  #hasSentLine = false;
  /** The player's own choice, if they have made one. */
  #wantsColour: boolean | undefined;

  constructor(arrival: Arrival, services: PeerServices) {
    super(arrival, services);
    // Telnet has no ping, so TCP looks out for a client that has vanished.
    this.socket.setNoDelay().setKeepAlive(true, LIMITS.pingMs);
    this.socket.on("close", () => this.end());
    this.#negotiation = new Negotiation((bytes) => this.#put(bytes));
  }

  get sized(): Promise<void> {
    return this.#negotiation.sized;
  }

  /** The socket is read only as fast as these are taken. */
  async *lines(): AsyncGenerator<string, undefined> {
    for await (const bytes of this.#pieces()) {
      this.socket.cork();
      const typed = this.isOpen ? this.#negotiation.read(bytes) : Buffer.alloc(0);
      const lines = this.#reader.read(typed);
      // A fresh prompt shows that the half-typed line is gone.
      if (lines.length === 0 && typed.includes(CTRL_C) && this.#question) {
        this.#isMidRow = true;
        this.#show([], this.#question);
      }
      this.socket.uncork();
      this.checkUnread();
      if (lines.length === 0) this.wasted();
      for (const line of lines) {
        if (!this.#hasSentLine && HTTP_START.test(line)) return void this.socket.destroy();
        this.#hasSentLine = true;
        // Enter moved the cursor down, unless it was hidden too.
        this.#isMidRow &&= this.#negotiation.isHiding;
        if (this.isOpen && this.#passesOn(line)) yield line;
      }
    }
  }

  protected write(frame: string): void {
    const output = outputOf(frame);
    const { lines, prompt, ask, secret = false, player, said } = output;
    const question = prompt === undefined ? undefined : { prompt, ask, secret };
    this.#question = question ?? this.#question;
    if (player) this.#wantsColour = player.colour;
    this.socket.cork();
    // The data goes first, so that a client's scripts have it when the text sets them off.
    this.#negotiation.gmcp.show(output);
    if (!said) this.#show(lines, question, output);
    this.socket.uncork();
  }

  protected hangUp(): void {
    this.#negotiation.hideTyping(false);
    this.socket.end();
  }

  protected pause(): () => void {
    let resume: () => void;
    this.#resting = new Promise((resolve) => (resume = resolve));
    return () => resume();
  }

  /** A new password that cannot be seen is typed twice, as in the other clients. The world hears it once. */
  #passesOn(line: string): boolean {
    const question = this.#question;
    const verdict = question && this.#negotiation.clientHides ? this.#secrets.take(line, question) : "send";
    if (verdict === "send") this.#question = undefined;
    else this.#show(verdict === "differs" ? [PASSWORDS_DIFFER] : [], question);
    return verdict === "send";
  }

  #show(lines: readonly string[], question: Question | undefined, { verbatim, tone }: Partial<Output> = {}): void {
    const { prompt, secret = false } = question ? this.#secrets.asking(question) : {};
    const { columns } = this.#negotiation;
    // Some terminals start a new row as soon as the last column is filled.
    const rows = columns === undefined || verbatim ? lines : lines.flatMap((line) => wrapped(line, columns - 1));
    const paint = (this.#wantsColour ?? this.#negotiation.isMudClient) ? withColour : withoutColour;
    const painted = rows.map((row) => paint(TONE_STYLES.get(tone ?? "") ?? "", row));
    const start = this.#isMidRow ? [""] : [];
    this.#isMidRow = Boolean(prompt);
    this.socket.cork();
    if (prompt !== undefined) this.#negotiation.hideTyping(secret);
    // UTF-8 never holds the byte that starts a telnet command, so text needs no escaping.
    this.#put(Buffer.from([...start, ...painted, paint(BOLD, prompt ?? "")].join("\r\n")));
    if (prompt !== undefined) this.#negotiation.endPrompt();
    this.socket.uncork();
  }

  #put(bytes: Buffer): void {
    if (this.socket.writable) this.socket.write(bytes);
  }

  async *#pieces(): AsyncGenerator<Buffer> {
    let isFirst = true;
    try {
      for await (const chunk of this.socket as AsyncIterable<Buffer>) {
        if (isFirst && chunk[0] === TLS_START) return void this.socket.destroy();
        isFirst = false;
        for (let start = 0; start < chunk.length && !this.socket.destroyed; start += TURN_BYTES) {
          yield chunk.subarray(start, start + TURN_BYTES);
          await this.#resting;
          await new Promise<void>((resolve) => this.services.clock.soon(resolve));
        }
      }
    } catch {
      // A connection that is cut has no more lines, like one that is closed.
    }
  }
}
