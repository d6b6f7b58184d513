/** Keeps projector pages up to date. A board is read through the engine, so it shows only what is saved. */
import type { Board, BoardMessage } from "../../../shared/board.ts";
import { LIMITS } from "../../../shared/limits.ts";
import { Refusal } from "../../../shared/refusal.ts";
import type { CloseCode } from "../../../shared/wire.ts";
import { every } from "../../engine/clock.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Session } from "../../engine/session.ts";
import { lanHost } from "../addresses.ts";
import type { Peer, Listener } from "../sockets/peer.ts";
import { queryWorld, type RunningWorld } from "../running-world.ts";
import { codeMatches } from "../sign-in/code-guard.ts";

const REFRESH_MS = 500;
const ASK = "This town has a join code. To see its board, type the code or the teacher key.";
const TOO_SLOW = `A board waits ${LIMITS.signInMs / 60_000} minutes for its code.`;

/** One reading of the board, shared by all its viewers. */
class Feed {
  static readonly #byEngine = new WeakMap<Engine, Feed>();
  readonly #viewers = new Set<BoardViewer>();
  readonly #running: RunningWorld;
  readonly #stop: () => void;
  #latest: Board | undefined;
  #reading = false;

  static of(running: RunningWorld): Feed {
    const feed = Feed.#byEngine.get(running.engine) ?? new Feed(running);
    Feed.#byEngine.set(running.engine, feed);
    return feed;
  }

  private constructor(running: RunningWorld) {
    this.#running = running;
    this.#stop = every(running.services.clock, REFRESH_MS, () => void this.#refresh());
    void this.#refresh();
  }

  add(viewer: BoardViewer): void {
    this.#viewers.add(viewer);
    if (this.#latest) viewer.show(this.#latest);
  }

  remove(viewer: BoardViewer): void {
    this.#viewers.delete(viewer);
    if (this.#viewers.size > 0) return;
    this.#stop();
    Feed.#byEngine.delete(this.#running.engine);
  }

  async #refresh(): Promise<void> {
    if (this.#reading) return;
    this.#reading = true;
    // While the store is away, the board keeps what it last showed.
    const board = await queryWorld(this.#running, "board", this.#running.name).catch(() => undefined);
    this.#reading = false;
    if (!board || JSON.stringify(board) === JSON.stringify(this.#latest)) return;
    this.#latest = board;
    for (const viewer of this.#viewers) viewer.show(board);
  }
}

export class BoardViewer implements Session, Listener {
  player: undefined;
  readonly #peer: Peer;
  readonly #running: RunningWorld;
  readonly #feed: Feed;
  readonly #lanHost: string | null;
  #board: Board | undefined;
  /** The code that this viewer gave. If it leaked and a teacher changes it, the new one must not leak the same way. */
  #code = "";
  #hasKey = false;
  #wasLetIn = false;
  #wasAsked = false;
  #checking = false;
  #cancelDeadline: (() => void) | undefined;

  constructor(peer: Peer, running: RunningWorld) {
    this.#peer = peer;
    this.#running = running;
    this.#feed = Feed.of(running);
    this.#lanHost = lanHost(running.listeningHost);
  }

  open(): void {
    this.#peer.listener = this;
    this.#running.engine.attach(this);
    this.#feed.add(this);
  }

  show(board: Board): void {
    this.#board = board;
    if (this.#mayKnowCode) {
      this.#wasLetIn = true;
      this.#cancelDeadline?.();
      this.#send({ type: "board", board, lanHost: this.#lanHost });
    } else if (this.#wasLetIn) {
      const signUps = board.signUps === "closed" ? "closed" : "with a new code";
      this.#send({ type: "board", board: { ...board, joinCode: null, signUps }, lanHost: this.#lanHost });
    } else if (!this.#wasAsked) {
      this.#wasAsked = true;
      this.#send({ type: "locked", lines: [ASK] });
      if (this.#peer.isOpen) this.#cancelDeadline = this.#peer.closeAfter(LIMITS.signInMs, TOO_SLOW);
    }
  }

  get #mayKnowCode(): boolean {
    return this.#hasKey || codeMatches(this.#board?.joinCode ?? null, this.#code);
  }

  receive(typed: string): void {
    if (this.#checking || this.#mayKnowCode) return void this.#peer.wasted(typed.length);
    this.#checking = true;
    this.#unlock(typed.trim())
      .catch((error: unknown) => this.#send({ type: "locked", lines: error instanceof Refusal ? error.lines : [ASK] }))
      .finally(() => (this.#checking = false));
  }

  hear(): void {}

  close(code: CloseCode, lines: readonly string[]): void {
    this.#peer.close(code, lines);
  }

  closed(): void {
    this.#cancelDeadline?.();
    this.#feed.remove(this);
    this.#running.engine.detach(this);
  }

  async #unlock(typed: string): Promise<void> {
    const { engine, hasher, throttle, codeGuard, name } = this.#running;
    const { joinCode, teacherKey } = await engine.read((world) => world.meta);
    const who = { world: name, name: "/board", client: this.#peer };
    const check = async () =>
      (await codeGuard.matches(joinCode, typed, this.#peer)) ||
      (this.#hasKey = teacherKey !== null && (await hasher.matches(typed, teacherKey.hash, who)));
    const wrong = "That is neither the join code nor the teacher key.";
    await throttle.attempt(who, check, "wrong_code", wrong);
    if (this.#hasKey) this.#peer.signedIn();
    else this.#code = typed;
    if (this.#board) this.show(this.#board);
  }

  #send(message: BoardMessage): void {
    this.#peer.send(JSON.stringify(message));
  }
}
