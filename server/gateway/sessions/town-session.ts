import { LIMITS } from "../../../shared/limits.ts";
import type { EventKind, RunResult, OpenedFile } from "../../../shared/protocol.ts";
import { Refusal } from "../../../shared/refusal.ts";
import type { CloseCode } from "../../../shared/wire.ts";
import { wrapMessage } from "../../../shared/wrap.ts";
import { howToType, listingOf } from "../../../shared/workshop/typed-file.ts";
import type { Action, ResultOf } from "../../world/core/inputs/actions.ts";
import { completions } from "../../world/core/line/complete.ts";
import type { Line } from "../../world/core/line/line.ts";
import { requireDay } from "../../world/core/line/run-line.ts";
import { INTERNAL_ERROR } from "../../world/core/run-turn.ts";
import { suggestedMoves, type View } from "../../world/core/view.ts";
import type { World } from "../../world/core/world.ts";
import type { Answer, Job, Session } from "../../engine/session.ts";
import type { RunningWorld } from "../running-world.ts";
import type { Conversation, Question } from "../sign-in/conversation.ts";
import { startDialog } from "../sign-in/dialogs.ts";
import { hashToken, randomToken } from "../sign-in/secrets.ts";
import { nameQuestion, resume } from "../sign-in/sign-in.ts";
import { isSecret, type Frame, type Incoming } from "../sockets/framing.ts";
import { LineQueue, type Handler } from "../sockets/line-queue.ts";
import type { Peer } from "../sockets/peer.ts";
import { FileCapture } from "./file-capture.ts";

const GREETING = ["This is Zuckerville. Type your name, or a new name to join the town."];
const TOO_SLOW = `Signing in is limited to ${LIMITS.signInMs / 60_000} minutes.`;

/** One connection to the town. A line either answers the open question, or goes to the engine as a command. */
export class TownSession implements Handler, Session, Conversation {
  readonly running: RunningWorld;
  readonly peer: Peer;
  player: number | undefined;
  readonly overhear: Session["overhear"];
  readonly #queue: LineQueue;
  /** Only for plain text, and only once it is needed. */
  #capture: FileCapture | undefined;
  #question: Question | undefined = nameQuestion(this);
  /** The player as last shown to them, and so as saved. Undefined until they have signed in. */
  #view: View | undefined;
  #sinceMs = 0;
  #cancelSignInTimer: (() => void) | undefined;

  constructor(peer: Peer, running: RunningWorld) {
    this.running = running;
    this.peer = peer;
    const { said } = peer.framing;
    this.overhear = said && ((talk) => peer.send(said(talk)));
    this.#queue = new LineQueue(peer, this, running.linesPerSecond, running.services.clock);
  }

  get storeWaitMs(): number | undefined {
    const { engine } = this.running;
    return engine.isAway ? engine.storeWaitMs : undefined;
  }

  get wantsState(): boolean {
    return this.peer.framing.hasIds;
  }

  open(): void {
    this.running.engine.attach(this);
    this.#cancelSignInTimer = this.peer.closeAfter(LIMITS.signInMs, TOO_SLOW);
    this.#queue.event("welcome", this.prompted({ lines: GREETING }));
  }

  intercept(frame: string): boolean {
    if (this.peer.framing.hasIds || !(this.#capture?.isBusy || /edit/i.test(frame))) return false;
    this.#madeCapture().receive(frame);
    return true;
  }

  handle(request: Incoming, sinceMs: number): void {
    this.#sinceMs = sinceMs;
    const question = this.#question;
    if ("line" in request) {
      if (question)
        this.#attempt(async () => {
          if (this.#view) requireDay(request.day, this.#view.day);
          return question.answer(request.line);
        });
      else this.#command(request);
    } else if ("complete" in request) {
      this.#aside({ lines: [], completions: [] }, (world, id) => ({
        completions: completions(world, id, request.complete),
      }));
    } else if ("moves" in request) {
      this.#aside({ lines: [], moves: [] }, (world, id) => ({ moves: suggestedMoves(world, id) }));
    } else if ("save" in request) {
      this.#onFile({ kind: "save", ...request.save });
    } else if ("load" in request) {
      this.#onFile({ kind: "load", name: request.load });
    } else if ("refusal" in request) {
      this.#refuse(request.refusal);
    } else if (this.#view) {
      this.#refuse(new Refusal("not_allowed", "You are signed in already."));
    } else {
      this.#attempt(() => resume(this, request.resume, request.rejoin ?? false));
    }
  }

  prompted({ lines, code, resume: token, completions: words, moves, verbatim, result }: Frame): Frame {
    const view = this.#view;
    const prompt = this.#question?.prompt ?? view?.prompt;
    return {
      lines: verbatim ? lines : this.#wrapped(lines),
      verbatim,
      code,
      prompt,
      ask: this.#question?.ask,
      view,
      resume: token,
      completions: words,
      moves,
      result,
    };
  }

  closed(): void {
    this.#cancelSignInTimer?.();
    this.running.engine.detach(this);
  }

  hear(kind: EventKind, lines: readonly string[], view: View | undefined, result?: RunResult): void {
    if (kind === "chatter" && this.#question) return;
    this.#view = view ?? this.#view;
    if (this.#capture?.isTaking) return this.#capture.putOff(kind, { lines: this.#wrapped(lines) });
    this.#queue.event(kind, view ? this.prompted({ lines, result }) : { lines: this.#wrapped(lines) });
  }

  close(code: CloseCode, lines: readonly string[]): void {
    this.peer.close(code, lines);
  }

  cork(): void {
    this.peer.cork();
  }

  uncork(): void {
    this.peer.uncork();
  }

  read<T>(look: (world: World) => T): Promise<T> {
    return this.running.engine.read(look, this.#sinceMs);
  }

  ask(question: Question, ...lines: string[]): void {
    const willShow = isSecret(question.ask) && !isSecret(this.#question?.ask) && !this.peer.hidesSecrets;
    this.#question = question;
    this.#queue.reply(
      this.prompted({
        lines: willShow
          ? [...lines, `Careful: the ${question.ask === "key" ? "key" : "password"} will show as you type it.`]
          : lines,
      }),
    );
  }

  say(lines: readonly string[]): void {
    this.#aside({ lines });
  }

  act(action: Action, reword?: (result: unknown) => readonly string[]): void {
    this.#submit(action, (answer) =>
      this.#conclude(reword && !answer.code ? { ...answer, lines: reword(answer.result) } : answer),
    );
  }

  actWithToken(action: (tokenHash: string | null) => Action, holds?: string): void {
    if (!this.peer.framing.hasIds) return this.act(action(null));
    const secret = holds ?? randomToken();
    this.#submit(action(hashToken(secret)), (answer) =>
      this.#conclude(answer, answer.code ? undefined : (holds ?? `${answer.actor}:${secret}`)),
    );
  }

  #submit(work: Job["work"], done: (answer: Answer) => void): void {
    if (this.peer.isOpen) this.running.engine.submit({ session: this, sinceMs: this.#sinceMs, work, done });
  }

  #command({ line, day }: Line): void {
    this.#submit({ kind: "line", line, day }, (answer) => {
      const { dialog, lines, asked = line, parts = 1, view } = answer;
      if (parts > 1) this.#queue.charge(parts - 1);
      if (!dialog) return this.#conclude(answer);
      this.#view = view;
      if (dialog.kind === "edit") return this.#edit(dialog.file, lines);
      // An earlier part of the line may have ended the day that it was sent for.
      const again = { line: asked, day: day === undefined ? undefined : view?.day };
      this.#attempt(() => startDialog(this, dialog, lines, again));
    });
  }

  #madeCapture(): FileCapture {
    return (this.#capture ??= new FileCapture(this.#queue, this, this.running.services.clock));
  }

  /** A JSON client brings its own editor. Any other is shown the file, and types a new one. */
  #edit(file: OpenedFile, lines: readonly string[]): void {
    if (this.peer.framing.hasIds) return this.#queue.reply({ ...this.prompted({ lines }), edit: file });
    this.#madeCapture().open(file);
    const shown = [...this.#wrapped(lines), ...listingOf(file), ...this.#wrapped(howToType(file))];
    this.#queue.reply({ lines: shown, prompt: "", verbatim: true });
  }

  /** An editor saves by itself at any moment, so this leaves an open question open. */
  #onFile(action: Action<"save" | "load">): void {
    if (!this.#view) return this.#refuse(new Refusal("not_allowed", "Sign in first. Files belong to a player."));
    this.#submit(action, ({ lines, code, view, result }) => {
      this.#view = view ?? this.#view;
      this.#queue.reply({ ...this.prompted({ lines, code }), ...(result as ResultOf<"save" | "load"> | undefined) });
    });
  }

  #wrapped(lines: readonly string[]): readonly string[] {
    const width = this.#view?.width;
    return width && !this.wantsState ? lines.flatMap((line) => wrapMessage(line, width)) : lines;
  }

  /** Answers with what the world said, which ends any question. */
  #conclude({ lines, code, view, isVerbatim }: Answer, token?: string): void {
    if (code !== "store_unavailable") {
      // Without a view, the player has either quit or failed to get in.
      this.#view = view;
      this.#question = !view && code ? nameQuestion(this) : undefined;
    }
    if (view && this.#cancelSignInTimer) {
      this.#cancelSignInTimer();
      this.#cancelSignInTimer = undefined;
      this.peer.signedIn();
    }
    this.#queue.reply(this.prompted({ lines, code, resume: token, verbatim: isVerbatim || undefined }));
  }

  /**
   * Answers without touching the open question, and with a fresh prompt once there is a player. `look` improves on
   * `frame` if the player can play now.
   */
  #aside(frame: Frame, look?: (world: World, id: number) => Partial<Frame>): void {
    if (!this.#view || this.running.engine.isAway) return this.#queue.reply(this.prompted(frame));
    let seen: Partial<Frame> | undefined;
    const work = (world: World) =>
      void (seen = this.#question || this.player === undefined ? undefined : look?.(world, this.player));
    this.#submit(work, ({ view }) => {
      this.#view = view ?? this.#view;
      this.#queue.reply(this.prompted({ ...frame, ...seen }));
    });
  }

  #refuse({ lines, code }: Refusal): void {
    this.#aside({ lines, code });
  }

  #attempt(step: () => Promise<void>): void {
    step().catch((error: unknown) => {
      if (!(error instanceof Refusal)) this.running.services.log.error({ err: error }, "A dialog failed.");
      this.#refuse(error instanceof Refusal ? error : INTERNAL_ERROR);
    });
  }
}
