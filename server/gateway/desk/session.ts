/** One open desk. It is sent nothing until it has given the key, and then whatever changes, once that is saved. */
import { z } from "zod";
import type { DeskAnswer, DeskMessage, DeskRequest, Watched } from "../../../shared/desk.ts";
import { LIMITS } from "../../../shared/limits.ts";
import { tooLong } from "../../../shared/line-length.ts";
import { Refusal } from "../../../shared/refusal.ts";
import type { CloseCode } from "../../../shared/wire.ts";
import { every } from "../../engine/clock.ts";
import type { Session } from "../../engine/session.ts";
import { query } from "../../world/core/inputs/dispatch.ts";
import { INTERNAL_ERROR } from "../../world/core/run-turn.ts";
import { lanHost } from "../addresses.ts";
import { checkTeacherKey, type RunningWorld } from "../running-world.ts";
import { handingOver } from "../sign-in/passwords.ts";
import { slipPassword } from "../sign-in/secrets.ts";
import type { Listener, Peer } from "../sockets/peer.ts";
import { SentSoFar } from "./sent-so-far.ts";
import { answerLook, lookSchema } from "./work.ts";

const REFRESH_MS = 1000;
const MOST_WAITING = 20;
const TOO_SLOW = `A desk waits ${LIMITS.signInMs / 60_000} minutes for its key.`;

const requestSchema: z.ZodType<DeskRequest> = z.union([
  z.object({ key: z.string() }),
  z.object({ id: z.int(), line: z.string(), confirmed: z.string().optional() }),
  z.object({ id: z.int(), look: lookSchema }),
  z.object({ watch: z.union([z.int().positive(), z.enum(["latest", "all"])]) }),
]);

function requestOf(frame: string): DeskRequest | undefined {
  try {
    return requestSchema.parse(JSON.parse(frame));
  } catch {
    return undefined;
  }
}

async function play(
  running: RunningWorld,
  line: string,
  confirmed: string | undefined,
): Promise<Pick<DeskAnswer, "ok" | "lines" | "confirm">> {
  const overlong = tooLong(line);
  if (overlong) throw overlong;
  const { engine } = running;
  const { lines, dialog } = await engine.actAsDesk({ kind: "deskLine", line, confirmed });
  if (dialog?.kind === "reload") return { ok: true, lines: await running.reload() };
  if (dialog?.kind !== "issuePassword")
    return { ok: true, lines, confirm: dialog?.kind === "confirm" ? dialog.about : undefined };
  const { password, hash } = slipPassword();
  const { result } = await engine.actAsDesk({ kind: "issuePassword", player: dialog.player, passwordHash: hash });
  return { ok: true, lines: handingOver(result, password) };
}

export class DeskSession implements Session, Listener {
  player: undefined;
  readonly #peer: Peer;
  readonly #running: RunningWorld;
  readonly #lanHost: string | null;
  readonly #sent = new SentSoFar();
  #hasKey = false;
  #watched: Watched = "latest";
  /** Requests and refreshes that have yet to be answered. */
  #waiting = 0;
  /** Those of them that are looks. One may wait long for a worker, and must not hold up the refreshes. */
  #looking = 0;
  /** The deadline for the key, and after that the refreshing. */
  #stopTimer: (() => void) | undefined;

  constructor(peer: Peer, running: RunningWorld) {
    this.#peer = peer;
    this.#running = running;
    this.#lanHost = lanHost(running.listeningHost);
  }

  open(): void {
    this.#peer.listener = this;
    this.#running.engine.attach(this);
    this.#stopTimer = this.#peer.closeAfter(LIMITS.signInMs, TOO_SLOW);
  }

  receive(frame: string): void {
    const request = this.#waiting < (this.#hasKey ? MOST_WAITING : 1) ? requestOf(frame) : undefined;
    if (!request || "key" in request === this.#hasKey) return void this.#peer.wasted(frame.length);
    if ("look" in request) {
      const looking = answerLook(this.#running, request.look).then((found) => ({ ok: true, lines: [], found }));
      this.#looking++;
      return this.#start(() => this.#answer(request.id, looking).finally(() => this.#looking--));
    }
    this.#start(async () => {
      if ("key" in request) await this.#unlock(request.key);
      else if ("watch" in request) this.#watched = request.watch;
      else await this.#answer(request.id, play(this.#running, request.line, request.confirmed));
      if (this.#hasKey) await this.#refresh();
    });
  }

  hear(): void {}

  close(code: CloseCode, lines: readonly string[]): void {
    this.#peer.close(code, lines);
  }

  closed(): void {
    this.#stopTimer?.();
    this.#running.engine.detach(this);
  }

  #start(work: () => Promise<void>): void {
    this.#waiting++;
    work()
      // A refusal here is a refresh while the store is away. The desk keeps what it last showed.
      .catch((error: unknown) => void this.#refusalOf(error))
      .finally(() => this.#waiting--);
  }

  #refusalOf(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    this.#running.services.log.error({ err: error }, "The desk failed.");
    return INTERNAL_ERROR;
  }

  async #unlock(key: string): Promise<void> {
    const who = { world: this.#running.name, name: "/desk", client: this.#peer };
    try {
      await checkTeacherKey(this.#running, key, who, "That is not the teacher key.");
    } catch (error) {
      const { lines, code } = this.#refusalOf(error);
      return this.#send({ type: "locked", lines, wrong: code === "wrong_key" });
    }
    if (!this.#peer.isOpen) return;
    this.#hasKey = true;
    this.#peer.signedIn();
    this.#stopTimer?.();
    this.#stopTimer = every(this.#running.services.clock, REFRESH_MS, () => {
      if (this.#waiting === this.#looking) this.#start(() => this.#refresh());
    });
  }

  async #answer(id: number, work: Promise<Omit<DeskAnswer, "type" | "id">>): Promise<void> {
    const answer = await work.catch((error: unknown) => ({ ok: false, lines: this.#refusalOf(error).lines }));
    this.#send({ type: "answer", id, ...answer });
  }

  /** It is sent even when nothing has changed, since that is how the page knows that its link is alive. */
  async #refresh(): Promise<void> {
    const { engine, name, services } = this.#running;
    const { desk, students } = await engine.read((world) =>
      query(world, "desk", name, this.#watched, services.clock.now()),
    );
    this.#send({ type: "desk", ...this.#sent.changes(desk, students), lanHost: this.#lanHost });
  }

  #send(message: DeskMessage): void {
    this.#peer.send(JSON.stringify(message));
  }
}
