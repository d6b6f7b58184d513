/** What the host calls. See ../../javascript.ts. */
import "./early-globals.ts";
import { inspect } from "node:util";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import "./locale.ts";
import { GLOBALS, process } from "./builtins.ts";
import { HOME, mountFiles } from "./fs.ts";
import { host } from "./host.ts";
import { runMain } from "./modules.ts";
import { hiddenFiles, ownFrames } from "./stacks.ts";
import { stdin } from "./streams.ts";
import { runTimer, timerClockMs } from "./timers.ts";

export { moduleSource, resolveImport } from "./modules.ts";

/** How long timers may run while the program waits for a line, as if that took so long to type. */
const TYPING_MS = 10_000;

interface Start {
  readonly entry: string;
  readonly args: readonly string[];
  readonly hidden: readonly string[];
  /** Four 32-bit numbers, in hex. */
  readonly chance: string;
}

const rejections = new Map<unknown, unknown>();
let askedAtMs: number | undefined;

Object.assign(globalThis, GLOBALS);
Error.stackTraceLimit = 30;

export function start(json: string): void {
  const { entry, args, hidden, chance } = JSON.parse(json) as Start;
  // QuickJS seeds its own only once, before the snapshot.
  const generator = xoroshiro128plusFromState(
    [0, 8, 16, 24].map((at) => Number.parseInt(chance.slice(at, at + 8), 16) | 0),
  );
  Math.random = () => uniformFloat64(generator);
  hiddenFiles.push(...hidden);
  process.argv.push(`${HOME}/${entry}`, ...args);
  mountFiles();
  runMain(entry, crash);
}

export function turn(): void {
  for (const [promise, reason] of rejections) {
    rejections.delete(promise);
    if (!process.emit("unhandledRejection", reason, promise)) crash(reason);
  }
  askedAtMs = stdin.isAsking() ? (askedAtMs ?? timerClockMs()) : undefined;
  if (runTimer((askedAtMs ?? Infinity) + TYPING_MS)) return;
  askedAtMs = undefined;
  if (!stdin.deliver()) process.exit();
}

export function crash(error: unknown): void {
  if (process.emit("uncaughtException", error)) return;
  const frames = error instanceof Error ? ownFrames(error) : [];
  const heading = error instanceof Error ? `${error.name}: ${error.message}` : `Error: ${inspect(error)} was thrown`;
  host("stderr", `${heading}\n${frames.join("\n") || "    at <anonymous>"}\n`);
  process.exit(1);
}

export const rejected = (promise: unknown, reason: unknown) => void rejections.set(promise, reason);
export const handled = (promise: unknown) => void rejections.delete(promise);
