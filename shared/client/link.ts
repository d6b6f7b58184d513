/** One socket that speaks the JSON protocol. It pairs replies with requests, and notices silence. */
import type { FileDraft, Reply, RequestId, ServerMessage } from "../protocol.ts";
import { withoutControls } from "../text.ts";

/** What a browser's WebSocket and the `ws` package have in common. */
export interface Socket {
  readonly readyState?: number;
  send(data: string): void;
  close(): void;
  /** These two are only in `ws`. */
  terminate?(): void;
  on?(type: "ping", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  addEventListener(type: "close", listener: (event: { code: number }) => void): void;
  addEventListener(type: "error", listener: (event: object) => void): void;
}

export type SocketConstructor = new (url: string, protocol: string) => Socket;

export type RequestBody =
  | { line: string; day?: number }
  | { resume: string; rejoin: boolean }
  | { complete: string }
  | { moves: true }
  | { ping: true }
  | { save: FileDraft }
  | { load: string };

/** The close code of a link that broke without a goodbye. */
export const BROKEN = 1006;
/** A socket's `readyState` once it has begun to close. */
const CLOSING = 2;

// Silence is counted in beats, not by the clock. A laptop that wakes up then reads what is waiting
// for it, which may be "you signed in elsewhere", before it gives up on the link.
const BEAT_MS = 5000;
const BEATS_BEFORE_PROBE = 3;
const BEATS_BEFORE_GIVING_UP = 6;

interface LinkListener {
  /** `request` is what a reply answers. */
  frame(frame: ServerMessage, request: RequestBody | undefined): void;
  /** `fault` is the socket's own account of what went wrong, where it gives one. */
  closed(code: number, fault: string): void;
}

interface Waiting {
  readonly request: RequestBody;
  readonly settle: (reply: Reply | undefined) => void;
}

function isFrame(value: unknown): value is ServerMessage {
  if (typeof value !== "object" || value === null || !("type" in value) || !("lines" in value)) return false;
  if ("prompt" in value && typeof value.prompt !== "string") return false;
  const hasLines = Array.isArray(value.lines) && value.lines.every((line) => typeof line === "string");
  return hasLines && (value.type === "reply" || value.type === "event");
}

/** Undefined for anything else, so that a newer server may add new types of message. */
function parseFrame(data: unknown): ServerMessage | undefined {
  try {
    const value: unknown = JSON.parse(String(data), (key, field: unknown) =>
      // A file's text must come back as it was saved. All else is for showing.
      typeof field === "string" && key !== "text" ? withoutControls(field.replaceAll("\t", "    ")) : field,
    );
    return isFrame(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export class Link {
  /** Whether the server has said anything at all. */
  heard = false;

  readonly #socket: Socket;
  readonly #listener: LinkListener;
  readonly #waiting = new Map<RequestId | null, Waiting>();
  readonly #beatTimer = setInterval(() => this.#beat(), BEAT_MS);
  #lastId = 0;
  #quietBeats = 0;
  #ended = false;

  constructor(socket: Socket, listener: LinkListener) {
    this.#listener = listener;
    this.#socket = socket;
    let fault = "";
    this.#socket.addEventListener("error", (event) => {
      if ("message" in event) fault = String(event.message);
    });
    this.#socket.addEventListener("close", ({ code }) => this.#end(code, fault));
    this.#socket.addEventListener("message", ({ data }) => this.#receive(parseFrame(data)));
    // A server that is waiting for its store holds replies back, but still pings.
    this.#socket.on?.("ping", () => {
      if (this.heard) this.#quietBeats = 0;
    });
  }

  /** Undefined if the link closes first. */
  request(request: RequestBody): Promise<Reply | undefined> {
    return new Promise((settle) => {
      const id = ++this.#lastId;
      this.#waiting.set(id, { request, settle });
      // A browser calls a send on a closing socket an error. The close that follows settles the request.
      if ((this.#socket.readyState ?? 0) < CLOSING) this.#socket.send(JSON.stringify({ id, ...request }));
    });
  }

  /** Ends the link now, without waiting for a server that may never answer. */
  drop(code = BROKEN): void {
    if (this.#socket.terminate) this.#socket.terminate();
    else this.#socket.close();
    this.#end(code, "");
  }

  #receive(frame: ServerMessage | undefined): void {
    if (!frame || this.#ended) return;
    this.heard = true;
    this.#quietBeats = 0;
    if (frame.type === "event") return this.#listener.frame(frame, undefined);
    const waiting = this.#waiting.get(frame.id);
    this.#waiting.delete(frame.id);
    waiting?.settle(frame);
    this.#listener.frame(frame, waiting?.request);
  }

  #beat(): void {
    this.#quietBeats++;
    if (this.#quietBeats === BEATS_BEFORE_PROBE && this.heard) void this.request({ ping: true });
    if (this.#quietBeats === BEATS_BEFORE_GIVING_UP) this.drop();
  }

  #end(code: number, fault: string): void {
    if (this.#ended) return;
    this.#ended = true;
    clearInterval(this.#beatTimer);
    for (const { settle } of this.#waiting.values()) settle(undefined);
    this.#listener.closed(code, fault);
  }
}
