/** A student's program runs in a folder of its own, with none of the marker's environment. It is no sandbox. */
import { chmodSync, copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Writable } from "node:stream";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { beforeExit, cannotStart, startProgram } from "../../../shared/node/processes.ts";

const MOST_OUTPUT = 1_000_000;
/** What a program needs to be found and to start, on any system. */
const KEPT_VARIABLES = ["PATH", "PATHEXT", "SYSTEMROOT", "JAVA_HOME"];

export interface Ran {
  readonly stdout: string;
  readonly stderr: string;
  readonly ending: "done" | "crash" | "timeout" | "flood";
  readonly signal: string | undefined;
  /** How long it took to print anything. */
  readonly startUpMs: number | undefined;
}

/** Hears each piece of output as it comes, and may type or end the program. */
export type Watcher = (output: string, program: { stdin: Writable; stop: () => void }) => void;

export class Scratch {
  readonly folder = mkdtempSync(join(tmpdir(), "zuckerville-check-"));
  readonly remove = beforeExit(() => rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 }));

  /** Python reads only UTF-8, and Windows editors also save UTF-16, or comments in a local code page. */
  copyIn(path: string, name: string): void {
    const copy = join(this.folder, name);
    mkdirSync(dirname(copy), { recursive: true });
    if (/\.py$/i.test(name)) writeFileSync(copy, legacyHookDecode(readFileSync(path)).replaceAll(/\r\n?/g, "\n"));
    else copyFileSync(path, copy);
    // A download loses the bit that lets a script be run by its name.
    chmodSync(copy, 0o700);
  }

  /** With no `input`, standard input stays open for the watcher. */
  async run(command: readonly string[], input: string | undefined, timeout: number, watch?: Watcher): Promise<Ran> {
    const kept = Object.fromEntries(KEPT_VARIABLES.map((name) => [name, process.env[name]]));
    const began = performance.now();
    const { child, stop } = startProgram(command, {
      cwd: this.folder,
      extendEnv: false,
      env: { ...kept, HOME: this.folder, TMPDIR: this.folder, LANG: "C.UTF-8" },
      timeout,
      maxBuffer: MOST_OUTPUT,
      stripFinalNewline: false,
    });
    let startUpMs: number | undefined;
    let flooded = false;
    child.stdin.on("error", () => undefined);
    if (input !== undefined) child.stdin.end(input);
    child.stdout.on("data", (chunk) => {
      startUpMs ??= performance.now() - began;
      watch?.(String(chunk), { stdin: child.stdin, stop });
    });
    // Past its limit a stream is only closed, and not every program dies of that.
    for (const stream of [child.stdout, child.stderr]) {
      let size = 0;
      stream.on("data", (chunk: Buffer) => {
        if ((size += chunk.length) <= MOST_OUTPUT) return;
        flooded = true;
        stop();
      });
    }
    const { stdout, stderr, timedOut, exitCode, signal, code } = await child;
    if (child.pid === undefined) throw cannotStart(command, code);
    const ending = flooded ? "flood" : timedOut ? "timeout" : exitCode === 0 ? "done" : "crash";
    return { stdout, stderr, ending, signal, startUpMs };
  }
}

export async function inScratch<Result>(work: (scratch: Scratch) => Promise<Result>): Promise<Result> {
  const scratch = new Scratch();
  try {
    return await work(scratch);
  } finally {
    scratch.remove();
  }
}
