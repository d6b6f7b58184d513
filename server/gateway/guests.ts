import type { Socket } from "node:net";
import { FairQueue, type Queued } from "../engine/fair-queue.ts";

interface Guest extends Queued {
  readonly socket: Socket;
  turnAway(): void;
}

/** Connections that have not signed in, and so may be closed to make room. */
export class Guests {
  readonly #bySocket = new Map<Socket, Guest>();
  readonly #byAddress = new FairQueue<Guest>();

  add(socket: Socket, addresses: readonly string[], turnAway: () => void): void {
    const guest = { socket, groups: addresses, turnAway };
    this.#bySocket.set(socket, guest);
    this.#byAddress.add(guest);
  }

  delete(socket: Socket): void {
    const guest = this.#bySocket.get(socket);
    this.#bySocket.delete(socket);
    if (guest) this.#byAddress.delete(guest);
  }

  /** Turns away the oldest from the address that holds most. */
  makeRoom(): void {
    const guest = this.#byAddress.takeFromLargest("oldest");
    if (!guest) return;
    this.#bySocket.delete(guest.socket);
    guest.turnAway();
  }
}
