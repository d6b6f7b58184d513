import type { Table, TableOutput } from "../../shared/classic/table.ts";
import type { Clock } from "../engine/clock.ts";
import { Channel, type Handler } from "./channel.ts";
import type { Connection } from "./connection.ts";
import type { Frame, Incoming } from "./framing.ts";

/** A classic table on a socket. It has no account, and saves nothing. */
export class TableSession implements Handler {
  readonly isStalled = false;
  readonly #table: Table;
  readonly #channel: Channel;
  #last: TableOutput;

  constructor(connection: Connection, table: Table, linesPerSecond: number, clock: Clock) {
    this.#table = table;
    this.#channel = new Channel(connection, this, linesPerSecond, clock);
    this.#last = table.opening;
  }

  open(): void {
    this.#channel.event("welcome", this.#last);
  }

  handle(request: Incoming): void {
    this.#channel.reply(this.#answer(request));
  }

  prompted(frame: Frame): Frame {
    return { ...frame, prompt: this.#last.prompt };
  }

  closed(): void {}

  #answer(request: Incoming): Frame {
    if ("line" in request) return (this.#last = this.#table.enter(request.line));
    if ("complete" in request) return this.prompted({ lines: [], completions: [] });
    if ("refusal" in request) return this.prompted({ lines: request.refusal.lines, code: request.refusal.code });
    return this.prompted({ lines: ["A classic table has no accounts. Just send a line."], code: "bad_token" });
  }
}
