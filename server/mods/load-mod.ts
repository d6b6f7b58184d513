import { createHash } from "node:crypto";
import { readFile, realpath, stat } from "node:fs/promises";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { reasonOf } from "../../shared/text.ts";
import type { Module } from "../world/core/module.ts";
import { guardedModule } from "./shape.ts";
import { TOOLKIT } from "./toolkit.ts";
import type { Mod } from "./types.ts";

export function modFault(file: string, cause: unknown): Error {
  return new Error(`Cannot use the mod ${file}: ${reasonOf(cause).split("\n")[0]}`, { cause });
}

/** Node loads an address only once, so each version of a file gets its own. */
async function importLatest(file: string): Promise<unknown> {
  const path = await realpath(file);
  const version = createHash("sha256")
    .update(await readFile(path))
    .digest("hex");
  // A CommonJS file is remembered by its path as well.
  Reflect.deleteProperty(createRequire(import.meta.url).cache, path);
  return import(`${pathToFileURL(path).href}?version=${version}`);
}

async function returnedBy(file: string): Promise<unknown> {
  if (!(await stat(file).catch(() => undefined))?.isFile()) throw new Error("there is no such file.");
  const exported = (await importLatest(file).catch((error: unknown) => {
    const advice = error instanceof SyntaxError ? ` To find the line, run: node --check ${file}` : "";
    throw new Error(`it does not load (${reasonOf(error)}).${advice}`, { cause: error });
  })) as { default?: unknown };
  if (typeof exported.default !== "function") {
    throw new Error('its default export must be a function, as in: export default () => ({ name: "mine" })');
  }
  return (exported.default as Mod)(TOOLKIT);
}

/** Throws one sentence that names the file. `report` is given the errors in what the mod shows. */
export async function loadMod(file: string, report: (mod: string, error: unknown) => void): Promise<Module> {
  let last: string | undefined;
  function reportOnce(mod: string, error: unknown): void {
    // A broken status line would otherwise be logged for every reply.
    if (reasonOf(error) !== last) report(mod, error);
    last = reasonOf(error);
  }
  try {
    return guardedModule(await returnedBy(file), reportOnce);
  } catch (error) {
    throw modFault(file, error);
  }
}
