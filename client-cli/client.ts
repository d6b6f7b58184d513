/** The shared connection as Node programs use it. The terminal and every bot play through this class. */
import { EventEmitter, once } from "node:events";
import { WebSocket } from "ws";
import { Connection, type Ending, type Phase } from "../shared/client/connection.ts";
import type { ServerMessage } from "../shared/protocol.ts";
import { plainText } from "../shared/text.ts";
import { parseAddress } from "./address.ts";

export type ClientEvents = EventEmitter<{
  frame: [frame: ServerMessage];
  phase: [phase: Phase, before: Phase];
  /** Follows each of the others. */
  change: [];
}>;

/** What the terminal needs of a game, be it on a server or at an offline table. */
export type Playable = Pick<
  Client,
  "events" | "phase" | "question" | "ending" | "state" | "status" | "send" | "save" | "complete" | "close" | "trouble"
>;

/** Waits until `test` passes, or the game has closed. */
export async function until(game: Playable, test: () => boolean): Promise<void> {
  while (game.phase !== "closed" && !test()) await once(game.events, "change");
}

function unreachable(url: string, { fault }: Ending): string {
  if (/ENOTFOUND|EAI_AGAIN/.test(fault))
    return `There is no computer called ${new URL(url).hostname}: check the address.`;
  if (/wrong version number/.test(fault)) return `The server at ${url} does not use TLS: try ws:// instead of wss://.`;
  if (/certificate/i.test(fault)) return `The certificate of ${url} cannot be trusted (${plainText(fault)}).`;
  if (/Unexpected server response|subprotocol|Parse Error/i.test(fault)) {
    return `What answers at ${url} will not play Zuckerville (${plainText(fault)}): check the address.`;
  }
  return `No server answers at ${url}: check the address, and that the server is running.`;
}

export class Client extends Connection {
  readonly events: ClientEvents;
  readonly url: string;
  /** The server's reason for the close that is about to come, or has come. */
  farewell: string | undefined;

  /** `headers` go with each request to open a socket. */
  constructor(address: string, reconnect: boolean, headers: Record<string, string> = {}) {
    const url = parseAddress(address);
    const events: ClientEvents = new EventEmitter();
    super({
      url,
      WebSocket: class extends WebSocket {
        constructor(to: string, protocol: string) {
          super(to, protocol, { headers });
        }
      },
      reconnect,
      onFrame: (frame) => {
        events.emit("frame", frame);
        events.emit("change");
      },
      onPhase: (phase, before) => {
        events.emit("phase", phase, before);
        events.emit("change");
      },
    });
    this.url = url;
    this.events = events;
    events.on("frame", (frame) => {
      this.farewell = frame.type === "event" && frame.kind === "goodbye" ? frame.lines.join(" ") : undefined;
    });
  }

  /** A sentence on why the connection closed, unless the server has already given one. */
  trouble(): string | undefined {
    if (!this.ending || this.farewell) return undefined;
    return this.ending.reached ? `The connection to ${this.url} was lost.` : unreachable(this.url, this.ending);
  }
}
