/** One visit's work on files: which is open, and what is not yet saved. The editor is fetched when it is first needed. */
import type { Connection } from "../../../../shared/client/connection.ts";
import type { SavedFile, ServerMessage, TownEvent } from "../../../../shared/protocol.ts";
import { find } from "../dom.ts";
import { keep, recall } from "../tab-memory.ts";
import type { Bench } from "./bench.ts";
import { Draft, type Unsaved } from "./draft.ts";
import { gistOf } from "./gist.ts";

const RETRY_MS = 500;
const LOOK_AGAIN_MS = 400;
const SET_ASIDE = "Your last changes to a file are not saved. Sign in again in this tab to get them back.";
const NOT_LOADED = "The editor could not be fetched. Reload this page to try again. Your files are safe.";

/** The rest of the page. */
interface Town {
  /** False if the line was not taken. */
  enter(line: string): boolean;
  warn(sentence: string): void;
}

interface Work {
  readonly owner: string;
  readonly open: string | undefined;
  readonly drafts: readonly Unsaved[];
}

/** From before a reload, or from a visit that was ended from elsewhere. Only its owner's sign-in brings it back. */
let setAside = JSON.parse(recall("work") ?? "null") as Work | null;

export class Workshop {
  readonly #connection: Connection;
  readonly #town: Town;
  readonly #drafts = new Map<string, Draft>();
  #owner: string | undefined;
  #open: string | undefined;
  #lastOpen: string | undefined;
  #bench: Bench | undefined;
  #looking: number | undefined;

  constructor(connection: Connection, town: Town) {
    [this.#connection, this.#town] = [connection, town];
  }

  /** Whether closing the tab now would lose typing. */
  get isAtRisk(): boolean {
    return Boolean(setAside?.drafts.length) || this.#unsaved.some(({ trouble }) => trouble);
  }

  get unsavedNames(): string[] {
    return this.#unsaved.map(({ name }) => name);
  }

  /** Two weeks of days would push the town's talk out of the narrow log beside the editor. */
  forTheLog(event: TownEvent): readonly string[] {
    return this.#bench && event.kind === "result" ? gistOf(event) : event.lines;
  }

  hear(frame: ServerMessage): void {
    const { state, token } = this.#connection;
    if (token === undefined) keep("work", undefined);
    if (!state) return;
    if (this.#owner === undefined) this.#begin(state.name);
    this.#owner = state.name;
    if (frame.type === "event") return frame.kind === "result" ? void this.#showResult(frame) : undefined;
    this.#bench?.showReply(frame);
    if (frame.edit) void this.#show(frame.edit.name, true);
    else this.#lookAgain();
  }

  /** For the button in the sky, which is the way to one's files by taps. */
  async toggle(): Promise<void> {
    if (this.#bench) return this.#close();
    const names = (await this.#connection.complete("show ")).filter((word) => word.includes("."));
    const name = names.find((each) => each === this.#lastOpen) ?? names[0];
    if (name) return this.#show(name, true);
    const refusal = this.#command("edit farmhand.py");
    if (refusal) this.#town.warn(refusal);
  }

  async save(): Promise<void> {
    await Promise.all(this.#unsaved.map((draft) => draft.save()));
  }

  /** The account has gone from this tab unasked. */
  interrupt(): void {
    if (this.#owner === undefined) return;
    setAside = this.#unsaved.length > 0 ? this.#work(this.#owner) : null;
    for (const draft of this.#drafts.values()) draft.drop();
    this.#clear();
    if (setAside) this.#town.warn(SET_ASIDE);
  }

  /** Cleans the page at once. Resolves when the last typing has reached the town, or never can. */
  async leave(): Promise<void> {
    const drafts = this.#unsaved;
    setAside = null;
    this.#clear();
    for (const draft of drafts) {
      for (await draft.save(); draft.isOnItsWay;) await new Promise((wake) => setTimeout(wake, RETRY_MS));
    }
  }

  get #unsaved(): Draft[] {
    return [...this.#drafts.values()].filter(({ isSaved }) => !isSaved);
  }

  #work(owner: string): Work {
    return { owner, open: this.#open, drafts: this.#unsaved.map(({ unsaved }) => unsaved) };
  }

  #begin(owner: string): void {
    const work = setAside?.owner === owner ? setAside : undefined;
    [this.#owner, setAside] = [owner, null];
    for (const file of work?.drafts ?? []) void this.#draftOf(file).save();
    const name = work?.open ?? work?.drafts[0]?.name;
    if (name) void this.#show(name, false);
  }

  #clear(): void {
    this.#drafts.clear();
    this.#owner = undefined;
    this.#close();
    this.#lastOpen = undefined;
    keep("work", undefined);
  }

  #draftOf(file: SavedFile): Draft {
    const draft = this.#drafts.get(file.name) ?? new Draft(file, this.#connection, () => this.#changed());
    this.#drafts.set(file.name, draft);
    draft.catchUp(file);
    return draft;
  }

  #changed(): void {
    if (this.#owner === undefined) return;
    const work = this.#work(this.#owner);
    keep("work", work.open === undefined && work.drafts.length === 0 ? undefined : JSON.stringify(work));
    this.#bench?.showSaving(this.#unsaved);
  }

  /** A button must not answer a question, such as one for a password. */
  #command(line: string): string | undefined {
    const { question, phase } = this.#connection;
    if (phase !== "online") return "There is no connection. Try again when the town is back.";
    if (question?.ask) return `The town is waiting for an answer to: ${question.prompt}`;
    const stuck = this.#unsaved.find(({ trouble }) => trouble);
    if (stuck) return `${stuck.name} is not saved, so the town would run an older one.`;
    return this.#town.enter(line) ? undefined : "That was not sent. Try again in a moment.";
  }

  async #show(name: string, takesFocus: boolean): Promise<void> {
    const owner = this.#owner;
    this.#open = this.#lastOpen = name;
    this.#changed();
    const [loaded, reply] = await Promise.all([
      import("./bench.ts").catch(() => undefined),
      this.#connection.load(name),
    ]);
    if (this.#owner !== owner || this.#open !== name) return;
    if (!loaded) return this.#town.warn(NOT_LOADED);
    const known = this.#drafts.get(name);
    const isGone = reply?.code === "no_file" && known?.isSaved !== false;
    if (isGone) this.#drafts.delete(name);
    const draft = reply?.file ? this.#draftOf(reply.file) : this.#drafts.get(name);
    if (!draft && (isGone || !this.#bench)) return this.#close();
    this.#bench ??= new loaded.Bench({
      open: (other) => void this.#show(other, false),
      command: (line) => this.#command(line),
      lookAgain: () => this.#lookAgain(),
      close: () => this.#close(),
    });
    this.#open = this.#bench.show(draft, reply, takesFocus);
    find("show-code").setAttribute("aria-expanded", "true");
    this.#changed();
  }

  /** A command, a mark or a time away may have changed the open file, its stars or the list of files. */
  #lookAgain(): void {
    clearTimeout(this.#looking);
    this.#looking = setTimeout(() => {
      if (this.#bench && this.#open) void this.#show(this.#open, false);
    }, LOOK_AGAIN_MS);
  }

  async #showResult(result: TownEvent): Promise<void> {
    if (!this.#bench && result.file && result.days?.length) await this.#show(result.file, false);
    this.#bench?.showResult(result);
    if (result.submitted) this.#lookAgain();
  }

  #close(): void {
    this.#bench?.remove();
    this.#bench = this.#open = undefined;
    find("show-code").setAttribute("aria-expanded", "false");
    this.#changed();
  }
}
