/** The walls of the `system` sandbox. */
import { readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { execa } from "execa";
import { Unavailable } from "../outcome.ts";
import { onPath } from "./programs.ts";

/** What programs are installed in. All of /usr would be too much: a container often keeps its work in /usr/src. */
const INSTALLED = ["bin", "sbin", "lib", "lib32", "lib64", "libexec"];
const SETTINGS = /^(alternatives|ld\.so\..*|java.*|mono|php|R)$/;

/** An interpreter that was unpacked elsewhere, such as in a home folder, needs the folders beside its own. */
function installation(program: string): string[] {
  const folder = dirname(program);
  if (basename(folder) !== "bin" || /^(\/usr)?\/bin$/.test(folder)) return [];
  return [...INSTALLED, "conf", "pyvenv.cfg"].map((name) => join(dirname(folder), name));
}

/** Bubblewrap's options for a run with nothing but the system, and `programs`, to read. */
export function walls(programs: readonly string[]): string[] {
  const system = [
    ...["/", "/usr", "/usr/local"].flatMap((root) => INSTALLED.map((name) => join(root, name))),
    "/usr/share",
    "/usr/include",
    ...readdirSync("/etc").flatMap((name) => (SETTINGS.test(name) ? `/etc/${name}` : [])),
  ];
  const isShown = (path: string, folders: string[]) => folders.some((folder) => `${path}/`.startsWith(`${folder}/`));
  const paths = programs
    .flatMap((program) => [program, realpathSync(program)])
    .filter((path) => !isShown(path, system));
  const folders = paths.flatMap(installation);
  const shown = new Set([...system, ...folders, ...paths.filter((path) => !isShown(path, folders))]);
  return [
    ["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"],
    // With a namespace of its own making, a program could mount folders that have no limit.
    ["--unshare-user", "--disable-userns"],
    ["--proc", "/proc", "--remount-ro", "/proc", "--dev", "/dev", "--remount-ro", "/dev"],
    ...[...shown].map((path) => ["--ro-bind-try", path, path]),
  ].flat();
}

/** A folder in memory, which cannot grow past its size. */
export function privateFolder(path: string, bytes: number): string[] {
  return ["--size", String(Math.max(1, Math.ceil(bytes))), "--tmpfs", path];
}

async function check(): Promise<void> {
  const instead = "use --sandbox none if you trust the programs, which then run with your rights.";
  if (!onPath("bwrap"))
    throw new Unavailable(
      `This language runs inside bubblewrap, which is not here: install 0.8 or later (on Linux), or ${instead}`,
    );
  const args = [...walls([]), ...privateFolder("/tmp", 1), "/bin/sh", "-c", ":"];
  const { failed, stderr } = await execa("bwrap", args, { reject: false, stdin: "ignore" });
  if (failed) throw new Unavailable(`Bubblewrap cannot start here (${stderr.split("\n")[0]}), so ${instead}`);
}

let checked: { readonly path: string | undefined; readonly result: Promise<void> } | undefined;

export function needBubblewrap(): Promise<void> {
  if (!checked || checked.path !== process.env.PATH) checked = { path: process.env.PATH, result: check() };
  return checked.result;
}
