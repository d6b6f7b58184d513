/** Lays out a program's folder, and builds the command that starts it within its limits. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { beforeExit } from "../../shared/node/before-exit.ts";
import type { FileBytes } from "../files.ts";
import type { Limits } from "../types.ts";
import { privateFolder, walls } from "./bubblewrap.ts";
import { TO_START, type Launch } from "./converse.ts";
import { folderPrefix, POOL_VARIABLE } from "./leftovers.ts";
import { onPath } from "./programs.ts";

/** What a program needs to be found and to start, on any system. */
const KEPT_VARIABLES = ["PATH", "PATHEXT", "SYSTEMROOT", "JAVA_HOME", POOL_VARIABLE];
const BLOCK_BYTES = 4096;
const MOST_OPEN_FILES = 256;
const MOST_THREADS = 256;
/** Node and Java reserve far more than they use. */
const RESERVED_BYTES = 2 ** 30;

export function folderWith(files: FileBytes): { readonly path: string; readonly remove: () => void } {
  const path = mkdtempSync(join(tmpdir(), folderPrefix()));
  const remove = beforeExit(() => rmSync(path, { recursive: true, force: true, maxRetries: 3 }));
  for (const [name, bytes] of files) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    // A download loses the bit that lets a script be run by its name.
    writeFileSync(join(path, name), bytes, { mode: 0o700 });
  }
  return { path, remove };
}

/** The kernel's own limits. They hold between two looks of ours, and where there is no /proc to look at. */
function limited(command: readonly string[], limits: Limits, ...first: string[]): string[] {
  const settings = [
    "-c 0",
    `-n ${MOST_OPEN_FILES}`,
    `-S -t ${Math.ceil(limits.workSeconds + TO_START.cpuSeconds) + 1}`,
    `-f ${Math.ceil(limits.fileBytes / 512)}`,
    `-d ${Math.ceil((limits.memoryBytes + RESERVED_BYTES) / 1024)}`,
  ];
  const script = [...first, ...settings.map((setting) => `ulimit ${setting} 2>/dev/null`), 'exec "$@"'];
  return ["/bin/sh", "-c", script.join("; "), "sh", ...command];
}

export function unwalled(command: readonly string[], folder: string, limits: Limits): Launch {
  const kept = Object.fromEntries(KEPT_VARIABLES.map((name) => [name, process.env[name]]));
  return {
    command: process.platform === "win32" ? command : limited(command, limits),
    cwd: folder,
    env: { ...kept, HOME: folder, TMPDIR: folder, LANG: "C.UTF-8" },
  };
}

/** The program works on a copy of `folder` in memory, unless it is a compiler whose results are to be kept. */
export function walled(command: readonly string[], folder: string, limits: Limits, copied?: FileBytes): Launch {
  const [program = ""] = command;
  const given = [...(copied?.values() ?? [])].reduce((sum, { length }) => sum + length + BLOCK_BYTES, 0);
  const work = copied
    ? [...privateFolder("/work", given + limits.fileBytes), "--ro-bind", folder, "/given"]
    : ["--bind", folder, "/work"];
  // Shells differ in their letter for the limit on processes.
  const threads = `{ ulimit -u ${MOST_THREADS} || ulimit -p ${MOST_THREADS}; } 2>/dev/null`;
  return {
    command: [
      [onPath("bwrap") ?? "bwrap", ...privateFolder("/tmp", limits.fileBytes)],
      walls(isAbsolute(program) ? [program] : []),
      [...work, "--remount-ro", "/", "--chdir", "/work"],
      limited(command, limits, ...(copied ? ["cp -R /given/. ."] : []), threads),
    ].flat(),
    cwd: folder,
    env: { PATH: `/usr/local/bin:/usr/bin:/bin:${dirname(program)}`, HOME: "/work", LANG: "C.UTF-8" },
  };
}
