/** Runs students' code. Nothing heavy is loaded until a program is to be run. docs/sandbox.md has the limits. */
import { scriptOf } from "./command.ts";
import { filesOf } from "./files.ts";
import { notRun, Unavailable } from "./outcome.ts";
import type { Program, Ran, Runner, RunOptions, SandboxKind } from "./types.ts";

export * from "./types.ts";

/** `wasm` for Python and JavaScript, and `system` for the rest, unless one was asked for. */
export function chooseSandbox(command: readonly string[], asked?: SandboxKind): SandboxKind {
  return asked ?? (scriptOf(command) ? "wasm" : "system");
}

async function prepare(program: Program, kind: SandboxKind): Promise<Runner & { close?(): void }> {
  const files = filesOf(program);
  const script = scriptOf(program.command);
  // Under `none`, a command may name a file anywhere.
  if (script && !script.isModule && !(kind === "none" && /^(\.\.\/|\/|\w:)/.test(script.entry))) {
    const isThere = ["", ".js"].some((ending) => files.has(script.entry + ending));
    if (!isThere) throw new Unavailable(`The command runs ${script.entry}, which is not among the program's files.`);
  }
  if (kind !== "wasm") return (await import("./native/runner.ts")).nativeRunner(program, files, kind);
  if (script) return (await import("./wasm/runner.ts")).wasmRunner(program, files, script);
  throw new Unavailable("The wasm sandbox runs only a Python or JavaScript file. Use --sandbox system.");
}

/** Prepares a program once, for `work` to run as often as it likes. If it cannot be run here, each run says why. */
export async function withProgram<Result>(
  program: Program,
  asked: SandboxKind | undefined,
  work: (runner: Runner) => Promise<Result>,
): Promise<Result> {
  const kind = chooseSandbox(program.command, asked);
  let runner: Awaited<ReturnType<typeof prepare>>;
  try {
    runner = await prepare(program, kind);
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    runner = { kind, run: async () => notRun(error.message) };
  }
  try {
    return await work(runner);
  } finally {
    runner.close?.();
  }
}

export function run(program: Program, options?: RunOptions, asked?: SandboxKind): Promise<Ran> {
  return withProgram(program, asked, (runner) => runner.run(options));
}
