/** Starts students' programs so that they, and all that they start, can be ended. */
import type { ChildProcess } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { constants } from "node:os";
import { execa, execaSync, type Options } from "execa";

/** Every process of one run inherits this variable, with a value of that run's own. */
const RUN_VARIABLE = "ZUCKERVILLE_RUN";
const SWEEPS = 20;

const cleanUps = new Set<() => void>();

/** Calls `cleanUp` if this process ends first, as by Ctrl-C. The result calls it at once instead. */
export function beforeExit(cleanUp: () => void): () => void {
  cleanUps.add(cleanUp);
  return () => {
    if (cleanUps.delete(cleanUp)) cleanUp();
  };
}

process.on("exit", () => [...cleanUps].reverse().forEach((cleanUp) => cleanUp()));
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/** A process may be gone by the time that it is looked at. */
function ifStillThere<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function processIds(): string[] {
  return process.platform === "linux" ? readdirSync("/proc").filter((name) => /^\d+$/.test(name)) : [];
}

function killFamily(pid: number, run: string, older: ReadonlySet<string>): void {
  if (process.platform === "win32")
    return void execaSync("taskkill", ["/T", "/F", "/PID", String(pid)], { reject: false });
  ifStillThere(() => process.kill(-pid, "SIGKILL"));
  // A process can leave its group. Linux still shows what it inherited.
  const isOurs = (id: string) =>
    !older.has(id) && ifStillThere(() => readFileSync(`/proc/${id}/environ`).includes(run));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const strays = processIds().filter(isOurs);
    if (strays.length === 0) return;
    for (const id of strays) ifStillThere(() => process.kill(Number(id), "SIGKILL"));
  }
}

/** `stop` ends the program and all that it started. That also happens when it ends, or this process does. */
export function startProgram<const More extends Options>([file = "", ...args]: readonly string[], options: More) {
  const run = randomUUID();
  const older = new Set(processIds());
  const child = execa(file, args, {
    ...options,
    // Python holds back what it prints to a pipe, unless told not to.
    env: { ...options.env, PYTHONUNBUFFERED: "1", PYTHONUTF8: "1", [RUN_VARIABLE]: run },
    detached: process.platform !== "win32",
    killSignal: "SIGKILL",
    reject: false,
  });
  const stop = beforeExit(() => child.pid !== undefined && killFamily(child.pid, run, older));
  // Its output stays open for as long as anything that it started does, so this cannot wait for the result.
  (child as unknown as ChildProcess).once("error", stop).once("exit", stop);
  return { child, stop };
}
