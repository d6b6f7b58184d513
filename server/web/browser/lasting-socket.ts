/** The socket of the board or the desk. It comes back by itself. */
import { CLOSE } from "../../../shared/wire.ts";
import { BLOCKED, isServed, KNOCKING, socketAddress } from "./network.ts";

const RETRY_MS = 1500;
/** A wrong key, or a store that is away, can hold the server up for five seconds. */
const PATIENCE_MS = 15_000;
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

interface SocketListener<Message> {
  opened(): void;
  received(message: Message): void;
  lost(reason: string): void;
}

export class LastingSocket<Message> {
  readonly #listener: SocketListener<Message>;
  #socket: WebSocket | undefined;
  #overdue: number | undefined;
  /** Sockets in a row that said nothing, though the server answered over HTTP. One may be only a restart. */
  #silentSockets = 0;

  constructor(listener: SocketListener<Message>) {
    this.#listener = listener;
    void this.#open();
  }

  send(text: string): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  /** A page cannot see pings, so a message that never comes is its only sign of a link that died quietly. */
  expectWithin(waitMs: number): void {
    clearTimeout(this.#overdue);
    this.#overdue = setTimeout(() => this.reopen(), Math.min(waitMs + PATIENCE_MS, LONGEST_TIMEOUT_MS));
  }

  close(): void {
    clearTimeout(this.#overdue);
    this.#socket?.close();
    this.#socket = undefined;
  }

  reopen(): void {
    this.close();
    this.#listener.lost(this.#silentSockets > 1 ? BLOCKED : KNOCKING);
    setTimeout(() => void this.#open(), RETRY_MS);
  }

  async #open(): Promise<void> {
    const served = await isServed();
    this.#silentSockets = served ? this.#silentSockets + 1 : 0;
    if (!served) return this.reopen();
    const socket = (this.#socket = new WebSocket(socketAddress()));
    this.expectWithin(0);
    socket.addEventListener("open", () => this.#listener.opened());
    socket.addEventListener("message", ({ data }) => {
      this.#silentSockets = 0;
      clearTimeout(this.#overdue);
      this.#listener.received(JSON.parse(String(data)) as Message);
    });
    socket.addEventListener("close", ({ code }) => {
      if (socket !== this.#socket) return;
      if (code !== CLOSE.notFound) return this.reopen();
      this.close();
      this.#listener.lost("This server has no such town.");
    });
  }
}
