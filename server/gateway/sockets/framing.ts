/** The two ways of putting a conversation on a socket: plain text, and JSON. */
import { tooLong } from "../../../shared/line-length.ts";
import {
  requestIdSchema,
  requestSchema,
  type Ask,
  type EventKind,
  type Reply,
  type Request,
  type RequestId,
  type RunResult,
  type TownEvent,
} from "../../../shared/protocol.ts";
import { Refusal, type RefusalCode } from "../../../shared/refusal.ts";
import type { Said } from "../../engine/session.ts";
import type { View } from "../../world/core/view.ts";

export type Received = Request | { id: RequestId | null; refusal: Refusal; typed?: string };
/** What a session is handed. The line queue answers pings itself. */
export type Incoming = Exclude<Received, { ping: true }>;

export interface Frame extends Pick<Reply, "verbatim" | "edit" | "file" | "files" | "job" | "jobs" | "saved"> {
  readonly lines: readonly string[];
  readonly prompt?: string | undefined;
  readonly ask?: Ask | undefined;
  readonly view?: View | undefined;
  readonly code?: RefusalCode | undefined;
  readonly resume?: string | undefined;
  readonly completions?: string[] | undefined;
  readonly moves?: Reply["moves"];
  readonly result?: RunResult | undefined;
}

export interface Framing {
  /** Replies carry their request's id, so they need not come in order. */
  readonly hasIds: boolean;
  parse(frame: string): Received[];
  reply(id: RequestId | null, frame: Frame): string;
  event(kind: EventKind, frame: Frame): string;
  /** Only telnet has a place for talk apart from the text. */
  readonly said?: (said: Said) => string;
}

function checked(request: Request): Received {
  const typed =
    "line" in request
      ? request.line
      : "resume" in request
        ? request.resume
        : "complete" in request
          ? request.complete
          : "";
  const refusal = tooLong(typed);
  return refusal ? { id: request.id, refusal, typed } : request;
}

function asText({ lines, prompt }: Frame): string {
  if (prompt === undefined) return lines.join("\n");
  return lines.length === 0 ? prompt : `${lines.join("\n")}\n${prompt}`;
}

export const TEXT_FRAMING: Framing = {
  hasIds: false,
  parse(frame) {
    const lines = frame.includes("\n") ? frame.replace(/\r?\n$/, "").split(/\r?\n/) : [frame];
    return lines.map((line) => checked({ id: 0, line }));
  },
  reply: (_id, frame) => asText(frame),
  event: (_kind, frame) => asText(frame),
};

const LINE_SHAPE = 'A message needs an "id", and a "line" of text. A "day" is a whole number.';
const SAVE_SHAPE = 'A "save" needs an "id" beside it, and holds a "name" and a "text". A "version" is a whole number.';

function malformed(id: unknown, why: string): Incoming {
  const refusal = new Refusal("malformed", `${why} Send one message a frame, such as {"id": 1, "line": "look"}`);
  return { id: requestIdSchema.safeParse(id).data ?? null, refusal };
}

function parseJson(frame: string): Received {
  let message: unknown;
  try {
    message = JSON.parse(frame);
  } catch {
    return malformed(null, "That is not JSON.");
  }
  const { data } = requestSchema.safeParse(message);
  if (!data) {
    const fields = typeof message === "object" && message !== null ? message : {};
    return malformed("id" in fields ? fields.id : null, "save" in fields ? SAVE_SHAPE : LINE_SHAPE);
  }
  return "line" in data && /\n./s.test(data.line) ? malformed(data.id, 'A "line" holds one line.') : checked(data);
}

export function isSecret(ask: Ask | undefined): true | undefined {
  return ask === "password" || ask === "newPassword" || ask === "key" ? true : undefined;
}

export const JSON_FRAMING: Framing = {
  hasIds: true,
  parse: (frame) => [parseJson(frame)],
  reply(
    id,
    { code, lines, prompt, ask, view, resume, completions, moves, verbatim, edit, file, files, job, jobs, saved },
  ) {
    const [ok, secret, state] = [code === undefined, isSecret(ask), view?.state];
    const reply: Reply = { type: "reply", id, ok, code, lines, prompt, ask, secret, state, resume, completions, moves };
    const isAboutAFile = verbatim || edit || file || saved;
    return JSON.stringify(isAboutAFile ? { ...reply, verbatim, edit, file, files, job, jobs, saved } : reply);
  },
  event(kind, { lines, prompt, ask, view, result }) {
    const event: TownEvent = { type: "event", kind, lines, prompt, ask, secret: isSecret(ask), state: view?.state };
    return JSON.stringify(result ? { ...event, ...result } : event);
  },
};
