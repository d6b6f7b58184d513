import type { Table, TableOutput } from "../../../shared/classic/table.ts";
import type { Clock } from "../../engine/clock.ts";
import { LineQueue, type Handler } from "../sockets/line-queue.ts";
import type { Peer } from "../sockets/peer.ts";
import type { Frame, Incoming } from "../sockets/framing.ts";

/** A classic table on a socket. It has no account, and saves nothing. */
export class TableSession implements Handler {
  readonly isStalled = false;
  readonly #table: Table;
  readonly #queue: LineQueue;
  #last: TableOutput;

  constructor(peer: Peer, table: Table, linesPerSecond: number, clock: Clock) {
    this.#table = table;
    this.#queue = new LineQueue(peer, this, linesPerSecond, clock);
    this.#last = table.opening;
  }

  open(): void {
    this.#queue.event("welcome", this.#last);
  }

  handle(request: Incoming): void {
    this.#queue.reply(this.#answer(request));
  }

  prompted(frame: Frame): Frame {
    return { ...frame, prompt: this.#last.prompt };
  }

  closed(): void {}

  #answer(request: Incoming): Frame {
    if ("line" in request) return (this.#last = this.#table.enter(request.line));
    if ("complete" in request) return this.prompted({ lines: [], completions: [] });
    if ("moves" in request) return this.prompted({ lines: [], moves: [] });
    if ("refusal" in request) return this.prompted({ lines: request.refusal.lines, code: request.refusal.code });
    return this.prompted({ lines: ["A classic table has no accounts. Just send a line."], code: "bad_token" });
  }
}
