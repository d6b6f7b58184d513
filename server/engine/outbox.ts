import type { Session } from "./session.ts";
import type { Services } from "./services.ts";

/** Enough to keep the sockets busy, and few enough that ticks and new lines are not kept waiting. */
const CHUNK = 128;
/** Replies go in larger chunks. The lines that they bring in make the next batch, and each batch has a fixed cost. */
const REPLY_CHUNK = 512;

export interface Letter {
  /** Absent for the answer to a read. */
  readonly session: Session | undefined;
  /** Somebody is waiting for it. */
  readonly isReply: boolean;
  send(): void;
}

/**
 * Sends what has been saved, a chunk at a time. Each connection gets its letters in order,
 * but a reply does not wait for a morning to reach ten thousand others.
 */
export class Outbox {
  readonly #services: Services;
  /** What goes next. A reply joins at once, behind the events that its own connection was owed. */
  readonly #queue: Letter[] = [];
  /** Events that have not joined the queue yet. */
  readonly #events = new Map<Session | undefined, Letter[]>();
  #size = 0;
  #scheduled = false;

  constructor(services: Services) {
    this.#services = services;
  }

  get size(): number {
    return this.#size;
  }

  add(letters: readonly Letter[]): void {
    this.#size += letters.length;
    for (const letter of letters) {
      const owed = this.#events.get(letter.session);
      if (letter.isReply) {
        if (owed) this.#queueEvents(letter.session);
        this.#queue.push(letter);
      } else if (owed) {
        owed.push(letter);
      } else {
        this.#events.set(letter.session, [letter]);
      }
    }
    // Not at once: the next batch goes to the store first, so that it is saved while these are sent.
    this.#schedule();
  }

  flush(): void {
    this.#send(Infinity, Infinity);
  }

  #schedule(): void {
    if (this.#scheduled || this.#size === 0) return;
    this.#scheduled = true;
    this.#services.clock.soon(() => {
      this.#scheduled = false;
      this.#send(CHUNK, REPLY_CHUNK);
      this.#schedule();
    });
  }

  /** Some events join the queue each time, however many replies there are, so that they are never starved. */
  #send(events: number, most: number): void {
    const untilLength = Math.max(events, this.#queue.length + events / 4);
    for (const session of this.#events.keys()) {
      if (this.#queue.length >= untilLength) break;
      this.#queueEvents(session);
    }
    const letters = this.#queue.splice(0, most);
    letters.forEach((letter, i) => {
      const { session } = letter;
      const [follows, leads] = [i > 0 && letters[i - 1]?.session === session, letters[i + 1]?.session === session];
      if (leads && !follows) session?.cork?.();
      this.#post(letter);
      if (follows && !leads) session?.uncork?.();
    });
  }

  #queueEvents(session: Session | undefined): void {
    for (const event of this.#events.get(session) ?? []) this.#queue.push(event);
    this.#events.delete(session);
  }

  #post(letter: Letter): void {
    this.#size--;
    try {
      letter.send();
    } catch (error) {
      this.#services.log.error({ err: error }, "A message could not be sent. The others go on.");
    }
  }
}
