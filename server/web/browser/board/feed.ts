/** The board's socket. It comes back by itself, and offers the last code again when it does. */
import type { Board, BoardMessage } from "../../../../shared/board.ts";
import { CLOSE } from "../../../../shared/wire.ts";
import { BLOCKED, isServed, KNOCKING, socketAddress } from "../network.ts";

const RETRY_MS = 1500;
const PATIENCE_MS = 15_000;
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

interface FeedListener {
  board(board: Board, lanHost: string | null): void;
  locked(reason: string): void;
  lost(reason: string): void;
}

/** A page can outlive its server's version, and a newer server may add types of message. */
function isBoardMessage(value: unknown): value is BoardMessage {
  if (typeof value !== "object" || value === null || !("type" in value)) return false;
  return value.type === "board" || value.type === "locked" || value.type === "event";
}

export class Feed {
  readonly #listener: FeedListener;
  #secret: string | undefined;
  #socket: WebSocket | undefined;
  #offered = false;
  #isLocked = false;
  #goodbye = "";
  #overdue: number | undefined;
  /** Sockets in a row that never opened, though the server answered over HTTP. One may be only a restart. */
  #refusedSockets = 0;

  constructor(secret: string | undefined, listener: FeedListener) {
    this.#secret = secret;
    this.#listener = listener;
    void this.#open();
  }

  unlock(secret: string): void {
    this.#secret = secret;
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#offered = true;
    this.#socket.send(secret);
  }

  /** The teacher key, for whenever the board is locked: now, or once somebody changes the join code. */
  keepKey(key: string): void {
    if (this.#isLocked && this.#secret === undefined) return this.unlock(key);
    this.#secret = key;
    this.#offered = false;
  }

  async #open(): Promise<void> {
    const served = await isServed();
    this.#refusedSockets = served ? this.#refusedSockets + 1 : 0;
    if (!served) return this.#lose();
    const socket = new WebSocket(socketAddress());
    this.#socket = socket;
    this.#offered = false;
    this.#goodbye = "";
    this.#expectWithin(0);
    socket.addEventListener("message", ({ data }) => this.#receive(String(data)));
    socket.addEventListener("close", ({ code }) => {
      if (socket === this.#socket) this.#lose(code);
    });
  }

  #receive(frame: string): void {
    const message: unknown = JSON.parse(frame);
    if (!isBoardMessage(message)) return;
    this.#refusedSockets = 0;
    clearTimeout(this.#overdue);
    this.#isLocked = message.type === "locked";
    if (message.type === "board") {
      const { running, ticksLeft, tickMs } = message.board.clock;
      if (running) this.#expectWithin(ticksLeft * tickMs);
      this.#listener.board(message.board, message.lanHost);
    } else if (message.type === "event") {
      this.#goodbye = message.lines.join(" ");
    } else if (this.#secret !== undefined && !this.#offered) {
      this.unlock(this.#secret);
    } else {
      this.#secret = undefined;
      this.#listener.locked(message.lines.join(" "));
    }
  }

  /** A page cannot see pings, so a dawn that never comes is its only sign of a link that died quietly. */
  #expectWithin(waitMs: number): void {
    this.#overdue = setTimeout(() => this.#lose(), Math.min(waitMs + PATIENCE_MS, LONGEST_TIMEOUT_MS));
  }

  #lose(code?: number): void {
    clearTimeout(this.#overdue);
    this.#socket?.close();
    this.#socket = undefined;
    if (code === CLOSE.notFound) return this.#listener.lost(this.#goodbye);
    this.#listener.lost(this.#refusedSockets > 1 ? BLOCKED : KNOCKING);
    setTimeout(() => void this.#open(), RETRY_MS);
  }
}
