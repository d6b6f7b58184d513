/** The modules and globals of Node that beginners use. */
import { Buffer } from "node:buffer";
import { EventEmitter } from "node:events";
import path from "node:path";
import { format, inspect, stripVTControlCharacters } from "node:util";
import { fs, HOME } from "./fs.ts";
import { host } from "./host.ts";
import { dialogs, promptSync, readlineSync } from "./prompts.ts";
import { readline } from "./readline.ts";
import { withHeading } from "./stacks.ts";
import { stderr, stdin, stdout } from "./streams.ts";
import { timerFunctions } from "./timers.ts";

type AnyFunction = (...args: unknown[]) => unknown;

let isExiting = false;

export const process = Object.assign(new EventEmitter(), {
  stdin,
  stdout,
  stderr,
  argv: ["node"],
  env: {},
  platform: "linux",
  version: "v20.0.0",
  versions: { node: "20.0.0" },
  exitCode: undefined as number | undefined,
  cwd: () => HOME,
  openStdin: () => stdin.resume(),
  uptime: () => performance.now() / 1000,
  nextTick: (callback: AnyFunction, ...args: unknown[]) => queueMicrotask(() => void callback(...args)),
  exit(code?: number): void {
    process.exitCode = code ?? process.exitCode;
    if (!isExiting) {
      isExiting = true;
      process.emit("exit", process.exitCode ?? 0);
    }
    host("exit", process.exitCode ?? 0);
  },
});

let indent = "";

function printer(stream: typeof stdout) {
  return (...values: unknown[]) => {
    const text = format(...values.map(withHeading));
    stream.write(`${indent ? text.replace(/^/gm, indent) : text}\n`);
  };
}

const [log, error] = [printer(stdout), printer(stderr)];
const console = {
  ...Object.fromEntries(["clear", "count", "time", "timeEnd"].map((name) => [name, () => undefined])),
  log,
  info: log,
  debug: log,
  table: log,
  error,
  warn: error,
  trace: error,
  dir: (value: unknown) => log(inspect(value)),
  assert: (holds: unknown, ...values: unknown[]) => (holds ? undefined : error("Assertion failed", ...values)),
  group(...values: unknown[]) {
    if (values.length > 0) log(...values);
    indent += "  ";
  },
  groupEnd: () => void (indent = indent.slice(2)),
};

function promisify(action: AnyFunction): AnyFunction {
  if (action === timerFunctions.setTimeout) return sleep as AnyFunction;
  return function (this: unknown, ...args) {
    return new Promise((resolve, reject) => {
      // Node makes an exception of `question`, whose callback is given no error.
      const isQuestion = action.name.endsWith("question");
      action.call(this, ...args, (first: unknown, result: unknown) =>
        isQuestion ? resolve(first) : first ? reject(first) : resolve(result),
      );
    });
  };
}

function sleep(ms: number, value?: unknown): Promise<unknown> {
  return new Promise((resolve) => timerFunctions.setTimeout(resolve, ms, value));
}

function assert(holds: unknown, message = "The expression evaluated to a falsy value"): void {
  if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
}

const shown = (value: unknown) => inspect(value, { depth: null, sorted: true });
const isAlike = (one: unknown, other: unknown) => shown(one) === shown(other);
// oxlint-disable-next-line eqeqeq -- This is what Node's `assert.equal` means.
const isLooselyEqual = (one: unknown, other: unknown) => one == other;

function comparing(holds: (one: unknown, other: unknown) => boolean, wanted: boolean) {
  return (actual: unknown, expected: unknown, message?: string) =>
    assert(
      holds(actual, expected) === wanted,
      message ?? `${shown(actual)} is ${wanted ? "not " : ""}${shown(expected)}`,
    );
}

function throws(call: () => unknown): void {
  try {
    call();
  } catch {
    return;
  }
  assert(false, "Missing expected exception.");
}

function assertModule(isEqual: (one: unknown, other: unknown) => boolean): typeof assert {
  const made = assert.bind(undefined);
  const comparisons = { Equal: isEqual, StrictEqual: Object.is, DeepEqual: isAlike, DeepStrictEqual: isAlike };
  for (const [name, holds] of Object.entries(comparisons)) {
    const plain = name.charAt(0).toLowerCase() + name.slice(1);
    Object.assign(made, { [plain]: comparing(holds, true), [`not${name}`]: comparing(holds, false) });
  }
  return Object.assign(made, { ok: assert, throws, doesNotThrow: (call: () => unknown) => void call() });
}

const [looseAssert, strictAssert] = [assertModule(isLooselyEqual), assertModule(Object.is)];
for (const each of [looseAssert, strictAssert]) Object.assign(each, { strict: strictAssert });

export const BUILT_IN = new Map<string, unknown>(
  Object.entries({
    _host: { call: (request: unknown): unknown => JSON.parse(host("call", JSON.stringify(request ?? null))) },
    assert: looseAssert,
    "assert/strict": strictAssert,
    buffer: { Buffer },
    console,
    events: EventEmitter,
    fs,
    "fs/promises": fs.promises,
    os: { EOL: "\n", platform: () => process.platform, tmpdir: () => "/tmp", homedir: () => HOME },
    path,
    perf_hooks: { performance },
    process,
    "prompt-sync": promptSync,
    readline,
    "readline/promises": readline.promises,
    "readline-sync": readlineSync,
    timers: timerFunctions,
    "timers/promises": { setTimeout: sleep },
    tty: { isatty: () => false },
    url: {
      fileURLToPath: (url: unknown) => String(url).replace(/^file:\/\//, ""),
      pathToFileURL: (file: string) => ({ href: `file://${file}` }),
    },
    util: { format, inspect, promisify, stripVTControlCharacters },
  }),
);

export function noNetwork(): never {
  throw new Error("There is no network in the sandbox.");
}

export const GLOBALS = {
  ...timerFunctions,
  ...dialogs,
  console,
  process,
  Buffer,
  global: globalThis,
  fetch: noNetwork,
  structuredClone: (value: unknown) => copyOf(value, new Map()),
};

function copyOf(value: unknown, copies: Map<unknown, unknown>): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  const inner = (part: unknown) => copyOf(part, copies);
  if (value instanceof Date) return new Date(value);
  if (value instanceof Set) return new Set([...value].map(inner));
  if (value instanceof Map) return new Map([...value].map(inner) as [unknown, unknown][]);
  const copy = Array.isArray(value) ? [] : {};
  copies.set(value, copy);
  return Object.assign(copy, Object.fromEntries(Object.entries(value).map(([key, part]) => [key, inner(part)])));
}
