/** A file that is typed or pasted a line at a time, where there is no editor. */
import type { FileDraft, SavedFile } from "../protocol.ts";
import { byteLength, FILE_LIMITS, fileTooLarge } from "./files.ts";

const TO_END = "To save, type a line that is only a dot (.). To give up, type :cancel";
/** What somebody types who does not know why the town has gone quiet. */
const LOST = /^(?:help|quit|exit|cancel|stop|save|done|look|files|(?:try|submit|edit|show) [\w.-]+)$/i;

export const NOT_RUN = "The lines that came with that edit were neither saved nor run.";
export const SKIPPING = `${NOT_RUN} To go on, type a line that is only a dot (.).`;

/** Whether the lines that follow may be a file's, and so must not run if this one is refused. */
export const isEditLine = (line: string) => /^\s*edit(?:\s|$)/i.test(line);

export function howToType({ name, text }: SavedFile): string[] {
  const replaces = text === "" ? "" : " It replaces all of the above.";
  return ["", `Type or paste the whole of ${name}.${replaces}`, TO_END];
}

export class TypedFile {
  readonly #file: Omit<SavedFile, "text">;
  #text = "";
  #bytes = 0;

  constructor({ name, version }: SavedFile) {
    this.#file = { name, version };
  }

  static isLastLine(line: string): boolean {
    return /^(?:\.|:cancel)\r?$/.test(line);
  }

  /** Returns a word of help, if the line looks like a command. */
  add(line: string): string | undefined {
    this.#bytes += byteLength(line) + 1;
    if (this.#bytes > FILE_LIMITS.bytes) return undefined;
    this.#text += `${line}\n`;
    return LOST.test(line) ? `That line went into ${this.#file.name}. ${TO_END}` : undefined;
  }

  /** What to save, or else why there is nothing to. */
  end(lastLine: string): FileDraft | string {
    if (!lastLine.startsWith(".") || this.#bytes === 0) return `${this.#file.name} stays as it was.`;
    return this.#bytes > FILE_LIMITS.bytes ? fileTooLarge().message : { ...this.#file, text: this.#text };
  }
}
