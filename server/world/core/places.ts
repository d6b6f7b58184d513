/** The places that there are, the ways between them, and where a player is. */
import type { WorldReader } from "./module.ts";
import { Slot } from "./slot.ts";
import { CENTRE, type Place, type Way } from "./town.ts";

/** Why a place from the town's files is closed for now, as one is that has yet to be built. */
export const CLOSED_PLACES = new Slot<(reader: WorldReader, id: string) => string | undefined>();

/** Places that are in no file, by their id. Such an id should hold a colon, which no name in a file can. */
export const EXTRA_PLACES = new Slot<(reader: WorldReader, id: string, viewer?: number) => Place | undefined>();

/** With no `to`, it is a locked door. */
export interface WayOut {
  readonly way: Way;
  readonly to: Place | undefined;
}

/** The ways from where one player stands, with the keys that they have. */
export const OWN_WAYS = new Slot<(reader: WorldReader, id: number) => readonly WayOut[]>();

/** In a bigger crowd, comings and goings would drown out the game. */
export const CROWD = 50;

/** Undefined for a place that is closed, or gone. What a player has built is there only for a `viewer` who may read it. */
export function findPlace(reader: WorldReader, id: string, viewer?: number): Place | undefined {
  const { blueprint } = reader;
  const place = blueprint.town.places.get(id);
  // The five landmarks never close, and nearly every reply asks for one.
  if (place?.landmark === id) return place;
  if (place) return blueprint.all(CLOSED_PLACES).some((closes) => closes(reader, id)) ? undefined : place;
  for (const find of blueprint.all(EXTRA_PLACES)) {
    const extra = find(reader, id, viewer);
    if (extra) return extra;
  }
  return undefined;
}

export function placeOf(reader: WorldReader, id: number): Place {
  const place = findPlace(reader, reader.player(id).room, id) ?? findPlace(reader, CENTRE);
  if (!place) throw new Error(`The town has no ${CENTRE}.`);
  return place;
}

/** The places from the town's files that are open to everybody. */
export function openPlaces(reader: WorldReader): Place[] {
  return [...reader.blueprint.town.places.values()].flatMap(({ id, innerName }) =>
    innerName ? [] : (findPlace(reader, id) ?? []),
  );
}

/** The ways with no door. */
export function exitsOf(reader: WorldReader, place: Place, viewer?: number): { way: Way; to: Place }[] {
  return [...place.exits].flatMap(([way, id]) => {
    const to = findPlace(reader, id, viewer);
    return to ? [{ way, to }] : [];
  });
}
