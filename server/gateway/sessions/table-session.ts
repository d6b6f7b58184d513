import type { Table, TableOutput } from "../../../shared/classic/table.ts";
import type { Clock } from "../../engine/clock.ts";
import { LineQueue, type Handler } from "../sockets/line-queue.ts";
import type { Peer } from "../sockets/peer.ts";
import type { Frame, Incoming } from "../sockets/framing.ts";

const IDLE_MINUTES = 30;
const CLEARED = `A table is cleared after ${IDLE_MINUTES} minutes with no move.`;

/** A classic table on a socket. It has no account, and saves nothing. */
export class TableSession implements Handler {
  readonly #table: Table;
  readonly #queue: LineQueue;
  #last: TableOutput;
  #cancelDeadline: (() => void) | undefined;

  constructor(peer: Peer, table: Table, linesPerSecond: number, clock: Clock) {
    this.#table = table;
    this.#queue = new LineQueue(peer, this, linesPerSecond, clock);
    this.#last = table.opening;
  }

  open(): void {
    this.#waitForMove();
    this.#queue.event("welcome", this.#last);
  }

  handle(request: Incoming): void {
    if ("line" in request) this.#waitForMove();
    this.#queue.reply(this.#answer(request));
  }

  prompted(frame: Frame): Frame {
    return { ...frame, prompt: this.#last.prompt };
  }

  closed(): void {
    this.#cancelDeadline?.();
  }

  #waitForMove(): void {
    this.#cancelDeadline?.();
    this.#cancelDeadline = this.#queue.peer.closeAfter(IDLE_MINUTES * 60_000, CLEARED);
  }

  #answer(request: Incoming): Frame {
    if ("line" in request) return (this.#last = this.#table.enter(request.line));
    if ("complete" in request) return this.prompted({ lines: [], completions: [] });
    if ("moves" in request) return this.prompted({ lines: [], moves: [] });
    if ("refusal" in request) return this.prompted({ lines: request.refusal.lines, code: request.refusal.code });
    return this.prompted({
      lines: ["A classic table has no accounts. Just send a line."],
      code: "resume" in request ? "bad_token" : "not_allowed",
    });
  }
}
