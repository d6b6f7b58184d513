/** A round may race one game alone. The other games are then closed, and nothing mentions them. */
import { Refusal } from "../../../shared/refusal.ts";
import type { Module, WorldReader } from "./module.ts";

export function isClosed(reader: WorldReader, module: Pick<Module, "name" | "score"> | undefined): boolean {
  const only = reader.meta.round?.game;
  return only !== undefined && module?.score !== undefined && module.name !== only;
}

/** The modules that have this part, without the closed games. */
export function openModules(reader: WorldReader, part: keyof Module): readonly Module[] {
  const modules = reader.blueprint.having(part);
  return reader.meta.round?.game === undefined ? modules : modules.filter((module) => !isClosed(reader, module));
}

export function requireOpen(reader: WorldReader, module: Module | undefined): void {
  if (!isClosed(reader, module)) return;
  const [raced] = openModules(reader, "score");
  throw new Refusal("switched_off", `That game is closed for this round. Type: help ${raced?.topic ?? raced?.name}`);
}
