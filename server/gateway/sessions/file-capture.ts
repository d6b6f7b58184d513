/** Stands in front of a plain text connection's line queue, and keeps the lines of a file out of it. */
import { LIMITS } from "../../../shared/limits.ts";
import type { EventKind, OpenedFile } from "../../../shared/protocol.ts";
import { counted } from "../../../shared/text.ts";
import { CLOSE } from "../../../shared/wire.ts";
import { isEditLine, NOT_RUN, SKIPPING, TypedFile } from "../../../shared/workshop/typed-file.ts";
import type { Clock } from "../../engine/clock.ts";
import type { Frame } from "../sockets/framing.ts";
import { BYTES_PER_LINE, PASTE_MS, type Handler, type LineQueue } from "../sockets/line-queue.ts";

const MOST_PUT_OFF = 100;
const MOST_HELD_CHARS = 4 * LIMITS.unreadBytes;

export class FileCapture {
  readonly #queue: LineQueue;
  readonly #session: Handler;
  readonly #clock: Clock;
  /** The lines behind an `edit`, until its answer says what they are. */
  #held: string[] | undefined;
  #heldChars = 0;
  /** That `edit`, and the commands that came before it, until they go to the queue. */
  #unsent: readonly string[] | undefined;
  /** Where lines go until a last one. They are skipped if no file could be opened for them. */
  #taker: TypedFile | "skip" | undefined;
  #putOff: [EventKind, Frame][] | undefined;
  #missed = 0;

  constructor(queue: LineQueue, session: Handler, clock: Clock) {
    this.#queue = queue;
    this.#session = session;
    this.#clock = clock;
  }

  get isTaking(): boolean {
    return this.#taker instanceof TypedFile;
  }

  /** Whether the next frame may be part of a file. */
  get isBusy(): boolean {
    return this.#held !== undefined || this.#taker !== undefined;
  }

  receive(frame: string): void {
    const lines = frame.replace(/\n$/, "").split("\n");
    // The rate limit does not see these lines. An endless stream of them is slowed, and none is dropped.
    this.#queue.peer.wasted(frame.length + lines.length * BYTES_PER_LINE);
    this.#sort(lines);
  }

  /** Called before the reply to the line that opened the file. After an alias for `edit`, its lines are in the queue. */
  open(file: OpenedFile): void {
    const { lines, hasGap } = this.#queue.takeWaiting();
    this.#held = [...lines, ...(this.#unsent ?? []), ...(this.#held ?? [])];
    this.#unsent = undefined;
    if (!hasGap) this.#taker = new TypedFile(file);
    this.#queue.whenIdle(() => this.#release(hasGap));
  }

  /** Keeps a message until the file is done, so that it does not land among the lines. */
  putOff(kind: EventKind, frame: Frame): void {
    if (kind === "chatter" || frame.lines.length === 0) return;
    if ((this.#putOff ??= []).push([kind, frame]) <= MOST_PUT_OFF) return;
    this.#putOff.shift();
    this.#missed++;
  }

  #sort(lines: readonly string[]): void {
    let commands: string[] = [];
    for (const line of lines) {
      if (!this.#queue.peer.isOpen) return;
      if (this.#held) this.#hold(this.#held, line);
      else if (this.#taker) this.#take(this.#taker, line);
      else {
        commands.push(line);
        if (!isEditLine(line)) continue;
        this.#askToEdit(commands);
        commands = [];
      }
    }
    if (commands.length > 0) this.#queue.enqueue(`${commands.join("\n")}\n`);
  }

  /** It waits for the rest of a paste first. Once a refusal is out, that could not be told from the next command. */
  #askToEdit(commands: readonly string[]): void {
    this.#held = [];
    this.#unsent = commands;
    this.#clock.after(PASTE_MS, () => {
      if (!this.#queue.peer.isOpen || this.#unsent !== commands) return;
      this.#unsent = undefined;
      this.#queue.enqueue(`${commands.join("\n")}\n`);
      this.#queue.whenIdle((wasRefused) => this.#release(wasRefused && this.#held?.length !== 0));
    });
  }

  #hold(held: string[], line: string): void {
    held.push(line);
    this.#heldChars += line.length + BYTES_PER_LINE;
    if (this.#heldChars <= MOST_HELD_CHARS) return;
    this.#queue.peer.close(CLOSE.flooding, ["You sent more than 4 MiB before the file was open, which is the limit."]);
  }

  #release(skips: boolean): void {
    const lines = this.#held ?? [];
    this.#held = undefined;
    this.#heldChars = 0;
    if (skips) {
      this.#taker = "skip";
      if (!lines.some((line) => TypedFile.isLastLine(line))) this.#queue.event("notice", { lines: [SKIPPING] });
    }
    this.#sort(lines);
  }

  #take(taker: TypedFile | "skip", line: string): void {
    if (!TypedFile.isLastLine(line)) {
      const help = taker === "skip" ? undefined : taker.add(line);
      if (help) this.#queue.event("notice", { lines: [help] });
      return;
    }
    this.#taker = undefined;
    const missed = this.#missed > 0 ? [`(${counted(this.#missed, "earlier message")} went by as you typed.)`] : [];
    this.#queue.event("notice", { lines: missed });
    for (const [kind, frame] of this.#putOff ?? []) this.#queue.event(kind, frame);
    [this.#putOff, this.#missed] = [undefined, 0];
    const outcome = taker === "skip" ? NOT_RUN : taker.end(line);
    if (typeof outcome === "string") this.#queue.event("notice", this.#session.prompted({ lines: [outcome] }));
    else this.#queue.admit([{ id: 0, save: outcome }], this.#clock.now());
  }
}
