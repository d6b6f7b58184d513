/** Where players are, and who is beside them. */
import type { Turn, WorldReader } from "./module.ts";
import { Slot } from "./slot.ts";
import { CENTRE, type Place, type Way } from "./town.ts";

/** Whether a place from the town's files is closed for now, as one is that has yet to be built. */
export const CLOSED_PLACES = new Slot<(reader: WorldReader, id: string) => boolean>();

/** Places that are in no file, by their id. Such an id should hold a colon, which no name in a file can. */
export const EXTRA_PLACES = new Slot<(reader: WorldReader, id: string) => Place | undefined>();

/** In a bigger crowd, comings and goings would drown out the game. */
export const CROWD = 50;

/** Undefined for a place that is closed, or gone. */
export function findPlace(reader: WorldReader, id: string): Place | undefined {
  const { blueprint } = reader;
  const place = blueprint.town.places.get(id);
  // The five landmarks never close, and nearly every reply asks for one.
  if (place?.landmark === id) return place;
  if (place) return blueprint.all(CLOSED_PLACES).some((closes) => closes(reader, id)) ? undefined : place;
  for (const find of blueprint.all(EXTRA_PLACES)) {
    const extra = find(reader, id);
    if (extra) return extra;
  }
  return undefined;
}

export function placeOf(reader: WorldReader, id: number): Place {
  const place = findPlace(reader, reader.player(id).room) ?? findPlace(reader, CENTRE);
  if (!place) throw new Error(`The town has no ${CENTRE}.`);
  return place;
}

/** The open places from the town's files. */
export function openPlaces(reader: WorldReader): Place[] {
  return [...reader.blueprint.town.places.keys()].flatMap((id) => findPlace(reader, id) ?? []);
}

export function exitsOf(reader: WorldReader, place: Place): { way: Way; to: Place }[] {
  return [...place.exits].flatMap(([way, id]) => {
    const to = findPlace(reader, id);
    return to ? [{ way, to }] : [];
  });
}

/** Tells the others in a place that the actor comes or goes, as in "leaves town". */
export function tellBystanders(turn: Turn, room: string, deed: string): void {
  const here = turn.presence.in(room);
  const listeners = here.size - Number(here.has(turn.me));
  const { name, muted } = turn.account(turn.me);
  if (listeners === 0 || listeners >= CROWD || muted) return;
  // Pacing in and out would otherwise be a way round the limit on talk.
  if (!turn.spend("bustle")) return;
  turn.send({ to: { room }, kind: "presence", lines: [`${name} ${deed}.`], speaker: turn.me });
}
