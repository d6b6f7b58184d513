/** A round may race one game alone. The other games are then closed, and nothing mentions them. */
import { Refusal } from "../../../shared/refusal.ts";
import type { Module, WorldReader } from "./module.ts";
import type { Slot } from "./slot.ts";

export function isGameClosed(reader: WorldReader, game: string): boolean {
  return (reader.meta.round?.game ?? game) !== game;
}

export function isClosed(reader: WorldReader, module: Pick<Module, "name" | "score"> | undefined): boolean {
  return module?.score !== undefined && isGameClosed(reader, module.name);
}

/** The game that is being raced alone, if one is. */
export function soleGame(reader: WorldReader): Module | undefined {
  const only = reader.meta.round?.game;
  return only === undefined ? undefined : reader.blueprint.having("score").find(({ name }) => name === only);
}

/** The modules that have this part, without the closed games. */
export function openModules(reader: WorldReader, part: keyof Module): readonly Module[] {
  const modules = reader.blueprint.having(part);
  return reader.meta.round?.game === undefined ? modules : modules.filter((module) => !isClosed(reader, module));
}

/** What is in a slot, without what the closed games put there. */
export function openParts<T>(reader: WorldReader, slot: Slot<T>): readonly T[] {
  return reader.meta.round?.game === undefined ? reader.blueprint.all(slot) : slot.from(openModules(reader, "adds"));
}

export function requireOpen(reader: WorldReader, module: Module | undefined): void {
  if (!isClosed(reader, module)) return;
  const raced = soleGame(reader);
  throw new Refusal(
    "switched_off",
    `That game is closed for this round. Type: help ${raced?.topic ?? raced?.name ?? ""}`,
  );
}

/** Whether this player's play in this game is part of the running round. */
export function isRacingIn(reader: WorldReader, id: number, game: string): boolean {
  return reader.player(id).round !== null && !isGameClosed(reader, game);
}
