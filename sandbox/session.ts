/** Our side of one run: output and input, which are the same in every sandbox, and calls of the host. */
import { StringDecoder } from "node:string_decoder";
import { DEFAULT_LIMITS, END_INPUT, STOP, type Ending, type Limits, type RunOptions } from "./types.ts";

/** The endings that are ours, not the program's. */
export type Cut = Exclude<Ending, "done" | "crash" | "unavailable">;

const NEWLINE = 10;
const MOST_REQUEST_BYTES = 4 * 2 ** 20;

/** Thrown through whatever is running, to end the run. */
export class CutShort extends Error {
  constructor(readonly cut: Cut) {
    super(cut);
  }
}

/** Carries what a typist or a host threw, so that it is not taken for the program's own failure. */
export class CallbackFailed extends Error {}

function calling<Result>(callback: () => Result): Exclude<Result, typeof STOP> {
  let result: Result;
  try {
    result = callback();
  } catch (cause) {
    throw new CallbackFailed("A callback failed.", { cause });
  }
  if (result === STOP) throw new CutShort("stopped");
  return result as Exclude<Result, typeof STOP>;
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

export class Session {
  readonly limits: Limits;
  readonly output = { stdout: "", stderr: "" };
  /** Standard output since the typist last saw it. */
  unheard = "";
  inputEnded = false;
  readonly #decoders = { stdout: new StringDecoder(), stderr: new StringDecoder(), host: new StringDecoder() };
  #outputBytes = 0;
  #request = "";

  constructor(readonly options: RunOptions) {
    this.limits = { ...DEFAULT_LIMITS, ...options.limits };
  }

  print(stream: "stdout" | "stderr", bytes: Uint8Array): void {
    const room = Math.max(0, this.limits.outputBytes - this.#outputBytes);
    const text = this.#decoders[stream].write(Buffer.from(bytes.subarray(0, room)));
    this.output[stream] += text;
    if (stream === "stdout") this.unheard += text;
    this.#outputBytes += bytes.length;
    if (bytes.length > room) throw new CutShort("output");
  }

  /** What is typed next. It is empty only once the input has ended. */
  type(): string {
    const { input = "" } = this.options;
    if (this.inputEnded) return "";
    const printed = this.unheard;
    this.unheard = "";
    const typed = typeof input === "string" ? input : calling(() => input(printed));
    this.inputEnded = typeof input === "string" || typed === END_INPUT || typed === "";
    return typed === END_INPUT ? "" : typed;
  }

  /** Takes the next part of a request, which ends with its line. Until it is whole, the answer is empty. */
  callHost(bytes: Uint8Array): string {
    if (this.#request.length + bytes.length > MOST_REQUEST_BYTES) throw new CutShort("output");
    this.#request += this.#decoders.host.write(Buffer.from(bytes));
    if (bytes.at(-1) !== NEWLINE) return "";
    const request = parsed(this.#request);
    this.#request = "";
    return `${JSON.stringify(calling(() => this.options.host?.(request)) ?? null)}\n`;
  }
}
