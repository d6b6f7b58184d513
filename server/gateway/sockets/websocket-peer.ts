import { WebSocket, type RawData } from "ws";
import { LIMITS } from "../../../shared/limits.ts";
import type { CloseCode } from "../../../shared/wire.ts";
import { Peer, type Arrival, type PeerServices } from "./peer.ts";
import { textFrame } from "./text-frame.ts";

/** Tells a relaying server that its client has signed in, and so must not be closed to make room. */
export const SIGNED_IN_PING = "signed in";

export function textOf(data: RawData): string {
  return (Buffer.isBuffer(data) ? data : Buffer.concat(Array.isArray(data) ? data : [Buffer.from(data)])).toString();
}

/** A WebSocket that knows its peer, so that all sockets can share one set of event handlers. */
export class ClientSocket extends WebSocket {
  peer: WebSocketPeer | undefined;
  declare readonly _receiver: { _allowSynchronousEvents: boolean; readonly _bufferedBytes: number };
}

function peerOf(webSocket: WebSocket): WebSocketPeer | undefined {
  if (!(webSocket instanceof ClientSocket)) return undefined;
  // Waiting for other sockets' turns is only worth its 2 to 6% of speed while more of this read remains.
  // ws has no public switch for that. Should it rename either field, every frame waits, which is safe.
  webSocket._receiver._allowSynchronousEvents = webSocket._receiver._bufferedBytes === 0;
  return webSocket.peer;
}

function ignore(): void {}

function onMessage(this: WebSocket, data: RawData): void {
  peerOf(this)?.heard(textOf(data));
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

/** A client on a WebSocket. It is pinged, and dropped if it stays silent. */
export class WebSocketPeer extends Peer {
  readonly #webSocket: WebSocket;
  readonly #isProxied: boolean;
  #nextPingMs: number;
  #missedPings = 0;

  constructor(webSocket: ClientSocket, arrival: Arrival, services: PeerServices) {
    super(arrival, services);
    this.#webSocket = webSocket;
    this.#isProxied = arrival.isProxied;
    this.#nextPingMs = services.clock.now() + LIMITS.pingMs;
    webSocket.peer = this;
    // Shared functions rather than closures, which would cost each of thousands of sockets its own copies.
    // After an error, such as an oversized frame, ws closes the socket with the right code by itself.
    webSocket.on("error", ignore).on("message", onMessage).on("ping", onPing).on("pong", onPong).on("close", onClose);
  }

  heard(text: string): void {
    if (this.listener) this.listener.receive(text);
    else this.wasted();
  }

  override signedIn(): void {
    super.signedIn();
    if (this.#isProxied) this.#webSocket.ping(SIGNED_IN_PING);
  }

  override beat(nowMs: number): void {
    if (!this.isOpen) return super.beat(nowMs);
    if (nowMs < this.#nextPingMs) return;
    this.#nextPingMs = nowMs + LIMITS.pingMs;
    if (this.#missedPings++ >= LIMITS.missedPings) this.#webSocket.terminate();
    else this.#webSocket.ping();
  }

  /** ws answers each ping, and those answers can pile up unread too. */
  pinged(): void {
    this.wasted();
    this.checkUnread();
  }

  ponged(): void {
    if (this.#missedPings === 0) this.wasted();
    this.#missedPings = 0;
  }

  protected write(frame: string): void {
    if (this.#webSocket.readyState === WebSocket.OPEN) this.socket.write(textFrame(frame), "latin1");
  }

  protected hangUp(code: CloseCode): void {
    this.#webSocket.close(code);
  }

  protected pause(): () => void {
    this.#webSocket.pause();
    return () => this.#webSocket.resume();
  }
}
