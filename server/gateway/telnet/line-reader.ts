import { StringDecoder } from "node:string_decoder";
import { stripVTControlCharacters } from "node:util";
import { FILE_LIMITS } from "../../../shared/workshop/files.ts";

/** A longer line is cut to this, which saves memory and is still too long for a command or a file. */
const KEPT_LENGTH = FILE_LIMITS.bytes + 1;
export const [BACKSPACE, DELETE, CTRL_C, CTRL_U] = ["\b", "\x7F", "\x03", "\x15"];

/** Drops what arrow keys and the like send. */
function withoutKeys(line: string): string {
  // oxlint-disable-next-line no-control-regex -- Node does not know these, which F1 to F4 and some arrow keys send.
  return stripVTControlCharacters(line.replaceAll(/\x1BO[A-Z]/g, "")).replaceAll(/[^\P{Cc}\t]/gu, "");
}

/** Makes lines of bytes that may be split anywhere. A line ends in CR LF, CR NUL, LF CR, CR or LF. */
export class LineReader {
  readonly #decoder = new StringDecoder();
  #line = "";
  /** The character that would be the second half of the line ending just read. */
  #secondHalf = "";

  read(bytes: Buffer): string[] {
    const lines: string[] = [];
    for (const character of this.#decoder.write(bytes)) {
      const isSecondHalf = character === this.#secondHalf;
      this.#secondHalf = "";
      if (isSecondHalf || character === "\0") continue;
      if (character === "\r" || character === "\n") {
        lines.push(this.#line.length < KEPT_LENGTH ? withoutKeys(this.#line) : this.#line);
        this.#line = "";
        this.#secondHalf = character === "\r" ? "\n" : "\r";
      } else {
        this.#type(character);
      }
    }
    return lines;
  }

  /** Some clients send each key as it is pressed, and leave the erasing to us. */
  #type(character: string): void {
    if (character === CTRL_U || character === CTRL_C) this.#line = "";
    else if (this.#line.length >= KEPT_LENGTH) return;
    else if (character !== BACKSPACE && character !== DELETE) this.#line += character;
    else this.#line = this.#line.slice(0, /[\uDC00-\uDFFF]/.test(this.#line.slice(-1)) ? -2 : -1);
  }
}
