/** A home.yaml, read as a town of its own whose one way in is up from the square. */
import { CENTRE, TownFault, type Place, type Town } from "../../core/town.ts";
import { FRONT_ROOM } from "../../commons/places/areas.ts";
import { entriesOf, type Entry } from "../../commons/town-files/entries.ts";
import { ITEMS, QUESTS } from "../../commons/town-files/sections.ts";
import { BUILT_IN, PLAYERS_ALIASES, sectionNames, townOf } from "../../commons/town-files/town.ts";
import { bareDescription, homeId, homeNames } from "../homes/home.ts";
import { FOLK } from "../townsfolk/folk.ts";
import { HOME_FILE } from "./records.ts";

/** Things, items, folk and quests, in all. */
const MOST_THINGS = 200;

export const SECTIONS = [ITEMS, QUESTS, FOLK];

export interface Home {
  readonly town: Town;
  /** In the file's order, without the front room. */
  readonly rooms: readonly Entry[];
  readonly things: number;
  /** Every name and text that its builder wrote. */
  readonly words: ReadonlySet<string>;
}

/** The format's own words, which are nobody's talk. */
export const FIELD =
  /^(places|items|quests|folk|title|description|exits|things|to|key|verbs|script|needs|otherwise|say|give|take|set|go|place|steps|flag|hint|trophy|greeting|topics|shrug|remarks|reactions|home|(north|south)?(east|west)?|up|down)$/i;

function wordsIn(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [String(value)];
  return Array.isArray(value)
    ? value.flatMap(wordsIn)
    : Object.entries(value).flatMap(([key, inner]) => [key, ...wordsIn(inner)]);
}

function fieldOf({ value }: Entry, field: string): unknown {
  const fields = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return fields.find(([name]) => name.toLowerCase() === field)?.[1];
}

function countThings(entries: readonly Entry[]): number {
  let things = 0;
  for (const entry of entries) {
    const own = entry.section === "places" ? (fieldOf(entry, "things") ?? {}) : [entry];
    things += typeof own === "object" ? Object.keys(own).length : 0;
    if (things > MOST_THINGS) {
      throw new TownFault(
        entry.where(),
        `this passes the limit of ${MOST_THINGS} things, items, folk and quests in a home.`,
      );
    }
  }
  return things;
}

function placeEntry(name: string, value: object): Entry {
  return { file: { name: BUILT_IN, text: "" }, section: "places", name, value, where: () => ({ file: HOME_FILE }) };
}

/** The front room is there whatever the file says, and keeps its old description until it is given one. */
function withFrontRoom(written: readonly Entry[], owner: number): Entry[] {
  const description = bareDescription(owner);
  const front = written.find(({ section, name }) => section === "places" && name === FRONT_ROOM);
  if (!front) return [placeEntry(FRONT_ROOM, { description }), ...written];
  const value = front.value || {};
  if (fieldOf(front, "description") || typeof value !== "object" || Array.isArray(value)) return [...written];
  return written.map((entry) => (entry === front ? { ...front, value: { ...value, description } } : entry));
}

/** Throws a `TownFault`. */
export function readHome(text: string, owner: number, ownersName: string): Home {
  const written = entriesOf({ name: HOME_FILE, text, author: owner }, sectionNames(SECTIONS), PLAYERS_ALIASES);
  const things = countThings(written);
  const square = placeEntry(CENTRE, { description: CENTRE, exits: { up: FRONT_ROOM } });
  const town = townOf([square, ...withFrontRoom(written, owner)], SECTIONS, true);
  const rooms = written.filter(({ section, name }) => section === "places" && name !== FRONT_ROOM);

  const idOf = (name: string) => (name === CENTRE ? name : homeId(owner, name));
  const names = homeNames(ownersName);
  function indoors({ id: name, title, description, exits, doors = new Map(), ...place }: Place): Place {
    const hasTitle = title.toLowerCase() !== `the ${name}`;
    return {
      ...place,
      ...names,
      ...(name !== FRONT_ROOM && { innerName: name, title: `${names.title}, the ${name}` }),
      id: idOf(name),
      owner,
      // The title is the town's line, so a builder's own joins their words.
      description: hasTitle ? `${title}. ${description}` : description,
      exits: new Map([...exits].map(([way, to]) => [way, idOf(to)])),
      doors: new Map([...doors].map(([way, door]) => [way, { ...door, to: idOf(door.to) }])),
    };
  }
  const places = new Map(
    [...town.places].flatMap(([name, place]) => (name === CENTRE ? [] : [[name, indoors(place)] as const])),
  );
  if (places.get(FRONT_ROOM)?.doors?.has("down"))
    throw town.fault("places", FRONT_ROOM, "the way down to the square cannot be locked.", ["exits"]);
  const words = written.flatMap(({ name, value }) => [name, ...wordsIn(value)]).filter((word) => !FIELD.test(word));
  return { town: { ...town, places }, rooms, things, words: new Set(words) };
}
