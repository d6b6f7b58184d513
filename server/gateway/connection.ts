import type { Duplex } from "node:stream";
import type { RawData, WebSocket } from "ws";
import { LIMITS } from "../../shared/limits.ts";
import { CLOSE, JSON_SUBPROTOCOL, type CloseCode } from "../../shared/wire.ts";
import { every, type Clock } from "../engine/clock.ts";
import { JSON_FRAMING, TEXT_FRAMING, type Framing } from "./framing.ts";
import { textFrame } from "./text-frame.ts";

/** How long a client has to agree to a close before its socket is cut. */
const CLOSE_GRACE_MS = 3000;

/** Junk that may be read at full speed, and the rate at which that allowance comes back. One frame counts as one. */
const JUNK = { burst: 5000, perMs: 2, bytesPerFrame: 256, restMs: 250 };

/** Whoever is at this end of a connection. */
export interface Listener {
  receive(frame: string): void;
  /** Called once, as soon as either side starts to close. Nothing is received after it. */
  closed(): void;
}

export function textOf(data: RawData): string {
  return (
    Buffer.isBuffer(data) ? data : Buffer.concat(Array.isArray(data) ? data : [Buffer.from(data)])
  ).toString();
}

function ignore(): void {}

/** A client's socket, with the limits that hold whatever it is used for: silence, and output left unread. */
export class Connection {
  readonly framing: Framing;
  listener: Listener | undefined;
  isOpen = true;
  readonly #socket: WebSocket;
  readonly #stream: Duplex;
  readonly #clock: Clock;
  #stopTimer: () => void;
  #missedPings = 0;
  #junk: { frames: number; atMs: number } | undefined;

  /** `stream` is what `socket` runs over. `json` is for a socket that speaks JSON without asking for the subprotocol. */
  constructor(socket: WebSocket, stream: Duplex, clock: Clock, json = socket.protocol === JSON_SUBPROTOCOL) {
    this.#socket = socket;
    this.#stream = stream;
    this.#clock = clock;
    this.framing = json ? JSON_FRAMING : TEXT_FRAMING;
    this.#stopTimer = every(clock, LIMITS.pingMs, () => this.#ping());
    // After an error, such as an oversized frame, ws closes the socket with the right code by itself.
    socket.on("error", ignore);
    socket.on("message", (data) => (this.listener ? this.listener.receive(textOf(data)) : this.wasted()));
    socket.on("pong", () => {
      if (this.#missedPings === 0) this.wasted();
      this.#missedPings = 0;
    });
    // ws answers each ping, and those answers can pile up unread too.
    socket.on("ping", () => {
      this.wasted();
      this.#checkUnread();
    });
    socket.on("close", () => {
      this.#stopTimer();
      this.#end();
    });
  }

  send(frame: string): void {
    if (!this.isOpen) return;
    if (this.#socket.readyState === this.#socket.OPEN) this.#stream.write(textFrame(frame));
    this.#checkUnread();
  }

  /** Notes a frame that was read for nothing. Even refusing costs time, so a socket full of them is read slowly. */
  wasted(bytes = 0): void {
    const nowMs = this.#clock.now();
    const before = this.#junk ? Math.max(0, this.#junk.frames - (nowMs - this.#junk.atMs) * JUNK.perMs) : 0;
    const frames = Math.min(2 * JUNK.burst, before + 1 + Math.floor(bytes / JUNK.bytesPerFrame));
    this.#junk = { frames, atMs: nowMs };
    if (frames <= JUNK.burst || this.#socket.isPaused) return;
    this.#socket.pause();
    this.#clock.after(JUNK.restMs, () => this.#socket.resume());
  }

  /** Says why in words, unless the last frame already has, and closes. */
  close(code: CloseCode, lines: readonly string[] = []): void {
    if (!this.isOpen) return;
    this.#end();
    if (lines.length > 0) this.#socket.send(this.framing.event("goodbye", { lines }));
    this.#socket.close(code);
    this.#stopTimer();
    this.#stopTimer = this.#clock.after(CLOSE_GRACE_MS, () => this.#socket.terminate());
  }

  #end(): void {
    const { listener } = this;
    this.isOpen = false;
    this.listener = undefined;
    listener?.closed();
  }

  #checkUnread(): void {
    if (this.#socket.bufferedAmount <= LIMITS.unreadBytes) return;
    if (this.isOpen)
      this.close(CLOSE.flooding, ["You left more than 1 MiB of output unread, which is the limit."]);
    else this.#socket.terminate();
  }

  #ping(): void {
    if (this.#missedPings++ >= LIMITS.missedPings) this.#socket.terminate();
    else this.#socket.ping();
  }
}
