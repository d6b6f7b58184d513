/** A player may step out of the town into a world of their own, as for a make-up. They can still talk. */
import type { EventKind } from "../../../shared/protocol.ts";
import type { Line } from "./line/line.ts";
import { runLine } from "./line/run-line.ts";
import type { Turn, WorldReader } from "./module.ts";
import { Slot } from "./slot.ts";

export interface SideWorlds {
  of(town: WorldReader, id: number): WorldReader | undefined;
  /** Plays the actor's line there, or passes it on to the town. */
  play(turn: Turn, line: Line): void;
}

/** Asked only about the players in `presence.aside`. */
export const SIDE_WORLDS = new Slot<SideWorlds>();

/** The town's other events tell of its own days and games, and would be taken for the side world's. */
export const HEARD_ASIDE = new Set<EventKind>(["talk", "announcement", "notice", "result", "goodbye"]);

/** The world that this player is looking at. */
export function sceneOf(town: WorldReader, id: number): WorldReader {
  return (town.presence.aside.has(id) && town.blueprint.all(SIDE_WORLDS)[0]?.of(town, id)) || town;
}

/** Runs a line that the actor typed, in the world that it is meant for. */
export function runTyped(turn: Turn, line: Line): void {
  const side = turn.presence.aside.has(turn.me) && turn.blueprint.all(SIDE_WORLDS)[0];
  if (side) side.play(turn, line);
  else runLine(turn, line);
}
