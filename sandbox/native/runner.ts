/** Runs any command as a real process: inside bubblewrap for `system`, and with the user's rights for `none`. */
import { posix } from "node:path";
import { languageOf, scriptOf } from "../command.ts";
import type { FileBytes } from "../files.ts";
import { notRun, outcome, Unavailable } from "../outcome.ts";
import { Session } from "../session.ts";
import type { Limits, Program, Runner } from "../types.ts";
import { needBubblewrap } from "./bubblewrap.ts";
import { converse } from "./converse.ts";
import { compiled, COMPILER_LIMITS, compilerArgs, compilerName, isJavaSource, javaArgs } from "./java.ts";
import { folderWith, unwalled, walled } from "./launch.ts";
import { findProgram } from "./programs.ts";

type Kind = "system" | "none";
type NativeRunner = Runner & { close?(): void };

/** What a shell exits with when it cannot start a command. */
const CANNOT_START = [126, 127];

function runnerOf(program: Program, files: FileBytes, kind: Kind, command: (limits: Limits) => string[]): NativeRunner {
  const shared = kind === "system" ? folderWith(files) : undefined;
  return {
    kind,
    close: () => shared?.remove(),
    async run(options = {}) {
      const session = new Session(options);
      const { limits } = session;
      const { path, remove } = shared ?? folderWith(files);
      try {
        const launch = shared ? walled(command(limits), path, limits, files) : unwalled(command(limits), path, limits);
        const ran = outcome(program, kind, session, await converse(launch, session));
        const failedToStart = CANNOT_START.includes(ran.exitCode ?? 0) || ran.stderr.startsWith("bwrap: ");
        if (!failedToStart || ran.stdout) return ran;
        return notRun(`Cannot start ${program.command[0]} (${ran.stderr.split("\n")[0]?.slice(0, 200)}).`);
      } finally {
        if (!shared) remove();
      }
    },
  };
}

async function javaRunner(program: Program, given: FileBytes, kind: Kind): Promise<NativeRunner> {
  const [name = "", entry = "", ...args] = program.command;
  const [java, javac] = [await findProgram(name), await findProgram(name.replace(/java(?=(\.exe)?$)/i, "javac"))];
  const files = new Map([...given].map(([path, bytes]) => [compilerName(path, given), bytes]));
  const renamed = { ...program, files };
  const session = new Session({ limits: COMPILER_LIMITS });
  const { path, remove } = folderWith(files);
  try {
    const launch = (kind === "system" ? walled : unwalled)([javac, ...compilerArgs(files)], path, session.limits);
    const ran = outcome(renamed, kind, session, await converse(launch, session));
    if (ran.error?.kind === "CompileError") return { kind, run: async () => ran };
    if (ran.ending !== "done")
      throw new Unavailable(`Java's compiler does not work here (${ran.stderr.split("\n")[0] || ran.reason}).`);
    const { classes, mainClass } = compiled(path, compilerName(posix.normalize(entry), given));
    return runnerOf(renamed, new Map([...files, ...classes]), kind, (limits) => [
      java,
      ...javaArgs(mainClass, limits),
      ...args,
    ]);
  } finally {
    remove();
  }
}

export async function nativeRunner(program: Program, files: FileBytes, kind: Kind): Promise<NativeRunner> {
  if (kind === "system") await needBubblewrap();
  if (isJavaSource(program.command)) return javaRunner(program, files, kind);
  // A script that is named by itself gets its interpreter, as it does in `wasm`.
  const script = languageOf(program.command) ? undefined : scriptOf(program.command);
  const interpreter = script ? [script.language === "python" ? "python3" : "node"] : [];
  const [name = "", ...args] = [...interpreter, ...program.command];
  const isOwn = files.has(posix.normalize(name)) && name.includes("/");
  const command = [isOwn ? name : await findProgram(name), ...args];
  return runnerOf(program, files, kind, () => command);
}
