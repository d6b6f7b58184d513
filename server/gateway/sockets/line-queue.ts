import { LIMITS } from "../../../shared/limits.ts";
import type { EventKind } from "../../../shared/protocol.ts";
import { CLOSE } from "../../../shared/wire.ts";
import type { Clock } from "../../engine/clock.ts";
import { storeAway } from "../../engine/engine.ts";
import type { Peer, Listener } from "./peer.ts";
import type { Frame, Incoming, Received } from "./framing.ts";
import { LineBudget } from "./line-budget.ts";

/** Frames this close together are one paste, and are refused together so that no line runs after a gap. */
export const PASTE_MS = 100;
/** Splitting a frame into lines is work too, counted as this many bytes each. */
export const BYTES_PER_LINE = 16;
const RECHECK_MS = 250;
/** A save counts as one more line for each of these, so that the largest file can be saved about once a second. */
const SAVED_CHARS_PER_LINE = 2048;

/** A conversation: the town or a classic table. */
export interface Handler {
  /** Must lead to exactly one `LineQueue.reply`, now or later. */
  handle(request: Incoming, sinceMs: number): void;
  /** True if it has taken a frame that may hold something other than commands. */
  intercept?(frame: string): boolean;
  /** Adds the prompt as it stands. */
  prompted(frame: Frame): Frame;
  /** Set while the store is away: how long a line may wait for it. */
  readonly storeWaitMs?: number | undefined;
  closed(): void;
}

interface Waiting {
  readonly request: Received;
  /** When the rate limit lets it run. */
  readyMs: number;
}

/** Hands a connection's lines to its conversation: one at a time, in order, and within the rate limit. */
export class LineQueue implements Listener {
  readonly peer: Peer;
  readonly #handler: Handler;
  readonly #clock: Clock;
  readonly #budget: LineBudget | undefined;
  readonly #waiting: Waiting[] = [];
  #current: Incoming | undefined;
  #pumping = false;
  #pasteEndsMs = 0;
  /** Whether a line has been refused unrun since the queue was last empty. */
  #hasGap = false;
  #wasRefused = false;
  #onIdle: ((wasRefused: boolean) => void) | undefined;
  #cancelRecheck: (() => void) | undefined;

  /** A rate of 0 lifts the limits. */
  constructor(peer: Peer, handler: Handler, linesPerSecond: number, clock: Clock) {
    this.peer = peer;
    this.#handler = handler;
    this.#clock = clock;
    this.#budget = linesPerSecond > 0 ? new LineBudget(linesPerSecond) : undefined;
    peer.listener = this;
  }

  receive(frame: string): void {
    if (!this.#handler.intercept?.(frame)) this.enqueue(frame);
  }

  enqueue(frame: string): void {
    const { framing } = this.peer;
    const requests = framing.parse(frame);
    const [first] = requests;
    const saved = first && "save" in first ? first.save.text : undefined;
    if (saved === undefined && Buffer.byteLength(frame) > LIMITS.frameBytes)
      return this.peer.close(CLOSE.frameTooLarge);
    const surcharge = Math.floor((saved?.length ?? 0) / SAVED_CHARS_PER_LINE);
    const nowMs = this.#clock.now();
    const budget = this.#budget;
    if (this.#isIdle) this.#hasGap = false;
    if (budget) {
      const samePaste = !framing.hasIds && this.#waiting.length > 0 && nowMs < this.#pasteEndsMs;
      if (samePaste || !budget.fits(requests.length + surcharge, this.#waiting.length, nowMs)) {
        const restMs = this.peer.wasted(frame.length + requests.length * BYTES_PER_LINE);
        // A frame of several lines is a whole paste. While we are not reading, the gap is ours and does not end one.
        if (requests.length === 1) this.#pasteEndsMs = Math.max(this.#pasteEndsMs, nowMs + restMs + PASTE_MS);
        if (budget.refuse(nowMs)) this.#closeForFlooding(budget);
        else if (!samePaste) this.#refuse(first, overflow(budget));
        return;
      }
    }
    this.admit(requests, nowMs);
    for (let line = 0; line < surcharge; line++) budget?.spend();
  }

  /** These count towards the limit, but it cannot refuse them. */
  admit(requests: readonly Received[], nowMs: number): void {
    for (const request of requests) {
      if (!this.peer.isOpen) return;
      const readyMs = Math.max(nowMs, this.#budget?.spend() ?? nowMs);
      if (this.#isIdle && readyMs <= nowMs) this.#run(request, nowMs);
      else this.#waiting.push({ request, readyMs });
    }
    if (this.#waiting.length > 0) this.#pump();
  }

  /** Takes back the lines that have not run. `hasGap` says that others that came with them were refused. */
  takeWaiting(): { lines: string[]; hasGap: boolean } {
    const lines = this.#waiting
      .splice(0)
      .flatMap(({ request }) => ("line" in request ? request.line : "typed" in request ? (request.typed ?? []) : []));
    return { lines, hasGap: this.#hasGap };
  }

  /** Calls back once every line so far has its answer, and says whether the last was refused. */
  whenIdle(call: (wasRefused: boolean) => void): void {
    if (this.#isIdle) call(this.#wasRefused);
    else this.#onIdle = call;
  }

  /** Answers the line that is running. A reply with no prompt is the last, and closes the connection. */
  reply(frame: Frame): void {
    const request = this.#current;
    if (!request) return;
    this.#current = undefined;
    this.#wasRefused = frame.code !== undefined || this.#hasGap;
    this.peer.send(this.peer.framing.reply(request.id, frame));
    if (frame.prompt === undefined) this.peer.close(CLOSE.done);
    else if (this.#waiting.length > 0) this.#pump();
    else if (this.#onIdle) {
      const call = this.#onIdle;
      this.#onIdle = undefined;
      call(this.#wasRefused);
    }
  }

  /** Counts the further commands that the running line held. The lines that wait move back by as many places. */
  charge(commands: number): void {
    const budget = this.#budget;
    if (!budget) return;
    const times = [
      ...this.#waiting.map(({ readyMs }) => readyMs),
      ...Array.from({ length: commands }, () => budget.spend()),
    ];
    for (const [place, waiting] of this.#waiting.entries())
      waiting.readyMs = times[place + commands] ?? waiting.readyMs;
  }

  event(kind: EventKind, frame: Frame): void {
    const { framing } = this.peer;
    // An event with no lines only brings state, which text has no place for.
    if (framing.hasIds || frame.lines.length > 0) this.peer.send(framing.event(kind, frame));
  }

  closed(): void {
    this.#waiting.length = 0;
    this.#cancelRecheck?.();
    this.#handler.closed();
  }

  get #isIdle(): boolean {
    return !this.#current && this.#waiting.length === 0;
  }

  #run(request: Received, sinceMs: number): void {
    if ("ping" in request) return this.peer.send(this.peer.framing.reply(request.id, { lines: [] }));
    this.#current = request;
    this.#handler.handle(request, sinceMs);
  }

  #pump(): void {
    // A table replies before `handle` returns, which must not start the next line from inside this one.
    if (this.#pumping) return;
    this.#pumping = true;
    const nowMs = this.#clock.now();
    for (let next = this.#waiting[0]; next && !this.#current && next.readyMs <= nowMs; next = this.#waiting[0]) {
      this.#waiting.shift();
      this.#run(next.request, next.readyMs);
    }
    this.#pumping = false;
    const [first] = this.#waiting;
    if (!first) return;
    this.#cancelRecheck?.();
    this.#cancelRecheck = this.#clock.after(this.#current ? RECHECK_MS : first.readyMs - nowMs, () => {
      this.#refuseStalled();
      this.#pump();
    });
  }

  /** While the store is away, a queued line is refused after the usual wait, though the line ahead has no answer yet. */
  #refuseStalled(): void {
    const { storeWaitMs } = this.#handler;
    while (storeWaitMs && (this.#waiting[0]?.readyMs ?? Infinity) <= this.#clock.now() - storeWaitMs) {
      this.#refuse(this.#waiting.shift()?.request, storeAway(storeWaitMs));
    }
  }

  #refuse(request: Received | undefined, { lines, code }: Frame): void {
    this.#hasGap = this.#wasRefused = true;
    this.peer.send(this.peer.framing.reply(request?.id ?? null, this.#handler.prompted({ lines, code })));
  }

  #closeForFlooding({ linesPerSecond }: LineBudget): void {
    const seconds = LIMITS.floodMs / 1000;
    this.peer.close(CLOSE.flooding, [
      `You sent more than ${linesPerSecond} lines a second for ${seconds} seconds, so this connection is closed.`,
    ]);
  }
}

/** Not a `Refusal`: a flood needs thousands of these, and an error's stack trace is slow to make. */
function overflow({ linesPerSecond }: LineBudget): Frame {
  const limit = `${linesPerSecond} a second after a burst of ${LIMITS.burstLines}, with ${LIMITS.waitingLines} waiting`;
  return {
    code: "rate_limited",
    lines: [`Too many lines at once: the limit is ${limit}. Those past it were not run. Send fewer.`],
  };
}
