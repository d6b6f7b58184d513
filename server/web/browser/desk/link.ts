/** The desk's socket. It comes back by itself, and gives the key again when it does. */
import type { DeskAnswer, DeskMessage, DeskRequest } from "../../../../shared/desk.ts";
import { CLOSE } from "../../../../shared/wire.ts";
import { BLOCKED, isServed, KNOCKING, socketAddress } from "../network.ts";

const RETRY_MS = 1500;
/** The server writes every second. A wrong key, or a store that is away, can hold it up for five. */
const PATIENCE_MS = 15_000;
const NOT_SENT = "The desk is not connected just now, so nothing was done.";
const NOT_ANSWERED = "The link dropped before the town answered. Look before you try that again.";

export type Answer = Pick<DeskAnswer, "ok" | "lines" | "confirm">;

interface LinkListener {
  changed(message: Extract<DeskMessage, { type: "desk" }>, isFirst: boolean): void;
  wrongKey(reason: string): void;
  lost(reason: string): void;
}

export class Link {
  readonly key: string;
  readonly #listener: LinkListener;
  readonly #unanswered = new Map<number, (answer: Answer) => void>();
  #socket: WebSocket | undefined;
  #isUnlocked = false;
  #lastId = 0;
  #overdue: number | undefined;
  /** Sockets in a row that said nothing, though the server answered over HTTP. One may be only a restart. */
  #silentSockets = 0;

  constructor(key: string, listener: LinkListener) {
    this.key = key;
    this.#listener = listener;
    void this.#open();
  }

  send(request: DeskRequest): void {
    if (this.#isUnlocked) this.#socket?.send(JSON.stringify(request));
  }

  /** A line is never sent twice, since it may have been played the first time. */
  run(line: string, confirmed?: string): Promise<Answer> {
    if (!this.#isUnlocked) return Promise.resolve({ ok: false, lines: [NOT_SENT] });
    const id = ++this.#lastId;
    this.send({ id, line, confirmed });
    return new Promise((resolve) => this.#unanswered.set(id, resolve));
  }

  async #open(): Promise<void> {
    const served = await isServed();
    this.#silentSockets = served ? this.#silentSockets + 1 : 0;
    if (!served) return this.#retry();
    const socket = (this.#socket = new WebSocket(socketAddress()));
    this.#expectMore();
    socket.addEventListener("open", () => socket.send(JSON.stringify({ key: this.key })));
    socket.addEventListener("message", ({ data }) => {
      if (socket === this.#socket) this.#receive(JSON.parse(String(data)) as DeskMessage);
    });
    socket.addEventListener("close", ({ code }) => {
      if (socket !== this.#socket) return;
      if (code !== CLOSE.notFound) return this.#retry();
      this.#hangUp();
      this.#listener.lost("This server has no such town.");
    });
  }

  #receive(message: DeskMessage): void {
    this.#silentSockets = 0;
    this.#expectMore();
    if (message.type === "desk") {
      const isFirst = !this.#isUnlocked;
      this.#isUnlocked = true;
      this.#listener.changed(message, isFirst);
    } else if (message.type === "answer") {
      this.#unanswered.get(message.id)?.(message);
      this.#unanswered.delete(message.id);
    } else if (message.type === "locked") {
      if (!message.wrong) return this.#retry();
      this.#hangUp();
      this.#listener.wrongKey(message.lines.join(" "));
    }
  }

  #expectMore(): void {
    clearTimeout(this.#overdue);
    this.#overdue = setTimeout(() => this.#retry(), PATIENCE_MS);
  }

  #hangUp(): void {
    clearTimeout(this.#overdue);
    this.#socket?.close();
    this.#socket = undefined;
    this.#isUnlocked = false;
    for (const resolve of this.#unanswered.values()) resolve({ ok: false, lines: [NOT_ANSWERED] });
    this.#unanswered.clear();
  }

  #retry(): void {
    this.#hangUp();
    this.#listener.lost(this.#silentSockets > 1 ? BLOCKED : KNOCKING);
    setTimeout(() => void this.#open(), RETRY_MS);
  }
}
