/** A place as a MUD client's mapper wants it: known by a number that never changes. */
import { seedFrom } from "./chance.ts";
import type { WorldReader } from "./module.ts";
import { OWN_WAYS, placeOf } from "./places.ts";
import { WAYS, type Place } from "./town.ts";

export interface MappedRoom {
  readonly num: number;
  readonly name: string;
  readonly area: string;
  /** By each way's short form. */
  readonly exits: Readonly<Record<string, number>>;
}

/** It follows from the id alone, so a saved map outlives new files. Mappers need a positive 32-bit number. */
const numberOf = ({ id }: Place) => seedFrom(id) >>> 1 || 1;

export function mappedRoom(reader: WorldReader, id: number): MappedRoom {
  const place = placeOf(reader, id);
  const exits = (reader.blueprint.all(OWN_WAYS)[0]?.(reader, id) ?? []).flatMap(({ way, to }) =>
    to ? [[WAYS[way].short, numberOf(to)] as const] : [],
  );
  return {
    num: numberOf(place),
    name: place.title,
    area: place.owner === undefined ? "Zuckerville" : place.name,
    exits: Object.fromEntries(exits),
  };
}
