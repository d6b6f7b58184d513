import { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { WebSocket, type RawData } from "ws";
import { LIMITS } from "../../../shared/limits.ts";
import { CLOSE, JSON_SUBPROTOCOL, type CloseCode } from "../../../shared/wire.ts";
import type { Clock } from "../../engine/clock.ts";
import { addressesOf } from "../client.ts";
import { JSON_FRAMING, TEXT_FRAMING, type Framing } from "./framing.ts";
import { textFrame } from "./text-frame.ts";

/** How long a client has to agree to a close before its socket is cut. */
const CLOSE_GRACE_MS = 3000;

/** Junk that may be read at full speed, and the rate at which that allowance comes back. One frame counts as one. */
const JUNK = { burst: 5000, perMs: 2, bytesPerFrame: 256, restMs: 1000 };

/** Whoever is at this end of a connection. */
export interface Listener {
  receive(frame: string): void;
  /** Called once, as soon as either side starts to close. Nothing is received after it. */
  closed(): void;
}

export function textOf(data: RawData): string {
  return (Buffer.isBuffer(data) ? data : Buffer.concat(Array.isArray(data) ? data : [Buffer.from(data)])).toString();
}

/** What the WebSocket server makes of each client. */
export class ClientSocket extends WebSocket {
  peer: Peer | undefined;
}

function peerOf(socket: WebSocket): Peer | undefined {
  return socket instanceof ClientSocket ? socket.peer : undefined;
}

function ignore(): void {}

function onMessage(this: WebSocket, data: RawData): void {
  const peer = peerOf(this);
  if (peer?.listener) peer.listener.receive(textOf(data));
  else peer?.wasted();
}

function onPing(this: WebSocket): void {
  peerOf(this)?.pinged();
}

function onPong(this: WebSocket): void {
  peerOf(this)?.ponged();
}

function onClose(this: WebSocket): void {
  peerOf(this)?.end();
}

/** A client's socket, with the limits that hold whatever it is used for: silence, and output left unread. */
export class Peer {
  readonly framing: Framing;
  listener: Listener | undefined;
  isOpen = true;
  readonly #socket: WebSocket;
  readonly #stream: Duplex;
  readonly #clock: Clock;
  /** When to ping next or, once closing, when to cut the socket. */
  #dueMs: number;
  #missedPings = 0;
  #junk: { frames: number; atMs: number } | undefined;

  /** `stream` is what `socket` runs over. `json` is for a socket that speaks JSON without asking for the subprotocol. */
  constructor(socket: ClientSocket, stream: Duplex, clock: Clock, json = socket.protocol === JSON_SUBPROTOCOL) {
    this.#socket = socket;
    this.#stream = stream;
    this.#clock = clock;
    this.framing = json ? JSON_FRAMING : TEXT_FRAMING;
    this.#dueMs = clock.now() + LIMITS.pingMs;
    socket.peer = this;
    // Shared functions rather than closures, which would cost each of thousands of sockets its own copies.
    // After an error, such as an oversized frame, ws closes the socket with the right code by itself.
    socket.on("error", ignore).on("message", onMessage).on("ping", onPing).on("pong", onPong).on("close", onClose);
  }

  get addresses(): string[] {
    return this.#stream instanceof Socket ? addressesOf(this.#stream) : ["", "", ""];
  }

  send(frame: string): void {
    if (!this.isOpen) return;
    if (this.#socket.readyState === this.#socket.OPEN) this.#stream.write(textFrame(frame));
    this.#checkUnread();
  }

  /**
   * Notes a frame that was read for nothing. Even refusing costs time, so a socket full of them is read slowly.
   * Returns for how long reading stops.
   */
  wasted(bytes = 0): number {
    const nowMs = this.#clock.now();
    const before = this.#junk ? Math.max(0, this.#junk.frames - (nowMs - this.#junk.atMs) * JUNK.perMs) : 0;
    const frames = Math.min(2 * JUNK.burst, before + 1 + Math.floor(bytes / JUNK.bytesPerFrame));
    this.#junk = { frames, atMs: nowMs };
    if (frames <= JUNK.burst || this.#socket.isPaused) return 0;
    this.#socket.pause();
    this.#clock.after(JUNK.restMs, () => this.#socket.resume());
    return JUNK.restMs;
  }

  /** Says why in words, unless the last frame already has, and closes. */
  close(code: CloseCode, lines: readonly string[] = []): void {
    if (!this.isOpen) return;
    this.end();
    if (lines.length > 0) this.#socket.send(this.framing.event("goodbye", { lines }));
    this.#socket.close(code);
    this.#dueMs = this.#clock.now() + CLOSE_GRACE_MS;
  }

  end(): void {
    const { listener } = this;
    this.isOpen = false;
    this.listener = undefined;
    listener?.closed();
  }

  /** Called every second. */
  beat(nowMs: number): void {
    if (nowMs < this.#dueMs) return;
    this.#dueMs = nowMs + LIMITS.pingMs;
    if (!this.isOpen || this.#missedPings++ >= LIMITS.missedPings) this.#socket.terminate();
    else this.#socket.ping();
  }

  /** ws answers each ping, and those answers can pile up unread too. */
  pinged(): void {
    this.wasted();
    this.#checkUnread();
  }

  ponged(): void {
    if (this.#missedPings === 0) this.wasted();
    this.#missedPings = 0;
  }

  #checkUnread(): void {
    if (this.#socket.bufferedAmount <= LIMITS.unreadBytes) return;
    if (this.isOpen) this.close(CLOSE.flooding, ["You left more than 1 MiB of output unread, which is the limit."]);
    else this.#socket.terminate();
  }
}
