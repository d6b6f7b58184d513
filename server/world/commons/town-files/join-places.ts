/** From the files' places to a town: each exit gets its way back, and each place its landmark. */
import { z } from "zod";
import { LANDMARKS, type Landmark } from "../../../../shared/protocol.ts";
import { capitalized, listed, quoted } from "../../../../shared/text.ts";
import {
  CENTRE,
  TownFault,
  townName,
  townNameSchema,
  townTextSchema,
  WAY_NAMES,
  wayNamed,
  WAYS,
  type Door,
  type Place,
  type Way,
} from "../../core/town.ts";
import { guessOr, type Entry } from "./entries.ts";
import { byNamesSchema, descriptionSchema, fieldsSchema, isUsable, thingSchema } from "./fields.ts";
import { parseEntry } from "./parse-entry.ts";
import { hasScript, verbsIn, type WrittenKey, type WrittenUse } from "./references.ts";

/** Where others are told that somebody is, who has gone where they cannot follow by name. */
const OUT_OF_SIGHT = "back of beyond";

const exitSchema = fieldsSchema(
  "to",
  z.strictObject({
    to: z.string().describe("The place that it leads to"),
    key: townNameSchema.optional().describe("The item or flag that opens it"),
    otherwise: townTextSchema.optional().describe("What is said without the key"),
  }),
  z.string(),
);

export const placeSchema = z
  .strictObject({
    title: townTextSchema.optional().describe("What comes before the description"),
    description: descriptionSchema,
    exits: z
      .record(z.string().meta({ examples: [...WAY_NAMES] }), exitSchema)
      .default({})
      .describe("Ways out, and where they lead"),
    things: byNamesSchema(thingSchema).prefault({}).describe("What can be looked at or used"),
  })
  .describe("Rooms");

type Exit = z.infer<typeof exitSchema>;

export interface Draft extends z.infer<typeof placeSchema> {
  readonly entry: Entry;
  readonly name: string;
  /** The exits of both ends. */
  readonly sides: Map<Way, Exit>;
}

export function draftOf(entry: Entry): Draft {
  return { ...parseEntry(entry, placeSchema), entry, name: entry.name, sides: new Map() };
}

export function usesIn({ entry, things }: Draft): WrittenUse[] {
  const named = new Map([...things].map(([name, thing]) => [thing, name]));
  return [...named].flatMap(([use, name]) => (isUsable(use) ? [{ use, entry, path: ["things", name] }] : []));
}

export function keysIn({ entry, exits }: Draft): WrittenKey[] {
  return Object.entries(exits).flatMap(([way, { key }]) => (key ? [{ key, entry, path: ["exits", way, "key"] }] : []));
}

/** A door is one door from both sides, whichever of them it is written on. */
function connect(drafts: ReadonlyMap<string, Draft>, from: Draft, written: string, exit: Exit): void {
  const fault = (cause: string) => new TownFault(from.entry.where(["exits", written]), cause);
  const way = wayNamed(townName(written));
  if (/^(key|otherwise)$/.test(written))
    throw fault(`${written} belongs to one door, so put it between that door's { }.`);
  if (!way) throw fault(`${quoted(written)} is no way to go. The ways are ${listed(WAY_NAMES)}.`);
  const to = drafts.get(townName(exit.to));
  if (!to) {
    const advice = guessOr(exit.to, drafts.keys(), "Add it under places.");
    throw fault(`the exit ${way} leads to ${quoted(exit.to)}, which is no place. ${advice}`);
  }
  if (to === from) throw fault(`the exit ${way} leads from the ${from.name} to itself.`);
  for (const [start, along, end] of [
    [from, way, to],
    [to, WAYS[way].back, from],
  ] as const) {
    const taken = start.sides.get(along) ?? { to: end.name };
    if (taken.to !== end.name)
      throw fault(`${along} of the ${start.name} is already the ${taken.to}. Choose another way.`);
    if (taken.key && exit.key && taken.key !== exit.key)
      throw fault(`this door already has the key ${quoted(taken.key)}, on its other side.`);
    start.sides.set(along, { ...taken, ...exit, to: end.name });
  }
}

/** Each place that can be reached, with the entrance that is nearest to it. */
function spread(entrances: readonly Landmark[], next: (name: string) => readonly string[]): Map<string, Landmark> {
  const reached = new Map<string, Landmark>(entrances.map((name) => [name, name]));
  // Iterating a map also visits what is added meanwhile, so each entrance spreads outward a step at a time.
  for (const [name, entrance] of reached)
    for (const each of next(name)) if (!reached.has(each)) reached.set(each, entrance);
  return reached;
}

function placeFrom({ name, title, description, sides, things }: Draft, landmark: Landmark, isOpen: boolean): Place {
  const [exits, doors] = [new Map<Way, string>(), new Map<Way, Door>()];
  for (const [way, { key, ...exit }] of sides) {
    if (key) doors.set(way, { key, ...exit });
    else exits.set(way, exit.to);
  }
  return {
    id: name,
    ...(isOpen ? { name } : { name: OUT_OF_SIGHT, innerName: name, isShutOff: true }),
    title: (title ?? capitalized(`the ${name}`)).replace(/\.$/, ""),
    description,
    exits,
    doors,
    things: new Map([...things].map(([noun, thing]) => [noun, thing.description])),
    uses: new Map([...things].filter(([, thing]) => isUsable(thing))),
    landmark,
  };
}

/** A home's only entrance is up from the square. Its other exits to the square lead one way. */
export function joinPlaces(all: readonly Draft[], uses: readonly WrittenUse[], isHome: boolean): Map<string, Place> {
  const drafts = new Map(all.map((draft) => [draft.name, draft]));
  for (const draft of all) for (const [way, exit] of Object.entries(draft.exits)) connect(drafts, draft, way, exit);

  const entrances = isHome ? ([CENTRE] as const) : LANDMARKS;
  const sidesOf = (name: string) =>
    [...(drafts.get(name)?.sides ?? [])].flatMap(([way, exit]) =>
      isHome && name === CENTRE && way !== "up" ? [] : [exit],
    );
  const open = spread(entrances, (name) => sidesOf(name).flatMap(({ to, key }) => (key ? [] : [to])));
  const leaps = verbsIn(uses).flatMap(({ verb: { go }, entry }) => (go === undefined ? [] : [{ go, entry }]));
  // An item or a townsperson may be anywhere, so their verbs count as leading from the square.
  const leapsFrom = (name: string) =>
    leaps.filter(({ entry }) => (entry.section === "places" ? entry.name : CENTRE) === name);
  const reached = spread(entrances, (name) => [
    ...sidesOf(name).map(({ to }) => to),
    ...leapsFrom(name).map(({ go }) => go),
  ]);
  return new Map(
    all.map((draft) => {
      const { name, entry } = draft;
      const landmark = open.get(name) ?? reached.get(name) ?? (hasScript(uses, entry) ? CENTRE : undefined);
      if (landmark) return [name, placeFrom(draft, landmark, open.has(name))];
      const advice = isHome ? "another room, as in exits: { south: home }" : "the town, as in exits: { south: garden }";
      throw new TownFault(entry.where(), `no path leads to the ${name}. Give it an exit to ${advice}`);
    }),
  );
}
