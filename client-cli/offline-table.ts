import { EventEmitter } from "node:events";
import type { Table, TableOutput } from "../shared/classic/table.ts";
import type { Ending, Phase, Question } from "../shared/client/connection.ts";
import type { Reply } from "../shared/protocol.ts";
import { CLOSE } from "../shared/wire.ts";
import type { ClientEvents, Playable } from "./client.ts";

/** A classic table that answers as a server would, so that one terminal plays both. */
export class OfflineTable implements Playable {
  readonly events: ClientEvents = new EventEmitter();
  phase: Phase = "connecting";
  question: Question | undefined;
  ending: Ending | undefined;
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
    // The caller needs a moment to start listening.
    queueMicrotask(() => this.#answer(table.opening));
  }

  send(line: string): Promise<Reply> {
    return Promise.resolve(this.#answer(this.#table.enter(line)));
  }

  close(): void {
    this.phase = "closed";
    this.ending = { code: CLOSE.done, reached: true, fault: "" };
    this.events.emit("change");
  }

  readonly state = undefined;
  complete = () => Promise.resolve([]);
  save = () => Promise.resolve(undefined);
  status = () => undefined;
  trouble = () => undefined;

  #answer({ lines, prompt, code }: TableOutput): Reply {
    const reply: Reply = { type: "reply", id: null, ok: code === undefined, code, lines, prompt };
    this.phase = "online";
    if (prompt !== undefined) this.question = { prompt, ask: undefined, secret: false };
    this.events.emit("frame", reply);
    this.events.emit("change");
    if (prompt === undefined) this.close();
    return reply;
  }
}
