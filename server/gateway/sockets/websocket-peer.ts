import { WebSocket } from "ws";
import { LIMITS } from "../../../shared/limits.ts";
import type { CloseCode } from "../../../shared/wire.ts";
import { Peer, type Arrival, type PeerServices } from "./peer.ts";
import { textFrame } from "./text-frame.ts";

/** Tells a relaying server that its client has signed in, and so must not be closed to make room. */
export const SIGNED_IN_PING = "signed in";

/** Hands its events straight to its peer. Listeners would cost each of thousands of sockets a table to keep them in. */
export class ClientSocket extends WebSocket {
  peer: WebSocketPeer | undefined;
  declare readonly _receiver: { _allowSynchronousEvents: boolean; readonly _bufferedBytes: number };

  /** An error needs no handling: after one, such as an oversized frame, ws closes with the right code by itself. */
  override emit(event: string | symbol, data?: Buffer): boolean {
    // Waiting for other sockets' turns is only worth its 2 to 6% of speed while more of this read remains.
    // ws has no public switch for that. Should it rename either field, every frame waits, which is safe.
    this._receiver._allowSynchronousEvents = this._receiver._bufferedBytes === 0;
    if (event === "message" && data) this.peer?.heard(data.toString());
    else if (event === "ping") this.peer?.pinged(data);
    else if (event === "pong") this.peer?.ponged();
    else if (event === "close") this.peer?.end();
    return true;
  }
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

  /** The answers to pings can pile up unread too. */
  pinged(data: Buffer | undefined): void {
    this.#webSocket.pong(data);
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
