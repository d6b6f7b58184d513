import { TelnetInput } from "telnet-stream";

/** From RFC 854, with the options of RFC 857 (echo) and RFC 1073 (window size). */
const [IAC, DONT, DO, WONT, WILL, GO_AHEAD] = [255, 254, 253, 252, 251, 249];
const [ECHO, WINDOW_SIZE] = [1, 31];
const LEAST_COLUMNS = 20;

/** The part of telnet that is not text. We ask for the window's size, offer to echo, and refuse all else. */
export class Negotiation {
  /** Undefined until the client says. */
  columns: number | undefined;
  isHiding = false;
  /** Resolves once the client has given its window's size, or refused to. */
  readonly sized: Promise<void>;
  readonly #input = new TelnetInput({ bufferSize: 64 });
  readonly #write: (bytes: Buffer) => void;
  #speaksTelnet = false;

  constructor(write: (bytes: Buffer) => void) {
    this.#write = write;
    // A subnegotiation that is broken or too long is only ignored.
    this.#input.on("error", () => undefined);
    // WONT and DONT are never answered, so that no two ends can go on refusing each other.
    this.#input.on("will", (option: number) => option === WINDOW_SIZE || this.#send(DONT, option));
    this.#input.on("do", (option: number) => (option === ECHO && this.isHiding) || this.#send(WONT, option));
    this.sized = new Promise((resolve) => {
      const answered = () => {
        this.#speaksTelnet = true;
        resolve();
      };
      this.#input.on("wont", (option: number) => option === WINDOW_SIZE && answered());
      this.#input.on("sub", (option: number, size: Buffer) => {
        if (option !== WINDOW_SIZE || size.length !== 4) return;
        const columns = size.readUInt16BE();
        this.columns = columns === 0 ? undefined : Math.max(LEAST_COLUMNS, columns);
        answered();
      });
    });
    this.#send(DO, WINDOW_SIZE);
  }

  /** Acts on the commands among these bytes, and returns the text. */
  read(bytes: Buffer): Buffer {
    this.#input.write(bytes);
    const text: unknown = this.#input.read();
    return Buffer.isBuffer(text) ? text : Buffer.alloc(0);
  }

  /** A client shows nothing that is typed while we promise to echo it, and we then do not. */
  hideTyping(hide: boolean): void {
    if (hide !== this.isHiding) this.#send(hide ? WILL : WONT, ECHO);
    this.isHiding = hide;
  }

  /** MUD clients know a prompt by this. One such as nc would show it as rubbish. */
  endPrompt(): void {
    if (this.#speaksTelnet) this.#send(GO_AHEAD);
  }

  #send(...command: number[]): void {
    this.#write(Buffer.from([IAC, ...command]));
  }
}
