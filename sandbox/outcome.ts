/** Puts how a run ended into plain data and plain words. */
import { missingPackage } from "./imports.ts";
import type { Cut, Session } from "./session.ts";
import { errorIn } from "./tracebacks.ts";
import type { Program, ProgramError, Ran, SandboxKind } from "./types.ts";

/** The program cannot be run here, which is no fault of its author's. */
export class Unavailable extends Error {}

export function notRun(reason: string): Ran {
  return { ending: "unavailable", reason, stdout: "", stderr: "", workSeconds: 0 };
}

/** What a sandbox saw for itself. */
export interface Exit {
  readonly cut?: Cut | undefined;
  readonly exitCode?: number | undefined;
  /** An error that the program had no chance to print. */
  readonly error?: ProgramError | undefined;
  readonly workSeconds: number;
}

const ENDLESS = "Look for a loop that never ends.";
const CUTS: Record<Cut, string> = {
  stopped: "",
  work: `The program took too long, and was stopped. ${ENDLESS}`,
  memory: "The program used too much memory, and was stopped. Look for a list or a text that never stops growing.",
  output: `The program printed too much, and was stopped. ${ENDLESS}`,
  files: `The program wrote too much to files, and was stopped. ${ENDLESS}`,
  processes: "The program started too many other programs, and was stopped.",
};

const OUT_OF_MEMORY = /^(OutOf)?MemoryError|out of memory|allocation failed/;
const OUT_OF_SPACE = /No space left on device|File too large|EFBIG|ENOSPC/;
const TOO_DEEP = /^(RecursionError|StackOverflowError)|Maximum call stack size/;
const NETWORK = /no network in the sandbox|Network is unreachable|Connection refused|ECONNREFUSED|ENETUNREACH/;
const NOT_IN_WASM = /wasi does not support processes|can't start new thread|sandbox has no event loop/;

function crashReason({ kind, message, file, line }: ProgramError, sandbox: SandboxKind): string {
  const where = file ? ` in ${file}, line ${line}` : "";
  const error = message ? `${kind}: ${message}` : kind;
  if (TOO_DEEP.test(error))
    return `The program went too deep${where}. Look for a function that calls itself without end.`;
  if (sandbox !== "none" && NETWORK.test(error))
    return `The program tried to use the network${where}, and the sandbox has none.`;
  return `The program ${/^(Syntax|Indentation|Tab|Compile)Error$/.test(kind) ? "cannot be read" : "crashed"}${where}: ${error}`;
}

function lack(error: ProgramError, own: readonly string[], kind: SandboxKind): string | undefined {
  const name = missingPackage(error, own)?.replace(/^_/, "");
  if (kind !== "wasm") return name && `The program needs ${name}, which is neither among its files nor installed here.`;
  const flag = "use --sandbox system, or --sandbox none if you trust the program.";
  if (name)
    return `The program needs ${name}, which is neither among its files nor in the sandbox. If it is installed here, ${flag}`;
  if (NOT_IN_WASM.test(error.message))
    return `The program uses processes, threads or asyncio, which the sandbox lacks. To run it, ${flag}`;
  return undefined;
}

export function outcome(program: Program, kind: SandboxKind, session: Session, exit: Exit): Ran {
  const { cut, exitCode, workSeconds } = exit;
  const ran = { ...session.output, exitCode, workSeconds };
  if (cut) return { ...ran, ending: cut, reason: CUTS[cut] };
  if (exitCode === 0) return { ...ran, ending: "done", reason: "" };

  const own = [...program.files.keys()].filter((path) => !program.drivers?.has(path));
  const error = exit.error ?? errorIn(ran.stderr, own);
  if (!error) return { ...ran, ending: "crash", reason: `The program ended with exit code ${exitCode}.` };
  const text = `${error.kind}: ${error.message}`;
  if (OUT_OF_MEMORY.test(text)) return { ...ran, error, ending: "memory", reason: CUTS.memory };
  if (OUT_OF_SPACE.test(text)) return { ...ran, error, ending: "files", reason: CUTS.files };
  const lacking = lack(error, [...own, ...(program.drivers?.keys() ?? [])], kind);
  return { ...ran, error, ending: lacking ? "unavailable" : "crash", reason: lacking ?? crashReason(error, kind) };
}
