import { Refusal } from "../../shared/refusal.ts";
import { counted } from "../../shared/text.ts";
import type { CloseCode } from "../../shared/wire.ts";
import type { Action, ActionKind, ResultOf } from "../world/core/inputs/actions.ts";
import { apply } from "../world/core/inputs/apply.ts";
import { DESK } from "../world/core/reader.ts";
import { runTurn } from "../world/core/run-turn.ts";
import { nightIsDue } from "../world/core/time.ts";
import type { World } from "../world/core/world.ts";
import { keepDoingChores } from "./chores.ts";
import { every } from "./clock.ts";
import type { Answer, Job, Session } from "./session.ts";
import { Outbox } from "./outbox.ts";
import type { Saver } from "./saver.ts";
import { SignedIn } from "./signed-in.ts";
import type { Services } from "./services.ts";
import { TaskRunner } from "./tasks/task-runner.ts";
import { Ticker } from "./ticker.ts";

const PULSE_MS = 250;
/** With this many unsent, play waits: a crowd that talks faster than it can be told must not fill the memory. */
const MOST_LETTERS = 50_000;
/**
 * Within these bounds a batch takes half of the town's lines, so that one half is answered while the other is saved.
 * After a stall, the lines that have waited longest are then answered without waiting for all the rest to be played.
 */
const BATCH_JOBS = { least: 8, most: 512 };
/** Jobs are played for the next batch while a save is this young. Past that the store may be away, so they wait. */
const PLAY_AHEAD_MS = 5;
/** How many of a crowd are addressed at a time: enough to keep the outbox busy, and a few even if it is. */
const CROWD_SLICE = { players: 256, whileBusy: 32, gapMs: 10 };

export const storeAway = (waitMs: number) =>
  new Refusal(
    "store_unavailable",
    `The town has been unable to save for ${counted(waitMs / 1000, "second")}, so that line was not run. Try it again in a moment.`,
  );

const CLOSED = new Refusal("store_unavailable", "This town has just left this server. Look before you try again.");

interface Request {
  /** For a read, while the store cannot be written. */
  readonly answerFrom?: (saved: World) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Runs one world: the only writer. It takes the waiting jobs, plays them, saves their changes as one batch,
 * and only then lets anybody hear. Jobs that come during a slow save wait unplayed, so they can still be refused.
 */
export class Engine {
  readonly #world: World;
  readonly #saver: Saver;
  readonly #services: Services;
  readonly #onLost: () => void;
  readonly #sessions = new Set<Session>();
  readonly #signedIn: SignedIn;
  readonly #outbox: Outbox;
  readonly #ticker: Ticker;
  readonly #tasks: TaskRunner;
  readonly #stopPulse: () => void;
  readonly #stopChores: () => void;
  /** Reads and the desk's actions have no connection whose closing would tell them that no answer is coming. */
  readonly #requests = new Set<Request>();
  #jobs: Job[] = [];
  /** The batches that the store has yet to confirm, oldest first: two at most. */
  readonly #inFlight: { readonly letters: number; readonly playAheadUntilMs: number }[] = [];
  /** Settles when all of them are saved and their replies are on their way. */
  #lastSave: Promise<void> | undefined;
  #finished: Promise<boolean> | undefined;
  #playedForBatch = 0;
  #awake = false;
  #stopped = false;
  #saidAway = false;

  /** `onLost` is called if another server turns out to own the world. */
  constructor(world: World, saver: Saver, services: Services, onLost: () => void) {
    this.#world = world;
    this.#saver = saver;
    this.#services = services;
    this.#onLost = onLost;
    this.#signedIn = new SignedIn(world);
    this.#outbox = new Outbox(services);
    this.#ticker = new Ticker(services, () => this.#wake());
    // No line is waiting on a task's end, so it may wait out a store that is away.
    const report = (work: Action) =>
      new Promise<void>((done) => this.submit({ sinceMs: Infinity, work, done: () => done() }));
    this.#tasks = new TaskRunner(world, services, report);
    this.#startTasks();
    this.#stopPulse = every(services.clock, PULSE_MS, () => this.#pulse());
    this.#stopChores = keepDoingChores(world, services.clock, () => this.#outbox.size > 0 || this.#signedIn.owesAny);
  }

  get isAway(): boolean {
    return this.#saver.isAway;
  }

  /** How long a line waits for a store that is away. After a lease's length, another server may have the world. */
  get storeWaitMs(): number {
    return this.#saver.leaseMs;
  }

  get isStopped(): boolean {
    return this.#stopped;
  }

  get players(): number {
    return this.#world.presence.size;
  }

  get isUnused(): boolean {
    return this.#sessions.size === 0 && this.#requests.size === 0;
  }

  get #unsent(): number {
    return this.#inFlight.reduce((sum, { letters }) => sum + letters, this.#outbox.size + this.#signedIn.size);
  }

  get #jobsToFill(): number {
    return Math.min(BATCH_JOBS.most, Math.max(BATCH_JOBS.least, this.#sessions.size / 2)) - this.#playedForBatch;
  }

  attach(session: Session): void {
    this.#sessions.add(session);
  }

  /** Signs the session's player out, after whatever it had already submitted. */
  detach(session: Session): void {
    if (!this.#sessions.delete(session)) return;
    // With nobody signed in, the job may expire. Otherwise they would pile up while the store is away.
    const sinceMs = session.player === undefined ? this.#services.clock.now() : Infinity;
    this.submit({ session, sinceMs, work: { kind: "signOut" } });
  }

  submit(job: Job): void {
    if (this.#stopped) return;
    this.#jobs.push(job);
    this.#wake();
  }

  /** Looks at the world, and resolves once all that was seen is saved. Rejects with a `Refusal`. */
  read<T>(look: (world: World) => T, sinceMs = this.#services.clock.now()): Promise<T> {
    return new Promise((resolve, reject) => {
      const request = { answerFrom: (saved: World) => resolve(look(saved)), reject };
      this.#request({ sinceMs, work: look, done: ({ result }) => resolve(result as T) }, request);
    });
  }

  /** Changes the world between two turns, and resolves once that is saved. Rejects with a `Refusal`. */
  change(work: (world: World) => void): Promise<unknown> {
    return new Promise((done, reject) =>
      this.#request({ sinceMs: this.#services.clock.now(), work, done }, { reject }),
    );
  }

  /** Resolves once the action is saved. Rejects with a `Refusal`. */
  actAsDesk<Kind extends ActionKind>(
    action: Action<Kind>,
    sinceMs = this.#services.clock.now(),
  ): Promise<Answer & { readonly result: ResultOf<Kind> }> {
    return new Promise((resolve, reject) => {
      const done = (answer: Answer) => resolve({ ...answer, result: answer.result as ResultOf<Kind> });
      this.#request({ sinceMs, actor: DESK, work: action as Action, done }, { reject });
    });
  }

  /** Takes no more jobs. Resolves true once those already played are saved and answered, or false if the world is lost. */
  finish(): Promise<boolean> {
    this.#halt();
    return (this.#finished ??= this.#finish());
  }

  /** Ends every connection. A batch still in flight is never answered, as its outcome is unknown. */
  close(code: CloseCode, reason: string): void {
    this.#halt();
    this.#saver.abandon();
    this.#outbox.flush();
    for (const session of this.#sessions) session.close(code, [reason]);
    this.#sessions.clear();
    for (const { reject } of this.#requests) reject(CLOSED);
    this.#requests.clear();
  }

  #request(job: Job, request: Request): void {
    if (this.#stopped) return request.reject(CLOSED);
    this.#requests.add(request);
    const done = (answer: Answer) => {
      this.#requests.delete(request);
      if (answer.code) request.reject(new Refusal(answer.code, ...answer.lines));
      else job.done?.(answer);
    };
    this.submit({ ...job, done });
  }

  async #finish(): Promise<boolean> {
    await this.#lastSave;
    // The store may have lost data since the last batch, and this copy is about to go.
    if (!(await this.#saver.confirm())) return false;
    this.#signedIn.catchUpSome(Infinity);
    this.#outbox.add(this.#signedIn.takeLetters());
    return true;
  }

  #halt(): void {
    this.#stopped = true;
    this.#stopPulse();
    this.#stopChores();
    this.#tasks.stop();
    this.#ticker.setPace(0);
    this.#jobs = [];
  }

  #wake(): void {
    if (this.#awake) return;
    this.#awake = true;
    // Waiting for the other sockets' lines first makes one batch of them all.
    this.#services.clock.soon(() => {
      this.#awake = false;
      this.#play();
    });
  }

  #play(): void {
    if (this.#stopped) return;
    const [first, second] = this.#inFlight;
    if (!first) {
      const room = MOST_LETTERS - this.#unsent;
      if (room > 0) {
        this.#playTick();
        // The tick takes none of the jobs' room, or a fast clock could starve them.
        this.#playJobs(this.#unsent + room);
      }
      this.#lastSave = this.#save();
    } else if (!second && this.#services.clock.now() < first.playAheadUntilMs) {
      this.#playJobs(MOST_LETTERS);
      // A full batch follows at once, so that the store never waits for us. A tick and a crowd need it to themselves.
      if (this.#jobsToFill <= 0 && !this.#ticker.isDue && !this.#signedIn.owesAny) this.#lastSave = this.#save();
    }
  }

  /** Saves what has been played, and then lets it be heard. */
  async #save(): Promise<void> {
    this.#ticker.setPace(this.#world.isRunning ? this.#world.tickMs : 0);
    this.#playedForBatch = 0;
    const saving = this.#saver.save();
    const stopAddressing = this.#signedIn.owesAny ? this.#keepAddressing() : undefined;
    const letters = this.#signedIn.takeLetters();
    // What is addressed during the save must show nothing later than the save holds.
    const playAheadUntilMs = stopAddressing ? 0 : this.#services.clock.now() + PLAY_AHEAD_MS;
    this.#inFlight.push({ letters: letters.length, playAheadUntilMs });
    this.#logFaults();
    this.#startTasks();
    if (this.#jobs.length > 0) this.#wake();
    const saved = await saving;
    stopAddressing?.();
    if (!saved) return this.#stopped ? undefined : this.#onLost();
    this.#inFlight.shift();
    if (this.#saidAway && !this.#saver.isAway) this.#sayAway(false);
    this.#outbox.add(stopAddressing ? letters.concat(this.#signedIn.takeLetters()) : letters);
    if (this.#signedIn.hasLetters) this.#play();
    else if (this.#jobs.length > 0 || this.#ticker.isDue || this.#signedIn.owesAny) this.#wake();
  }

  /** Addresses a crowd's messages while the store works. They show what it is saving, so they wait for it too. */
  #keepAddressing(): () => void {
    const { players, whileBusy, gapMs } = CROWD_SLICE;
    const addressSome = () => this.#signedIn.catchUpSome(this.#outbox.size < players ? players : whileBusy);
    addressSome();
    return every(this.#services.clock, gapMs, addressSome);
  }

  #playTick(): void {
    if (!this.#ticker.take()) return;
    const { clock } = this.#services;
    const tick = { actor: undefined, nowMs: clock.now(), epochMs: clock.epochMs(), action: { kind: "tick" } } as const;
    this.#signedIn.follow(undefined, apply(this.#world, tick));
  }

  #playJobs(mostUnsent: number): void {
    const { clock, metrics } = this.#services;
    const [nowMs, nowEpochMs] = [clock.now(), clock.epochMs()];
    let [played, commands] = [0, 0];
    const most = this.#jobsToFill;
    for (const { session, actor = session?.player, work, done, sinceMs } of this.#jobs) {
      if (played >= most || this.#unsent >= mostUnsent) break;
      played++;
      if (session && this.#signedIn.isRetired(session)) continue;
      if (session?.player !== undefined) this.#signedIn.catchUp(session.player);
      const isQuery = typeof work === "function";
      // A line that waited for the store is no later for that.
      const epochMs = nowEpochMs - Math.max(0, nowMs - sinceMs);
      if (isQuery) this.#world.setEpoch(epochMs);
      const outcome = isQuery
        ? runTurn(this.#world, nowMs, actor, () => work(this.#world))
        : apply(this.#world, { actor, nowMs, epochMs, action: work });
      const isCommand = session && done && !isQuery;
      if (isCommand) commands += outcome.parts ?? 1;
      this.#signedIn.answer(session, outcome, isCommand && metrics.timesNext() ? this.#timed(done, sinceMs) : done);
      this.#signedIn.follow(session, outcome);
    }
    this.#jobs = this.#jobs.slice(played);
    this.#playedForBatch += played;
    metrics.commands.inc(commands);
  }

  #timed(done: (answer: Answer) => void, sinceMs: number): (answer: Answer) => void {
    const { clock, metrics } = this.#services;
    return (answer) => {
      done(answer);
      metrics.replySeconds.observe((clock.now() - sinceMs) / 1000);
    };
  }

  #startTasks(): void {
    for (const task of this.#world.takeTasks()) this.#tasks.add(task);
  }

  #logFaults(): void {
    for (const { module, error } of this.#world.takeFaults()) {
      this.#services.log.error({ err: error, module }, "A turn failed, and changed nothing.");
    }
  }

  /** The work that no line or tick prompts: renewing the lease, noticing idlers and a store that is away. */
  #pulse(): void {
    const nowMs = this.#services.clock.now();
    if (this.#saver.isAway) {
      if (!this.#saidAway) this.#sayAway(true);
      void this.#readFromStore();
      this.#refuseJobsFrom(nowMs - this.storeWaitMs);
    } else if (nightIsDue(this.#world, nowMs)) {
      this.submit({ sinceMs: nowMs, work: { kind: "checkNight" } });
    } else if (this.#saver.renewalIsDue) {
      this.#wake();
    }
  }

  /** A store that cannot be written can often be read, so grades and the desk need not wait for it. */
  async #readFromStore(): Promise<void> {
    const reads = [...this.#requests].filter(({ answerFrom }) => answerFrom);
    const saved = reads.length > 0 && (await this.#saver.savedWorld());
    if (!saved) return;
    saved.setEpoch(this.#services.clock.epochMs());
    for (const read of reads.filter((each) => this.#requests.delete(each))) {
      try {
        read.answerFrom?.(saved);
      } catch (error) {
        read.reject(error);
      }
    }
  }

  /** The refusal has no view, since the world now holds changes that nobody may hear of yet. */
  #refuseJobsFrom(cutoffMs: number): void {
    // A closed connection's sign-in may have been played since its sign-out was queued.
    const mustSignOut = ({ session, work }: Job) =>
      session?.player !== undefined && typeof work !== "function" && work.kind === "signOut";
    const isLate = (job: Job) => job.sinceMs <= cutoffMs && !mustSignOut(job);
    const late = this.#jobs.filter(isLate);
    this.#jobs = this.#jobs.filter((job) => !isLate(job));
    const { lines, code } = storeAway(this.storeWaitMs);
    this.#outbox.add(
      late.map(({ session, done }) => ({ session, isReply: true, send: () => done?.({ lines, code }) })),
    );
  }

  #sayAway(away: boolean): void {
    this.#saidAway = away;
    if (!away) this.#services.log.info("The store is back.");
    const lines = away
      ? ["The town cannot save just now, so its clock has stopped. Stay here: nothing that was answered is lost."]
      : ["The town can save again, and play goes on."];
    this.#outbox.add(
      [...this.#sessions].map((session) => ({
        session,
        isReply: false,
        send: () => session.hear("notice", lines, undefined),
      })),
    );
  }
}
