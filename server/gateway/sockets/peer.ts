import type { Socket } from "node:net";
import { LIMITS } from "../../../shared/limits.ts";
import { CLOSE, type CloseCode } from "../../../shared/wire.ts";
import type { Clock } from "../../engine/clock.ts";
import { addressesOf, type Client } from "../client.ts";
import type { Guests } from "../guests.ts";
import { TEXT_FRAMING, type Framing } from "./framing.ts";

/** How long a client has to answer a close before its socket is destroyed. */
export const CLOSE_GRACE_MS = 3000;

/** No more than this is held back for one write, so that it is never taken for output that the client left unread. */
const CORKED_BYTES = 16 * 1024;

/** Junk that may be read at full speed, and the rate at which that allowance comes back. One frame counts as one. */
const JUNK = { burst: 5000, perMs: 2, bytesPerFrame: 256, restMs: 1000 };

/** The server's side of a connection: a session, or the relay to another server. */
export interface Listener {
  receive(frame: string): void;
  /** Called once, as soon as either side starts to close. Nothing is received after it. */
  closed(): void;
}

/** What is known of a client before it is taken on, here or by its world's owner. */
export interface Arrival {
  readonly socket: Socket;
  readonly framing: Framing;
  readonly isBot: boolean;
  /** Another of our servers passed it on. */
  readonly isProxied: boolean;
  readonly forwardedFor: string | undefined;
}

/** What all of a server's peers share. */
export interface PeerServices {
  readonly clock: Clock;
  readonly guests: Guests;
}

/** A client's WebSocket or telnet connection, with the limits that hold whatever it is used for. */
export abstract class Peer implements Client {
  readonly framing: Framing;
  /** The client sent the bot header. Nothing checks that it is one. */
  readonly isBot: boolean;
  listener: Listener | undefined;
  isOpen = true;
  protected readonly socket: Socket;
  protected readonly services: PeerServices;
  readonly #forwardedFor: string | undefined;
  #cutMs: number | undefined;
  #junk: { frames: number; atMs: number; isResting: boolean } | undefined;

  constructor({ socket, framing, isBot, forwardedFor }: Arrival, services: PeerServices) {
    this.socket = socket;
    this.framing = framing;
    this.isBot = isBot;
    this.#forwardedFor = forwardedFor;
    this.services = services;
  }

  /** False for a client such as wscat, which shows a password as it is typed. */
  get hidesSecrets(): boolean {
    return this.framing !== TEXT_FRAMING;
  }

  get addresses(): string[] {
    return addressesOf(this.socket, this.#forwardedFor);
  }

  /** A client that has signed in is never closed to make room for another. */
  signedIn(): void {
    this.services.guests.delete(this.socket);
  }

  send(frame: string): void {
    if (!this.isOpen) return;
    this.write(frame);
    if (this.socket.writableLength < CORKED_BYTES) return;
    this.uncork();
    this.checkUnread();
  }

  cork(): void {
    this.socket.cork();
  }

  uncork(): void {
    this.socket.uncork();
  }

  /**
   * Counts a frame that was refused or ignored. Even refusing costs time, so a socket full of them is read slowly.
   * Returns for how long reading stops.
   */
  wasted(bytes = 0): number {
    const { clock } = this.services;
    const nowMs = clock.now();
    const junk = (this.#junk ??= { frames: 0, atMs: nowMs, isResting: false });
    const before = Math.max(0, junk.frames - (nowMs - junk.atMs) * JUNK.perMs);
    junk.frames = Math.min(2 * JUNK.burst, before + 1 + Math.floor(bytes / JUNK.bytesPerFrame));
    junk.atMs = nowMs;
    if (junk.frames <= JUNK.burst || junk.isResting) return 0;
    junk.isResting = true;
    const resume = this.pause();
    clock.after(JUNK.restMs, () => {
      junk.isResting = false;
      resume();
    });
    return JUNK.restMs;
  }

  /** Sends `lines` as a goodbye, if there are any, and closes. */
  close(code: CloseCode, lines: readonly string[] = []): void {
    if (!this.isOpen) return;
    this.end();
    if (lines.length > 0) this.write(this.framing.event("goodbye", { lines }));
    this.hangUp(code);
  }

  /** Sets a deadline, and returns a function that cancels it. */
  closeAfter(ms: number, reason: string): () => void {
    return this.services.clock.after(ms, () => this.close(CLOSE.done, [`${reason} Connect again.`]));
  }

  /** Marks the connection as closing, whichever side began it, and tells the listener. */
  end(): void {
    if (!this.isOpen) return;
    const { listener } = this;
    this.isOpen = false;
    this.listener = undefined;
    this.#cutMs = this.services.clock.now() + CLOSE_GRACE_MS;
    listener?.closed();
  }

  /** Called every second. */
  beat(nowMs: number): void {
    if (nowMs >= (this.#cutMs ?? Infinity)) this.socket.destroy();
  }

  protected checkUnread(): void {
    if (this.socket.writableLength <= LIMITS.unreadBytes) return;
    if (this.isOpen) this.close(CLOSE.flooding, ["You left more than 1 MiB of output unread, which is the limit."]);
    else this.socket.destroy();
  }

  protected abstract write(frame: string): void;

  protected abstract hangUp(code: CloseCode): void;

  /** Stops reading, and returns a function that starts again. */
  protected abstract pause(): () => void;
}
