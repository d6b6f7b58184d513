/** Tells an import that the student got wrong from a package that is not here. */
import { builtinModules } from "node:module";
import { posix } from "node:path";
import { slipFor } from "../shared/suggest.ts";
import type { ProgramError } from "./types.ts";

const MISSING = /^(?:No module named|Cannot find (?:module|package)) '([^']+)'/;
const USUAL_MODULES = `collections copy csv dataclasses datetime decimal enum fractions functools itertools json math
  random statistics string sys time typing farming prompt-sync readline-sync`.split(/\s+/);
/** These are real, however like another name they look. */
const USUAL_PACKAGES = /^(_|(numpy|pandas|scipy|sympy|matplotlib|pygame|pytest|rich|colorama|tkinter|curses|chalk)$)/;

/** The package that an error says is missing, unless the name is a slip for one that is here. */
export function missingPackage({ kind, message }: ProgramError, own: readonly string[]): string | undefined {
  const name = /^(ModuleNotFound)?Error$/.test(kind) ? MISSING.exec(message)?.[1] : undefined;
  // A path, or a part of a package that was found, can only be the student's own.
  if (!name || /^[./]|^\w:/.test(name) || (kind !== "Error" && name.includes("."))) return undefined;
  if (USUAL_PACKAGES.test(name) || builtinModules.includes(name.replace(/^node:/, ""))) return name;
  const stems = own.flatMap((path) => path.split("/").map((part) => posix.parse(part).name));
  const known = [...stems, ...USUAL_MODULES, ...(kind === "Error" ? ["readline"] : [])];
  // `prompt-sync` is spelt right, and is there only in `wasm`.
  if (known.includes(name) && !stems.includes(name)) return name;
  return slipFor(posix.parse(name).name, known) ? undefined : name;
}
