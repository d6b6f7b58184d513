/** Who the townsfolk are, and where they are on their daily route. */
import { z } from "zod";
import { nearest } from "../../../../shared/suggest.ts";
import { quoted } from "../../../../shared/text.ts";
import { remembered } from "../../core/blueprint.ts";
import type { WorldReader } from "../../core/module.ts";
import { findPlace } from "../../core/places.ts";
import { townName, townTextSchema, type Place, type Town, type TownSection, type Use } from "../../core/town.ts";
import { areaAt, nameInFile } from "../../commons/places/areas.ts";
import { nameFor, nounIn } from "../../commons/places/nouns.ts";
import { byNamesSchema, descriptionSchema, USE_FIELDS } from "../../commons/town-files/fields.ts";
import { byTimeOfDay } from "../weather/sky.ts";

/** One text, or a list of texts that take turns. */
const textsSchema = z.preprocess(
  (written) => (Array.isArray(written) ? (written as unknown[]) : [written]),
  z.array(townTextSchema).min(1, { error: "is an empty list. Put something in it." }),
);

const personSchema = z.strictObject({
  description: descriptionSchema,
  places: z
    .preprocess(
      (written) => (typeof written === "string" ? written.split(",") : written),
      z.array(z.string().transform(townName)).min(1, { error: "must name a place, as in [square]" }),
    )
    .describe("Where they are found"),
  things: byNamesSchema(townTextSchema).prefault({}).describe("What they carry"),
  topics: byNamesSchema(textsSchema).prefault({}).describe("What they can be asked about"),
  greeting: textsSchema.default(["Hello there."]).describe("What they say when talked to"),
  shrug: textsSchema.default(["I couldn't tell you."]).describe("What they say about anything else"),
  remarks: textsSchema.default([]).describe("What they say unasked"),
  /** By the name of a social. `other` answers for the rest. */
  reactions: byNamesSchema(townTextSchema).prefault({}).describe("What follows a social"),
  ...USE_FIELDS,
});

type Entry = z.infer<typeof personSchema>;

export const FOLK: TownSection<Entry> = {
  name: "folk",
  entry: personSchema.describe("People to talk to"),
  useOf: (person) => person,
  check(name, { places }, town) {
    for (const [i, place] of places.entries()) {
      if (town.places.has(place)) continue;
      const guess = nearest(place, town.places.keys());
      const cause = `the ${name} goes to ${quoted(place)}, which is no place.${guess ? ` Did you mean ${guess}?` : ""}`;
      throw town.fault("folk", name, cause, ["places", i]);
    }
  },
};

export interface Person extends Entry {
  /** Their entry itself, since the town finds a script by that very object. */
  readonly use: Use;
  readonly name: string;
  /** The open places on their route. */
  readonly stops: readonly Place[];
  /** The first stop. They come when called there, so nobody has to chase them. */
  readonly post: Place;
  /** Where they are now. */
  readonly at: Place;
}

/** Somebody whose places have yet to be built is not in town. */
function inTown(reader: WorldReader, name: string, entry: Entry): Person | undefined {
  const stops = entry.places.flatMap((id) => findPlace(reader, id) ?? []).filter(({ isShutOff }) => !isShutOff);
  const [post] = stops;
  return post && { name, stops, post, at: byTimeOfDay(reader, stops) ?? post, use: entry, ...entry };
}

/** Folk in a home, or behind a door, are always in, and are known only to whoever is there. */
function indoors(reader: WorldReader, here: Place | undefined): Person[] {
  if (!here || (here.owner === undefined && !here.isShutOff)) return [];
  const folk = [...areaAt(reader, here).town.section(FOLK)].filter(([, { places }]) =>
    places.includes(nameInFile(here)),
  );
  return folk.map(([name, entry]) => ({ name, stops: [here], post: here, at: here, use: entry, ...entry }));
}

export function folkInTown(reader: WorldReader, here?: Place): Person[] {
  const about = [...reader.blueprint.town.section(FOLK)].flatMap(([name, entry]) => inTown(reader, name, entry) ?? []);
  return [...indoors(reader, here), ...about];
}

/** Worked out once, since every errand and every misread line looks for a townsperson. */
const nounsOf = remembered(
  (town: Town) =>
    [...town.section(FOLK)].map(([name, entry]) => {
      const noun = nounIn(name);
      return { name, entry, noun, joined: noun.replaceAll(" ", "") };
    }),
  new WeakMap(),
);

/** By their name, or else its last word. A player of that name comes first, unless `typed` starts with "the". */
export function folkNamed(reader: WorldReader, typed: string, here?: Place): Person | undefined {
  if (reader.idOf(typed) !== undefined) return undefined;
  const [noun, folk] = [nounIn(typed), nounsOf(reader.blueprint.town)];
  const near = indoors(reader, here).find(({ name }) => ` ${nounIn(name)}`.endsWith(` ${noun}`));
  if (near) return near;
  const [joined, ending] = [noun.replaceAll(" ", ""), ` ${noun}`];
  return [...folk.filter((each) => each.joined === joined), ...folk.filter((each) => each.noun.endsWith(ending))]
    .map(({ name, entry }) => inTown(reader, name, entry))
    .find(Boolean);
}

/** The same, by any part of their name, for where only a townsperson can be meant. */
export function folkLike(reader: WorldReader, typed: string): Person | undefined {
  const folk = folkInTown(reader);
  const names = folk.map(({ name }) => name);
  const meant = nameFor(nounIn(typed), names) ?? nearest(nounIn(typed), names);
  return folk.find(({ name }) => name === meant);
}

export function isWithinCall({ at, post }: Person, placeId: string): boolean {
  return at.id === placeId || post.id === placeId;
}

/** Those who are in a place, or would come if called there. */
export function folkAt(reader: WorldReader, place: Place): Person[] {
  return folkInTown(reader, place).filter((person) => isWithinCall(person, place.id));
}

export function whereabouts({ name, at, post }: Person): string {
  const call = at.id === post.id ? "" : ` just now, but comes when called at the ${post.name}`;
  return `The ${name} is at the ${at.name}${call}. Type: go ${post.name}`;
}

export function speech(name: string, [first, ...rest]: readonly string[], verb = "says"): string[] {
  return [`The ${name} ${verb}: ${first}`, ...rest.map((line) => `  ${line}`)];
}

/** Splits `the seed seller about seeds` into whom it names and the rest. */
export function folkAtStart(
  reader: WorldReader,
  words: readonly string[],
  here?: Place,
): { person: Person; rest: string } | undefined {
  for (let length = Math.min(words.length, 6); length > 0; length--) {
    const person = folkNamed(reader, words.slice(0, length).join(" "), here);
    if (person) return { person, rest: words.slice(length).join(" ") };
  }
  return undefined;
}
