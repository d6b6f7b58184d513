/** The syntax of telnet (RFC 854 and 855). What each command and option means is up to the caller. */
export const [IAC, DONT, DO, WONT, WILL] = [255, 254, 253, 252, 251];
export const [SUB_BEGIN, SUB_END] = [250, 240];
const LOWEST_COMMAND = 236;
/** A longer subnegotiation is read to its end, and dropped. */
export const MOST_SUB_BYTES = 4096;

export type Token =
  | { kind: "text"; byte: number }
  | { kind: "command"; command: number }
  /** `verb` is DO, DONT, WILL or WONT. */
  | { kind: "option"; verb: number; option: number }
  | { kind: "sub"; option: number; data: Buffer };

/** Takes one byte at a time, so it cannot matter where the network splits them. */
export class TelnetParser {
  readonly #subSizes: ReadonlyMap<number, number>;
  #state: "text" | "command" | "option" | "sub" | "subEscape" = "text";
  #verb = 0;
  #option = 0;
  #data: number[] = [];

  /** `subSizes` gives the length of each option's subnegotiation, for those whose length is fixed. */
  constructor(subSizes: ReadonlyMap<number, number>) {
    this.#subSizes = subSizes;
  }

  /** Returns the token that this byte completes, if any. */
  read(byte: number): Token | undefined {
    switch (this.#state) {
      case "text":
        if (byte !== IAC) return { kind: "text", byte };
        this.#state = "command";
        return undefined;
      case "command":
        this.#state = "text";
        // A Synch is IAC and DATA MARK, one of them as TCP urgent data, which Node drops. What follows IAC is then text.
        if (byte === IAC || byte < LOWEST_COMMAND) return { kind: "text", byte };
        if (byte < SUB_BEGIN) return { kind: "command", command: byte };
        this.#state = "option";
        this.#verb = byte;
        return undefined;
      case "option":
        this.#option = byte;
        this.#state = this.#verb === SUB_BEGIN ? "sub" : "text";
        return this.#verb === SUB_BEGIN ? undefined : { kind: "option", verb: this.#verb, option: byte };
      case "sub":
        // Some clients do not double a last byte of 255, and then the IAC after it is taken for its double.
        if (byte === SUB_END && this.#data.length === this.#subSizes.get(this.#option)) return this.#endSub();
        if (byte === IAC) this.#state = "subEscape";
        else this.#keep(byte);
        return undefined;
      case "subEscape":
        if (byte === SUB_END) return this.#endSub();
        this.#state = "sub";
        this.#keep(IAC);
        if (byte !== IAC) this.#keep(byte);
        return undefined;
    }
  }

  #keep(byte: number): void {
    if (this.#data.length <= MOST_SUB_BYTES) this.#data.push(byte);
  }

  #endSub(): Token | undefined {
    const data = Buffer.from(this.#data);
    this.#data = [];
    this.#state = "text";
    return data.length > MOST_SUB_BYTES ? undefined : { kind: "sub", option: this.#option, data };
  }
}
