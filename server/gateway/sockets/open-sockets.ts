import type { Socket } from "node:net";
import { CLOSE, type CloseCode } from "../../../shared/wire.ts";
import { every, type Clock } from "../../engine/clock.ts";
import type { Services } from "../../engine/services.ts";
import { addressesOf } from "../client.ts";
import { Guests } from "../guests.ts";
import { CLOSE_GRACE_MS, type Arrival, type Peer, type PeerServices } from "./peer.ts";

const BEAT_MS = 1000;

/** Finishes a client's handshake if need be, and gives its peer. Undefined if it has gone or was turned away. */
export type Accept = () => Peer | undefined;

function destroyOnError(this: Socket): void {
  this.destroy();
}

function withSocket(call: (socket: Socket) => void): (this: Socket) => void {
  return function () {
    call(this);
  };
}

/** Every WebSocket and telnet connection. These are what `--max-connections` counts. */
export class OpenSockets implements PeerServices {
  readonly clock: Clock;
  readonly guests = new Guests();
  /** Ends the pings, once the last socket has closed. */
  readonly stop: () => void;
  readonly #limit: number;
  readonly #metrics: Services["metrics"];
  /** A socket has no peer while it waits for its world. */
  readonly #peers = new Map<Socket, Peer | undefined>();
  /** One listener serves every socket, since a closure would cost each of thousands its own copy. */
  readonly #onClose = withSocket((socket) => this.#forget(socket));

  constructor(limit: number, { clock, metrics }: Services) {
    this.clock = clock;
    this.#limit = limit;
    this.#metrics = metrics;
    this.stop = every(clock, BEAT_MS, () => {
      const nowMs = clock.now();
      for (const peer of this.#peers.values()) peer?.beat(nowMs);
    });
  }

  get size(): number {
    return this.#peers.size;
  }

  /** Counts a new socket. Over the limit, one that has not signed in is closed, which may be this one. */
  add({ socket, forwardedFor }: Arrival, makePeer: () => Peer | undefined): Accept {
    const accept = () => {
      if (!this.#peers.has(socket)) return undefined;
      const peer = this.#peers.get(socket) ?? makePeer();
      this.#peers.set(socket, peer);
      // A second listener would cost each of thousands of sockets an array.
      if (socket.listenerCount("error") > 1) socket.off("error", destroyOnError);
      return peer?.isOpen ? peer : undefined;
    };
    this.#peers.set(socket, undefined);
    this.#metrics.connections.set(this.size);
    socket.on("error", destroyOnError).on("close", this.#onClose);
    this.guests.add(socket, addressesOf(socket, forwardedFor), () => this.#turnAway(socket, accept()));
    if (this.size > this.#limit) this.guests.makeRoom();
    return accept;
  }

  closeAll(code: CloseCode, reason: string): void {
    for (const [socket, peer] of this.#peers) {
      if (peer) peer.close(code, [reason]);
      else socket.destroy();
    }
  }

  #forget(socket: Socket): void {
    this.#peers.delete(socket);
    this.guests.delete(socket);
    this.#metrics.connections.set(this.size);
  }

  /** The socket stops counting at once, without waiting for the client's close frame, as a newcomer needs the room. */
  #turnAway(socket: Socket, peer: Peer | undefined): void {
    peer?.close(CLOSE.full, [`This server is full: its limit is ${this.#limit} connections. Try again later.`]);
    this.#forget(socket);
    socket.destroySoon();
    socket.once(
      "close",
      this.clock.after(CLOSE_GRACE_MS, () => socket.destroy()),
    );
  }
}
