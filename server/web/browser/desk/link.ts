/** The desk's link to its town. It gives the key again on each new socket. */
import type { DeskAnswer, DeskMessage, DeskRequest } from "../../../../shared/desk.ts";
import type { Look } from "../../../../shared/setwork.ts";
import { LastingSocket } from "../lasting-socket.ts";

const NOT_SENT = "The desk is not connected just now, so nothing was done.";
const NOT_ANSWERED = "The link dropped before the town answered. Look before you try that again.";

export type Answer = Pick<DeskAnswer, "ok" | "lines" | "confirm" | "found">;

interface LinkListener {
  changed(message: Extract<DeskMessage, { type: "desk" }>, isFirst: boolean): void;
  wrongKey(reason: string): void;
  lost(reason: string): void;
}

export class Link {
  readonly key: string;
  readonly #listener: LinkListener;
  readonly #unanswered = new Map<number, (answer: Answer) => void>();
  readonly #socket = new LastingSocket<DeskMessage>({
    opened: () => this.#socket.send(JSON.stringify({ key: this.key })),
    received: (message) => this.#receive(message),
    lost: (reason) => this.#lose(reason),
  });
  #isUnlocked = false;
  #lastId = 0;

  constructor(key: string, listener: LinkListener) {
    this.key = key;
    this.#listener = listener;
  }

  send(request: DeskRequest): void {
    if (this.#isUnlocked) this.#socket.send(JSON.stringify(request));
  }

  /** A line is never sent twice, since it may have been played the first time. */
  run(line: string, confirmed?: string): Promise<Answer> {
    return this.#request({ line, confirmed });
  }

  look(look: Look): Promise<Answer> {
    return this.#request({ look });
  }

  #request(request: { line: string; confirmed: string | undefined } | { look: Look }): Promise<Answer> {
    if (!this.#isUnlocked) return Promise.resolve({ ok: false, lines: [NOT_SENT] });
    const id = ++this.#lastId;
    this.send({ id, ...request });
    return new Promise((resolve) => this.#unanswered.set(id, resolve));
  }

  #receive(message: DeskMessage): void {
    // The server writes every second.
    this.#socket.expectWithin(0);
    if (message.type === "desk") {
      const isFirst = !this.#isUnlocked;
      this.#isUnlocked = true;
      this.#listener.changed(message, isFirst);
    } else if (message.type === "answer") {
      this.#unanswered.get(message.id)?.(message);
      this.#unanswered.delete(message.id);
    } else if (message.type === "locked") {
      if (!message.wrong) return this.#socket.reopen();
      this.#socket.close();
      this.#listener.wrongKey(message.lines.join(" "));
    }
  }

  #lose(reason: string): void {
    this.#isUnlocked = false;
    for (const resolve of this.#unanswered.values()) resolve({ ok: false, lines: [NOT_ANSWERED] });
    this.#unanswered.clear();
    this.#listener.lost(reason);
  }
}
