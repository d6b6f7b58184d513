/** QuickJS lacks these, and Node's `inspect` looks for them as it loads. */
import path from "node:path";
import { host } from "./host.ts";

/** Enough for `new URL("rules.json", import.meta.url)`. */
class URL {
  readonly href: string;
  readonly pathname: string;

  constructor(address: string, base = "") {
    const pathOf = (url: unknown) => String(url).replace(/^file:\/\//, "");
    this.pathname = path.resolve("/", pathOf(base), "..", pathOf(address));
    this.href = `file://${this.pathname}`;
  }

  toString(): string {
    return this.href;
  }
}

const Atomics = {
  /** Programs use this to sleep. */
  wait(_array: unknown, _index: number, _value: number, ms = 0): string {
    host("wait", ms);
    return "timed-out";
  },
};

Object.assign(globalThis, { URL, Atomics });
