/** A file as it is being typed. It saves itself, and knows whether the town has all of it. */
import { TEMPORARY_REFUSALS, type Connection } from "../../../../shared/client/connection.ts";
import type { ProgramFault, SavedFile } from "../../../../shared/protocol.ts";
import { reasonOf } from "../../../../shared/text.ts";
import { requireFileFits } from "../../../../shared/workshop/files.ts";
import { merged } from "./merge.ts";

/** Saves count towards the rate limit. */
const SAVE_EVERY_MS = 1000;

/** What is kept of a draft across a reload. */
export interface Unsaved extends SavedFile {
  readonly unanswered: string | null;
}

/** Why the text is not saved. Only "waiting" passes by itself. */
interface Trouble {
  readonly kind: "waiting" | "refused" | "conflict";
  readonly sentence: string;
}

export class Draft {
  readonly name: string;
  text: string;
  trouble: Trouble | undefined;
  /** What the town found wrong with the text that it last saved. */
  faults: readonly ProgramFault[] = [];

  readonly #connection: Connection;
  readonly #changed: () => void;
  #version: number;
  #savedText: string | undefined;
  /** The town may have taken this. It goes again before newer text, which would otherwise conflict with it. */
  #unanswered: string | undefined;
  #saving: Promise<void> | undefined;
  #timer: number | undefined;
  #isDropped = false;

  constructor(file: SavedFile | Unsaved, connection: Connection, changed: () => void) {
    [this.name, this.text, this.#version] = [file.name, file.text, file.version];
    [this.#connection, this.#changed] = [connection, changed];
    if ("unanswered" in file) this.#unanswered = file.unanswered ?? undefined;
    else this.#savedText = file.text;
  }

  get isSaved(): boolean {
    return this.text === this.#savedText && this.#unanswered === undefined;
  }

  /** Whether waiting is enough to get it saved. */
  get isOnItsWay(): boolean {
    const isStuck = this.#isDropped || this.#connection.phase === "closed";
    return !this.isSaved && !isStuck && (this.trouble?.kind ?? "waiting") === "waiting";
  }

  get unsaved(): Unsaved {
    return { name: this.name, text: this.text, version: this.#version, unanswered: this.#unanswered ?? null };
  }

  type(text: string): void {
    this.text = text;
    if (this.trouble?.kind === "refused" || this.isSaved) this.trouble = undefined;
    this.#saveSoon();
    this.#changed();
  }

  /** Resolves once the text is saved, or an attempt has failed. */
  async save(): Promise<void> {
    do await this.#sendOnce();
    while (this.isOnItsWay && !this.trouble);
  }

  /** Takes a newer text from the town, unless that would lose typing. */
  catchUp(file: SavedFile): void {
    if (!this.isSaved || file.version <= this.#version) return;
    this.#standOn(file, file.text);
    void this.check();
  }

  /** A load says nothing of faults, and saving the same text again changes nothing. */
  async check(): Promise<void> {
    const { name, text } = this;
    if (!this.isSaved || !this.#isTownFile) return;
    const reply = await this.#connection.save({ name, text, version: this.#version });
    if (reply?.saved?.version !== this.#version) return;
    this.faults = reply.saved.faults;
    this.#changed();
  }

  /** Ends a conflict as the student chose. */
  async settle(keep: "mine" | "theirs"): Promise<void> {
    const reply = await this.#connection.load(this.name);
    // Taking a deletion leaves nothing to save.
    const file =
      reply?.code === "no_file" ? { text: keep === "mine" ? undefined : this.text, version: 0 } : reply?.file;
    if (!file) return;
    this.#standOn(file, keep === "mine" ? this.text : (file.text ?? ""));
    await this.save();
  }

  /** Nothing more is sent, since the next to sign in may be somebody else. */
  drop(): void {
    this.#isDropped = true;
  }

  get #isTownFile(): boolean {
    return /^(home|town)\.ya?ml$/i.test(this.name);
  }

  /** `dig`, `make` and `describe` write to the file too. False if only the student can say which to keep. */
  async #takeInShortcut(): Promise<boolean> {
    const base = this.#savedText;
    if (base === undefined || !this.#isTownFile) return false;
    const file = (await this.#connection.load(this.name))?.file;
    const both = file && merged(base, this.text, file.text);
    if (!file || both === undefined) return false;
    this.#unanswered = undefined;
    this.#standOn(file, both);
    return true;
  }

  #standOn(file: { text: string | undefined; version: number }, text: string): void {
    [this.text, this.#version, this.#savedText, this.trouble] = [text, file.version, file.text, undefined];
    this.#changed();
  }

  #saveSoon(): void {
    if (!this.isOnItsWay || this.#timer !== undefined) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      void this.#sendOnce();
    }, SAVE_EVERY_MS);
  }

  #sendOnce(): Promise<void> {
    return (this.#saving ??= this.#send().finally(() => {
      this.#saving = undefined;
      this.#saveSoon();
    }));
  }

  async #send(): Promise<void> {
    if (!this.isOnItsWay) return;
    const [text, isRepeat] = [this.#unanswered ?? this.text, this.#unanswered !== undefined];
    try {
      requireFileFits(text);
    } catch (error) {
      this.trouble = { kind: "refused", sentence: reasonOf(error) };
      return this.#changed();
    }
    if (this.#connection.phase === "online") this.#unanswered = text;
    this.#changed();
    const reply = await this.#connection.save({ name: this.name, text, version: this.#version });
    if (!reply || TEMPORARY_REFUSALS.has(reply.code)) {
      this.trouble = {
        kind: "waiting",
        sentence: "The town is not answering. Keep this tab open, and it will be saved.",
      };
    } else if (reply.saved) {
      [this.#version, this.#savedText, this.faults] = [reply.saved.version, text, reply.saved.faults];
      this.trouble = this.#unanswered = undefined;
    } else if (reply.code !== "file_changed" || isRepeat || !(await this.#takeInShortcut())) {
      // The town's text may already hold a repeated one, which a merge would then double.
      this.trouble = { kind: reply.code === "file_changed" ? "conflict" : "refused", sentence: reply.lines.join(" ") };
      this.#savedText = this.#unanswered = undefined;
    }
    this.#changed();
  }
}
