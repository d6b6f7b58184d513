/** Starts students' programs so that they, and all that they start, can be ended. */
import type { ChildProcess } from "node:child_process";
import { randomUUID } from "node:crypto";
import { execa, execaSync, type Options } from "execa";
import { beforeExit } from "./before-exit.ts";
import { ifThere, killStrays, processIds } from "./strays.ts";

/** Every process of one run inherits this variable, with a value of that run's own. */
const RUN_VARIABLE = "ZUCKERVILLE_RUN";

function killFamily(pid: number, run: string, older: ReadonlySet<string>): void {
  if (process.platform === "win32")
    return void execaSync("taskkill", ["/T", "/F", "/PID", String(pid)], { reject: false });
  ifThere(() => process.kill(-pid, "SIGKILL"));
  killStrays(run, older);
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
