/** Standard input and output. Input comes a line at a time, as from somebody who is typing. */
import { Buffer } from "node:buffer";
import { EventEmitter } from "node:events";
import { host, textOf } from "./host.ts";

let typed = "";
let taken = 0;

/** The next line with its end, or nothing once the input has ended. */
export function takeLine(): string {
  let end: number;
  while ((end = typed.indexOf("\n", taken) + 1) === 0) {
    const more = host("type");
    [typed, taken] = [typed.slice(taken) + more, 0];
    if (!more) break;
  }
  return typed.slice(taken, (taken = end || typed.length));
}

export function withoutEnd(line: string): string {
  return line.replace(/\r?\n$/, "");
}

/** The values of an event until another, for `for await`. */
export async function* eventsOf(source: EventEmitter, event: string, last: string): AsyncGenerator {
  for (;;) {
    const next = await new Promise<{ value: unknown } | undefined>((resolve) => {
      const onValue = (value: unknown) => (source.off(last, onLast), resolve({ value }));
      const onLast = () => (source.off(event, onValue), resolve(undefined));
      source.once(event, onValue).once(last, onLast);
    });
    if (!next) return;
    yield next.value;
  }
}

export class Input extends EventEmitter {
  readonly fd = 0;
  /** The open `readline` interfaces. */
  readonly readers = new Set<{ hear(line: string): void; close(): void; isAsking(): boolean }>();
  isFlowing = false;
  hasEnded = false;
  #encoding: string | undefined;
  #unread: string | Buffer | null = null;

  constructor() {
    super();
    this.on("newListener", (event) => (this.isFlowing ||= event === "data" || event === "readable"));
  }

  setEncoding(encoding: string): this {
    this.#encoding = encoding;
    return this;
  }

  resume(): this {
    return Object.assign(this, { isFlowing: true });
  }

  pause(): this {
    return Object.assign(this, { isFlowing: false });
  }

  destroy(): this {
    return Object.assign(this, { hasEnded: true });
  }

  unref(): this {
    return this.pause();
  }

  setRawMode(): this {
    return this;
  }

  read(): string | Buffer | null {
    const unread = this.#unread;
    this.#unread = null;
    return unread;
  }

  [Symbol.asyncIterator](): AsyncGenerator {
    return eventsOf(this, "data", "end");
  }

  isAsking(): boolean {
    const isHeard = this.listenerCount("data") + this.listenerCount("readable") > 0;
    return this.isFlowing && !this.hasEnded && (isHeard || [...this.readers].some((reader) => reader.isAsking()));
  }

  /** Hands the next line to whoever listens. False if the program is not reading. */
  deliver(): boolean {
    if (!this.isFlowing || this.hasEnded) return false;
    const line = takeLine();
    this.hasEnded = !line;
    for (const reader of Array.from(this.readers)) {
      if (line) reader.hear(withoutEnd(line));
      else reader.close();
    }
    this.#unread = !line ? null : this.#encoding ? line : Buffer.from(line);
    if (line) this.emit("data", this.#unread);
    for (const event of line ? ["readable"] : ["end", "close"]) this.emit(event);
    return true;
  }
}

function output(name: "stdout" | "stderr", fd: number) {
  const onlyForTerminals = () => true;
  return Object.assign(new EventEmitter(), {
    fd,
    write(data: unknown, ...rest: unknown[]): boolean {
      host(name, textOf(data));
      const done = rest.at(-1);
      if (typeof done === "function") queueMicrotask(done as () => void);
      return true;
    },
    clearLine: onlyForTerminals,
    cursorTo: onlyForTerminals,
  });
}

export const stdin = new Input();
export const stdout = output("stdout", 1);
export const stderr = output("stderr", 2);
