/** Puts together what a world is made of: the built-in modules and town, and what `--mod` and `--town` add. */
import { stateSchema } from "../shared/protocol.ts";
import { PRESET_NAMES } from "../shared/rules.ts";
import { loadMod, modFault } from "./mods/load-mod.ts";
import { readTown } from "./town/read-town.ts";
import { makeBlueprint } from "./world/core/blueprint.ts";
import type { Blueprint, Module } from "./world/core/module.ts";
import { ModuleError } from "./world/core/turn.ts";
import { BUILT_IN_MODULES } from "./world/modules.ts";

/** A mod's name is also its field in the JSON state, its word after `top` and `round start`, and its topic in `help`. */
const TAKEN = new Set([
  ...Object.keys(stateSchema.shape),
  ...BUILT_IN_MODULES.flatMap(({ name, topic, score }) => [name, topic, ...(score?.words ?? [])]),
  ...PRESET_NAMES,
  ..."all page constructor".split(" "),
]);

let builtIn: Blueprint | undefined;

export function blueprintOf(townFiles: readonly string[], mods: readonly Module[]): Blueprint {
  const modules = [...BUILT_IN_MODULES, ...mods];
  return makeBlueprint(
    modules,
    readTown(
      townFiles,
      modules.flatMap(({ sections = [] }) => sections),
    ),
  );
}

export function builtInBlueprint(): Blueprint {
  return (builtIn ??= blueprintOf([], []));
}

/** Throws one sentence that names the file at fault. */
export async function loadBlueprint(
  townFiles: readonly string[],
  modFiles: readonly string[],
  report: (mod: string, error: unknown) => void,
): Promise<Blueprint> {
  if (townFiles.length + modFiles.length === 0) return builtInBlueprint();
  const mods = new Map<string, { file: string; mod: Module }>();
  for (const file of modFiles) {
    const mod = await loadMod(file, report);
    const owner = TAKEN.has(mod.name) ? "the town" : mods.get(mod.name)?.file;
    if (owner !== undefined) throw modFault(file, `the name "${mod.name}" is taken by ${owner}. Choose another.`);
    mods.set(mod.name, { file, mod });
  }
  try {
    return blueprintOf(
      townFiles,
      [...mods.values()].map(({ mod }) => mod),
    );
  } catch (error) {
    const file = error instanceof ModuleError ? mods.get(error.module)?.file : undefined;
    throw file === undefined ? error : modFault(file, error);
  }
}
