/** Finds the program that a command names, or says why it cannot be run here. */
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { execa } from "execa";
import { languageOf } from "../command.ts";
import { Unavailable } from "../outcome.ts";

const WHERE = "import sys; assert sys.version_info >= (3, 6); print(sys.executable)";

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function onPath(name: string): string | undefined {
  const places = /[\\/]/.test(name)
    ? [name]
    : (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
  const endings = ["", ...(process.env.PATHEXT?.split(delimiter) ?? [])];
  return places.flatMap((place) => endings.map((ending) => resolve(place + ending))).find(isProgram);
}

const pythons = new Map<string, Promise<string>>();

/** Asks Python itself where it is. What is on PATH may be a launcher, or the stub that Windows ships. */
async function findPython(asked: string): Promise<string> {
  for (const name of new Set(/^(python3?|py)$/.test(asked) ? [asked, "python3", "python", "py"] : [asked])) {
    const { failed, stdout } = await execa(name, ["-I", "-c", WHERE], { reject: false, stdin: "ignore" });
    if (!failed && isProgram(stdout)) return stdout;
  }
  throw new Unavailable(`There is no working ${asked} here. Install Python 3.6 or later, or use --sandbox wasm.`);
}

export async function findProgram(name: string): Promise<string> {
  const language = languageOf([name]);
  if (language === "python") {
    const key = `${name} ${process.env.PATH}`;
    const found = pythons.get(key) ?? findPython(name);
    pythons.set(key, found);
    return found;
  }
  const path = onPath(name) ?? (language === "javascript" ? process.execPath : undefined);
  if (path) return path;
  throw new Unavailable(`Cannot start ${name}: there is no such program here. Install it, or put it on the PATH.`);
}
