import { BACKSPACE, CTRL_C, CTRL_U } from "./line-reader.ts";
import { DO, DONT, IAC, TelnetParser, WILL, WONT } from "./parser.ts";

/** Commands from RFC 854, and the options of RFC 857 (echo) and RFC 1073 (window size). */
const [DATA_MARK, INTERRUPT, ERASE_CHARACTER, ERASE_LINE, GO_AHEAD] = [242, 244, 247, 248, 249];
const [ECHO, WINDOW_SIZE] = [1, 31];
const WINDOW_SIZE_BYTES = 4;
const LEAST_COLUMNS = 20;

const SUB_SIZES = new Map([[WINDOW_SIZE, WINDOW_SIZE_BYTES]]);
/** Commands that stand for a key. */
const KEYS = new Map([
  [INTERRUPT, CTRL_C],
  [ERASE_CHARACTER, BACKSPACE],
  [ERASE_LINE, CTRL_U],
]);

/** The part of telnet that is not text. We ask for the window's size, offer to echo, and refuse all else. */
export class Negotiation {
  /** Undefined until the client says. */
  columns: number | undefined;
  /** We have asked the client to hide what is typed. */
  isHiding = false;
  /** It has agreed, which one such as nc never does. */
  clientHides = false;
  #resolveSized: (() => void) | undefined;
  /** Resolves once the client has given its window's size, or refused to. */
  readonly sized = new Promise<void>((resolve) => (this.#resolveSized = resolve));
  readonly #parser = new TelnetParser(SUB_SIZES);
  readonly #write: (bytes: Buffer) => void;
  #speaksTelnet = false;

  constructor(write: (bytes: Buffer) => void) {
    this.#write = write;
    this.#send(DO, WINDOW_SIZE);
  }

  /** Acts on the commands among these bytes, and returns what was typed. */
  read(bytes: Buffer): Buffer {
    const typed: number[] = [];
    for (const byte of bytes) {
      const token = this.#parser.read(byte);
      // It is the half of a Synch that arrives, if its IAC was the urgent byte. No letter in UTF-8 has this byte.
      if (token?.kind === "text" && token.byte === DATA_MARK) continue;
      if (token?.kind === "text") typed.push(token.byte);
      else if (token?.kind === "command") typed.push(...Buffer.from(KEYS.get(token.command) ?? ""));
      else if (token?.kind === "option") this.#negotiate(token.verb, token.option);
      else if (token?.option === WINDOW_SIZE && token.data.length === WINDOW_SIZE_BYTES) {
        this.#setColumns(token.data.readUInt16BE());
      }
    }
    return Buffer.from(typed);
  }

  /** A client shows nothing that is typed while we promise to echo it, and we then do not. */
  hideTyping(hide: boolean): void {
    if (hide !== this.isHiding) this.#send(hide ? WILL : WONT, ECHO);
    this.isHiding = hide;
    this.clientHides &&= hide;
  }

  /** MUD clients know a prompt by this. One such as nc would show it as rubbish. */
  endPrompt(): void {
    if (this.#speaksTelnet) this.#send(GO_AHEAD);
  }

  /** WONT and DONT are never answered, so that no two ends can go on refusing each other. */
  #negotiate(verb: number, option: number): void {
    if (option === ECHO && this.isHiding && (verb === DO || verb === DONT)) this.clientHides = verb === DO;
    else if (option === WINDOW_SIZE && verb === WONT) this.#setColumns(0);
    else if (verb === WILL && option !== WINDOW_SIZE) this.#send(DONT, option);
    else if (verb === DO) this.#send(WONT, option);
  }

  /** 0 means that the client does not know. */
  #setColumns(columns: number): void {
    this.columns = columns === 0 ? undefined : Math.max(LEAST_COLUMNS, columns);
    this.#speaksTelnet = true;
    this.#resolveSized?.();
  }

  #send(...command: number[]): void {
    this.#write(Buffer.from([IAC, ...command]));
  }
}
