/** A file that is typed or pasted a line at a time, where there is no editor. */
import type { FileDraft, OpenedFile } from "../protocol.ts";
import { byteLength, FILE_LIMITS, fileTooLarge, linesOfFile, shownLines } from "./files.ts";

const TO_END = "To save, type a line that is only a dot (.). To give up, type :cancel";
/** What somebody types who does not know why the town has gone quiet. */
const LOST = /^(?:help|quit|exit|cancel|stop|save|done|look|files|:[wqx]+!?|(?:try|submit|edit|show) [\w.-]+)$/i;

export const NOT_RUN = "The lines that came with that edit were neither saved nor run.";
export const SKIPPING = `${NOT_RUN} To go on, type a line that is only a dot (.).`;

/** Whether the lines that follow may be a file's, and so must not run if this one is refused. */
export const isEditLine = (line: string) => /^\s*edit(?:\s|$)/i.test(line);

export const margin = (line: number) => `${String(line).padStart(3)}| `;

/** A whole file has no numbers, so that it can be copied, changed and pasted back. */
export function listingOf({ text, part }: OpenedFile): string[] {
  return shownLines(text).map((line, at) => (part ? margin(at + 1) + line : line));
}

function askFor({ name, text, part }: OpenedFile): string[] {
  const whole = `Type or paste the whole of ${name}.`;
  if (text === "") return [whole];
  if (!part) {
    const instead = `To change only line 2, give up, and type: edit ${name} 2. To add lines: edit ${name} end`;
    return [`${whole} It replaces all of the above.`, instead];
  }
  const { first, last } = part;
  if (first > linesOfFile(text).length) return [`Type the lines to add at the end of ${name}.`];
  const lines = first === last ? `line ${first}` : `lines ${first} to ${last}`;
  return [`Type one line or more, with their indentation, to go in place of ${lines}. The rest stays.`];
}

export const howToType = (file: OpenedFile) => ["", ...askFor(file), TO_END];

export class TypedFile {
  readonly #file: OpenedFile;
  #text = "";
  #bytes = 0;

  constructor(file: OpenedFile) {
    this.#file = file;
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
    const { name, version, text: old, part = { first: 1, last: Infinity } } = this.#file;
    if (!lastLine.startsWith(".") || this.#bytes === 0) return `${name} stays as it was.`;
    // Each line that stays keeps its own ending.
    const lines = old.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
    const above = lines.slice(0, part.first - 1).join("");
    const text = above + (/[^\r\n]$/.test(above) ? "\n" : "") + this.#text + lines.slice(part.last).join("");
    return Math.max(this.#bytes, byteLength(text)) > FILE_LIMITS.bytes
      ? fileTooLarge().message
      : { name, version, text };
  }
}
