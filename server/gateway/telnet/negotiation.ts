import { Gmcp } from "./gmcp.ts";
import { BACKSPACE, CTRL_C, CTRL_U } from "./line-reader.ts";
import { DO, DONT, IAC, SUB_BEGIN, SUB_END, TelnetParser, WILL, WONT } from "./parser.ts";

/** Commands from RFC 854, and the options of RFC 857 (echo), 885 (end of record), 1073 (window size) and 2066. */
const [DATA_MARK, INTERRUPT, ERASE_CHARACTER, ERASE_LINE, GO_AHEAD] = [242, 244, 247, 248, 249];
const END_OF_RECORD = 239;
const [ECHO, RECORDS, WINDOW_SIZE, CHARSET, GMCP] = [1, 25, 31, 42, 201];
const [CHARSET_REQUEST, CHARSET_ACCEPTED, CHARSET_REJECTED] = [1, 2, 3];
const OFFERS = [RECORDS, CHARSET, GMCP];
const WINDOW_SIZE_BYTES = 4;
const LEAST_COLUMNS = 20;

const SUB_SIZES = new Map([[WINDOW_SIZE, WINDOW_SIZE_BYTES]]);
/** Commands that stand for a key. */
const KEYS = new Map([
  [INTERRUPT, CTRL_C],
  [ERASE_CHARACTER, BACKSPACE],
  [ERASE_LINE, CTRL_U],
]);

/** The part of telnet that is not text. We ask for the window's size, offer to echo and the `OFFERS`, and refuse all else. */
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
  readonly gmcp = new Gmcp((message) => {
    if (this.#isOn(GMCP)) this.#sendSub(GMCP, Buffer.from(message));
  });
  /** How each offer stands, once either side has raised it. */
  readonly #offers = new Map<number, "offered" | "on" | "off">();
  #clientMayNameCharsets = false;
  readonly #parser = new TelnetParser(SUB_SIZES);
  readonly #write: (bytes: Buffer) => void;
  #speaksTelnet = false;

  constructor(write: (bytes: Buffer) => void) {
    this.#write = write;
    this.#send(DO, WINDOW_SIZE);
  }

  /** A plain `telnet` refuses both of these, and every MUD client shows colour. */
  get isMudClient(): boolean {
    return this.#isOn(GMCP) || this.#isOn(RECORDS);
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
      else if (token) this.#readSub(token.option, token.data);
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
    if (this.#isOn(RECORDS)) this.#send(END_OF_RECORD);
    else if (this.#speaksTelnet) this.#send(GO_AHEAD);
  }

  #isOn(option: number): boolean {
    return this.#offers.get(option) === "on";
  }

  /** WONT and DONT are answered only if they end something, so that no two ends can go on refusing each other. */
  #negotiate(verb: number, option: number): void {
    if (option === ECHO && this.isHiding && (verb === DO || verb === DONT)) this.clientHides = verb === DO;
    else if (option === WINDOW_SIZE && verb === WONT) this.#setColumns(0);
    else if (OFFERS.includes(option) && (verb === DO || verb === DONT)) this.#settle(option, verb === DO);
    else if (option === CHARSET) this.#letClientNameCharsets(verb === WILL);
    else if (verb === WILL && option !== WINDOW_SIZE) this.#send(DONT, option);
    else if (verb === DO) this.#send(WONT, option);
  }

  #settle(option: number, isOn: boolean): void {
    const before = this.#offers.get(option) ?? "off";
    this.#offers.set(option, isOn ? "on" : "off");
    if (before === this.#offers.get(option)) return;
    if (before !== "offered") this.#send(isOn ? WILL : WONT, option);
    if (isOn && option === CHARSET) this.#sendSub(CHARSET, [CHARSET_REQUEST, ...Buffer.from(";UTF-8")]);
    if (isOn && option === GMCP) this.gmcp.repeat();
  }

  #letClientNameCharsets(may: boolean): void {
    if (may !== this.#clientMayNameCharsets) this.#send(may ? DO : DONT, CHARSET);
    this.#clientMayNameCharsets = may;
  }

  #readSub(option: number, data: Buffer): void {
    if (option === WINDOW_SIZE && data.length === WINDOW_SIZE_BYTES) this.#setColumns(data.readUInt16BE());
    else if (option === GMCP && this.#isOn(GMCP)) this.gmcp.receive(data.toString());
    else if (option === CHARSET && data[0] === CHARSET_REQUEST) {
      const name = /\bUTF-8\b/i.exec(data.toString("latin1"))?.[0];
      this.#sendSub(CHARSET, name ? [CHARSET_ACCEPTED, ...Buffer.from(name)] : [CHARSET_REJECTED]);
    }
  }

  /** 0 means that the client does not know. */
  #setColumns(columns: number): void {
    this.columns = columns === 0 ? undefined : Math.max(LEAST_COLUMNS, columns);
    this.#speaksTelnet = true;
    // The offers have waited for this answer, since one such as nc would show them as rubbish.
    for (const option of OFFERS.filter((each) => !this.#offers.has(each))) {
      this.#offers.set(option, "offered");
      this.#send(WILL, option);
    }
    this.#resolveSized?.();
  }

  /** `data` is UTF-8, which never holds IAC. */
  #sendSub(option: number, data: Iterable<number>): void {
    this.#send(SUB_BEGIN, option, ...data, IAC, SUB_END);
  }

  #send(...command: number[]): void {
    this.#write(Buffer.from([IAC, ...command]));
  }
}
