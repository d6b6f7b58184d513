import type { ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { Clock } from "../../engine/clock.ts";
import { addressesOf } from "../client.ts";
import { Guests } from "../guests.ts";

/** How long a connection has to make a request, and then to finish it and read the answer. */
const [REQUEST_MS, ANSWER_MS] = [30_000, 600_000];

interface Connection {
  readonly socket: Socket;
  readonly forget: () => void;
  cancelDeadline?: () => void;
}

/** Under TLS a request has another socket object than its connection had, from the same address and port. */
function keyOf({ remoteAddress, remotePort }: Socket): string {
  return `${remoteAddress} ${remotePort}`;
}

/** The connections to the web port that are not WebSockets. Each has a deadline, and any may be closed for room. */
export class HttpConnections {
  readonly #clock: Clock;
  readonly #limit: () => number;
  readonly #closeSilent: (socket: Socket) => void;
  readonly #open = new Map<string, Connection>();
  readonly #guests = new Guests();

  constructor(clock: Clock, limit: () => number, closeSilent: (socket: Socket) => void) {
    this.#clock = clock;
    this.#limit = limit;
    this.#closeSilent = closeSilent;
  }

  add(socket: Socket): void {
    // It has no address if it was reset before we came to it.
    if (socket.remoteAddress === undefined) return void socket.destroy();
    const key = keyOf(socket);
    // One client port can connect to two of our addresses, and both get this key. The older would lose its deadline.
    this.#open.get(key)?.socket.destroy();
    this.#open.get(key)?.forget();
    const connection: Connection = {
      socket,
      forget: () => {
        connection.cancelDeadline?.();
        this.#open.delete(key);
        this.#guests.delete(socket);
        socket.off("close", connection.forget);
      },
    };
    this.#open.set(key, connection);
    socket.on("close", connection.forget);
    this.#allow(connection, REQUEST_MS);
    this.#guests.add(socket, addressesOf(socket), () => {
      connection.forget();
      socket.destroy();
    });
    if (this.#open.size > this.#limit()) this.#guests.makeRoom();
  }

  answering(response: ServerResponse): void {
    const key = keyOf(response.req.socket);
    this.#allow(this.#open.get(key), ANSWER_MS);
    response.once("finish", () => this.#allow(this.#open.get(key), REQUEST_MS));
  }

  upgraded(socket: Socket): void {
    this.#open.get(keyOf(socket))?.forget();
  }

  closeAll(): void {
    for (const { socket } of this.#open.values()) socket.destroy();
  }

  #allow(connection: Connection | undefined, ms: number): void {
    if (!connection) return;
    const { socket } = connection;
    connection.cancelDeadline?.();
    connection.cancelDeadline = this.#clock.after(ms, () =>
      socket.bytesRead === 0 ? this.#closeSilent(socket) : socket.destroy(),
    );
  }
}
