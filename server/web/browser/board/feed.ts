/** The board's link to its town. It offers what it has, the desk's key or the last code, whenever that is needed. */
import type { Board, BoardMessage } from "../../../../shared/board.ts";
import { LastingSocket } from "../lasting-socket.ts";

interface FeedListener {
  board(board: Board, lanHost: string | null): void;
  locked(reason: string): void;
  lost(reason: string): void;
}

export class Feed {
  readonly #listener: FeedListener;
  readonly #socket = new LastingSocket<BoardMessage>({
    opened: () => (this.#wasOffered = false),
    received: (message) => this.#receive(message),
    lost: (reason) => this.#listener.lost(reason),
  });
  #secret: string | undefined;
  #wasOffered = false;
  #isDesksKey = false;
  /** The server is keeping back the board, or its join code. */
  #needsSecret = false;

  constructor(secret: string | undefined, listener: FeedListener) {
    this.#secret = secret;
    this.#listener = listener;
  }

  unlock(secret: string): void {
    this.#secret = secret;
    this.#wasOffered = true;
    this.#socket.send(secret);
  }

  /** The teacher key, for now or for when somebody changes the join code. */
  keepKey(key: string): void {
    const isChecking = this.#wasOffered && this.#secret !== undefined;
    [this.#secret, this.#wasOffered, this.#isDesksKey] = [key, false, true];
    if (this.#needsSecret && !isChecking) this.unlock(key);
  }

  #receive(message: BoardMessage): void {
    const unoffered = this.#wasOffered ? undefined : this.#secret;
    if (message.type === "board") {
      const { running, ticksLeft, tickMs } = message.board.clock;
      if (running) this.#socket.expectWithin(ticksLeft * tickMs);
      this.#needsSecret = message.board.signUps === "with a new code";
      if (this.#needsSecret && this.#isDesksKey && unoffered !== undefined) this.unlock(unoffered);
      this.#listener.board(message.board, message.lanHost);
    } else if (message.type === "locked") {
      this.#needsSecret = true;
      if (unoffered !== undefined) return this.unlock(unoffered);
      this.#secret = undefined;
      this.#listener.locked(message.lines.join(" "));
    }
  }
}
