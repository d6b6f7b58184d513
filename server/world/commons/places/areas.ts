/** An area is the town itself or one player's home. Each has its own names for places, items, flags and quests. */
import type { WorldReader } from "../../core/module.ts";
import { Slot } from "../../core/slot.ts";
import type { Place, Town } from "../../core/town.ts";
import { titleOf } from "../talk/voice.ts";

/** The `owner` of the town's own area. No player has this id. */
export const THE_TOWN = 0;

/** What a home's file calls the room that visitors come into. */
export const FRONT_ROOM = "home";

export interface Area {
  readonly owner: number;
  readonly town: Town;
}

export const BUILT_HOMES = new Slot<{
  townOf(reader: WorldReader, owner: number): Town | undefined;
  isShown(reader: WorldReader, owner: number, viewer: number): boolean;
}>();

/** Undefined for a home where nothing is built. */
export function areaOf(reader: WorldReader, owner = THE_TOWN): Area | undefined {
  const town = owner === THE_TOWN ? reader.blueprint.town : reader.blueprint.all(BUILT_HOMES)[0]?.townOf(reader, owner);
  return town && { owner, town };
}

export function isShown(reader: WorldReader, owner: number, viewer: number): boolean {
  return owner === THE_TOWN || reader.blueprint.all(BUILT_HOMES).every((homes) => homes.isShown(reader, owner, viewer));
}

export function areaShown(reader: WorldReader, owner: number, viewer: number): Area | undefined {
  return isShown(reader, owner, viewer) ? areaOf(reader, owner) : undefined;
}

export function areaAt(reader: WorldReader, { owner }: Place): Area {
  return areaOf(reader, owner) ?? { owner: THE_TOWN, town: reader.blueprint.town };
}

export const nameInFile = ({ id, innerName, owner }: Place) => innerName ?? (owner === undefined ? id : FRONT_ROOM);

/** Every text that a player has built is shown through this, so that none can pass for the town's or a teacher's. */
export function inWordsOf(reader: WorldReader, owner: number | undefined, lines: readonly string[]): string[] {
  return lines.map((line) => (owner ? `${titleOf(reader, owner)}${reader.name(owner)} | ${line}` : line));
}

/** As in "the brass key" or, for one that a player made, "Ada's brass key". A name is its builder's words too. */
export function thingInWords(reader: WorldReader, owner: number | undefined, name: string): string {
  return owner ? `${reader.name(owner)}'s ${name}` : `the ${name}`;
}

/** In a home, or on either side of a door, a player has come for what is there and not for the games. */
export function isIndoors({ id, owner, innerName, doors, landmark }: Place): boolean {
  return owner !== undefined || innerName !== undefined || (Boolean(doors?.size) && id !== landmark);
}

/** For a move whose label names something in this place. */
export function builtIn(reader: WorldReader, place: Place): { leads: boolean; by?: string } {
  return { leads: isIndoors(place), ...(place.owner !== undefined && { by: reader.name(place.owner) }) };
}
