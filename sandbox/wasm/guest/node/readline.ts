import { EventEmitter } from "node:events";
import { eventsOf, stdin } from "./streams.ts";
import { failure } from "./host.ts";

interface Output {
  write(text: string): unknown;
}

interface Options {
  readonly output?: Output | undefined;
  readonly prompt?: string | undefined;
}

export class Interface extends EventEmitter {
  readonly input = stdin;
  readonly output: Output | undefined;
  closed = false;
  #prompt: string;
  #answer: ((line: string) => void) | undefined;

  constructor({ output, prompt = "> " }: Options) {
    super();
    this.output = output;
    this.#prompt = prompt;
    stdin.resume().readers.add(this);
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  getPrompt(): string {
    return this.#prompt;
  }

  prompt(): void {
    if (!this.closed) stdin.resume();
    this.output?.write(this.#prompt);
  }

  question(query: string, ...rest: unknown[]): unknown {
    if (this.closed) throw failure("ERR_USE_AFTER_CLOSE", "readline was closed");
    const answer = rest.at(-1);
    if (typeof answer === "function") this.#answer ??= answer as (line: string) => void;
    stdin.resume();
    return void this.output?.write(String(query));
  }

  write(text: string): void {
    this.output?.write(text);
  }

  pause(): this {
    stdin.pause();
    return this;
  }

  resume(): this {
    stdin.resume();
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    stdin.pause().readers.delete(this);
    this.emit("close");
  }

  isAsking(): boolean {
    return this.#answer !== undefined || this.listenerCount("line") > 0;
  }

  hear(line: string): void {
    const answer = this.#answer;
    this.#answer = undefined;
    if (answer) answer(line);
    else this.emit("line", line);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator {
    if (this.closed) return;
    for await (const line of eventsOf(this, "line", "close")) {
      yield line;
      if (this.closed) return;
    }
  }
}

class PromisingInterface extends Interface {
  override question(query: string): Promise<string> {
    return new Promise((resolve) => super.question(query, resolve));
  }
}

function moduleOf(Kind: typeof Interface) {
  const onlyForTerminals = () => true;
  return {
    Interface: Kind,
    createInterface: (first: Options, output?: Output) => new Kind(first === (stdin as unknown) ? { output } : first),
    clearLine: onlyForTerminals,
    clearScreenDown: onlyForTerminals,
    cursorTo: onlyForTerminals,
    moveCursor: onlyForTerminals,
    emitKeypressEvents: onlyForTerminals,
  };
}

export const readline = { ...moduleOf(Interface), promises: moduleOf(PromisingInterface) };
