/** Where one player can walk, with the keys that they have. Every way of moving, and the map, goes by this. */
import { listed } from "../../../../shared/text.ts";
import type { WorldReader } from "../../core/module.ts";
import { exitsOf, findPlace, placeOf, type WayOut } from "../../core/places.ts";
import { CENTRE, nameInside, type Place, type Way } from "../../core/town.ts";
import { areaAt, inWordsOf } from "./areas.ts";
import { has, progressIn } from "./progress.ts";

export function waysFrom(reader: WorldReader, id: number, place: Place): WayOut[] {
  const exits = exitsOf(reader, place, id);
  if (!place.doors?.size) return exits;
  const progress = progressIn(reader, id, place.owner);
  const doors = [...place.doors].flatMap(([way, door]) => {
    const to = findPlace(reader, door.to, id);
    return to ? [{ way, to: has(progress, door.key) ? to : undefined }] : [];
  });
  return [...exits, ...doors];
}

/** The places of one area that lie a walk from its open places, or from `start`. */
function walkable(reader: WorldReader, id: number, within: Place, start?: Place): Map<string, Place> {
  const open = [...areaAt(reader, within).town.places.values()].filter(({ innerName }) => innerName === undefined);
  const found = [...open.flatMap((each) => findPlace(reader, each.id, id) ?? []), ...(start ? [start] : [])];
  const reached = new Map(found.map((place) => [place.id, place]));
  // Iterating a map also visits what is added meanwhile.
  for (const place of reached.values()) {
    for (const { to } of waysFrom(reader, id, place)) if (to && to.owner === within.owner) reached.set(to.id, to);
  }
  return reached;
}

/** The ways from where a player stands. Whoever is shut in may go out by a door, to where they could have gone anyway. */
export function waysOf(reader: WorldReader, id: number): WayOut[] {
  const here = placeOf(reader, id);
  const ways = waysFrom(reader, id, here);
  if (here.innerName === undefined || ways.every(({ to }) => to)) return ways;
  const outside = walkable(reader, id, here);
  if (outside.has(here.id)) return ways;
  return ways.map(({ way, to }) => ({ way, to: to ?? outside.get(here.doors?.get(way)?.to ?? "") }));
}

/** The places in this player's area that they can go to by name, and not everybody can. */
export function innerPlaces(reader: WorldReader, id: number): Place[] {
  const here = placeOf(reader, id);
  return [...walkable(reader, id, here, here).values()].filter(({ innerName, owner }) => innerName ?? owner);
}

export function mayEnter(reader: WorldReader, id: number, place: Place): boolean {
  if (place.innerName === undefined) return true;
  const here = placeOf(reader, id);
  return walkable(reader, id, place, here.owner === place.owner ? here : undefined).has(place.id);
}

export function waysInWords(ways: readonly WayOut[]): string {
  const open = ways.flatMap(({ way, to }) => (to ? [`${way} to the ${nameInside(to)}`] : []));
  // A class's place may lie beyond a work that is not built yet, and a verb may lead to one with no exit.
  return listed(open, "or") || `only across the fields, by typing "go ${CENTRE}"`;
}

/** As in "You can go west to the pantry. The door north is locked." */
export function waysLine(reader: WorldReader, id: number): string {
  const ways = waysOf(reader, id);
  const locked = ways.flatMap(({ way, to }) => (to ? [] : [way]));
  const doors =
    locked.length > 1 ? ` The doors ${listed(locked)} are locked.` : ` The door ${locked.join("")} is locked.`;
  return `You can go ${waysInWords(ways)}.${locked.length > 0 ? doors : ""}`;
}

export function lockedLines(reader: WorldReader, place: Place, way: Way): string[] {
  const otherwise = place.doors?.get(way)?.otherwise;
  return [
    `The door ${way} is locked. It opens for whoever has its key.`,
    ...inWordsOf(reader, place.owner, otherwise ? [otherwise] : []),
  ];
}
