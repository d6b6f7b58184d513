import { Refusal } from "../../../../shared/refusal.ts";
import { listed, quoted } from "../../../../shared/text.ts";
import { slice, someNames } from "../../core/line/arguments.ts";
import type { Input, Turn, WorldReader } from "../../core/module.ts";
import { exitsOf, openPlaces, placeOf } from "../../core/places.ts";
import { Slot } from "../../core/slot.ts";
import { CENTRE, WAY_NAMES, WAYS, type Place, type Way } from "../../core/town.ts";
import { openModules } from "../../core/closed.ts";
import { lookAtBelonging } from "./belongings.ts";
import { isMentioned, isSameNoun, nameFor, nameWithin, nounIn } from "./nouns.ts";

/**
 * What a module shows for `look NOUN`, if it knows that noun. `noun` is in lower case, without `at` or `the`,
 * and `typed` is the same as it was typed, with its `the`.
 */
export const SIGHTS = new Slot<(turn: Turn, noun: string, typed: string) => readonly string[] | undefined>();

type Scenery = Pick<Place, "description" | "things">;

/** What a module has put in a place for now, such as a townsperson and what they carry. */
export const SCENERY = new Slot<(reader: WorldReader, place: Place) => readonly Scenery[]>();

export function waysOut(reader: WorldReader, place: Place): string {
  const ways = exitsOf(reader, place).map(({ way, to }) => `${way} to the ${to.name}`);
  // A class's place may lie beyond a work that is not built yet.
  return listed(ways, "or") || `only across the fields, by typing "go ${CENTRE}"`;
}

export function lookAround(turn: Turn): void {
  const place = placeOf(turn, turn.me);
  const sights = openModules(turn, "look").flatMap((module) => module.look?.(turn, place) ?? []);
  const pictures = turn.account(turn.me).pictures ? sights.flatMap(({ picture = [] }) => picture) : [];
  const others = slice(turn.presence.in(place.id), 0, 10).filter((id) => id !== turn.me);
  turn.reply(`${place.title}. ${place.description}`, ...pictures, ...sights.flatMap(({ lines }) => lines));
  if (others.length > 0) turn.reply(`Also here: ${someNames(turn, others)}.`);
  turn.reply(`You can go ${waysOut(turn, place)}.`);
}

export function wayNamed(word: string): Way | undefined {
  return WAY_NAMES.find((way) => way === word.replaceAll(/[ -]/g, "") || WAYS[way].short === word);
}

/** What stands in the way, where there is no exit. */
export function obstacle(way: Way): string {
  return { up: "sky", down: "the ground" }[way as string] ?? "a hedge";
}

const LAST_HINT = /(?<=[.!?]"?) [^.!?]*\b[Tt]ype: [^.!?]*$/;

type Lines = readonly string[] | undefined;

/** The things that every place has. A town file can replace each. */
const EVERYWHERE = new Map([
  ["hedge", "It goes all round the town. Whatever is beyond it has no rent, and is not spoken of."],
  ["ground", "It is holding up well."],
  ["floor", "It is holding up well."],
]);

function fromModules(turn: Turn, noun: string, typed: string): Lines {
  for (const sight of turn.blueprint.all(SIGHTS)) {
    const lines = sight(turn, noun, typed);
    if (lines) return lines;
  }
  return undefined;
}

/** The place, with whatever is in it for now. Its own things come first. */
export function furnished(reader: WorldReader, place: Place): Place {
  const all = [place, ...reader.blueprint.all(SCENERY).flatMap((scenery) => scenery(reader, place))];
  const things = new Map(place.things);
  for (const [name, text] of all.flatMap((each) => [...each.things])) if (!things.has(name)) things.set(name, text);
  // A thing's last sentence may point to a game that this round has closed.
  if (reader.meta.round?.game) for (const [name, text] of things) things.set(name, text.replace(LAST_HINT, ""));
  return { ...place, things, description: all.map(({ description }) => description).join(" ") };
}

function thingCalled({ things }: Pick<Place, "things">, name: string | undefined): Lines {
  const text = name === undefined ? undefined : things.get(name);
  return text === undefined ? undefined : [text];
}

/** The market's eggs and the player's own share a name, so both are shown. */
function thingOrBelonging(turn: Turn, place: Place, noun: string, typed: string): Lines {
  const own = lookAtBelonging(turn, noun);
  if (own) return /\bmy\b/i.test(typed) ? own : [...(thingCalled(place, noun) ?? []), ...own];
  return thingCalled(
    place,
    [...place.things.keys()].find((name) => name === noun) ??
      [...place.things.keys()].find((name) => isSameNoun(noun, name)),
  );
}

function wayOrPlace(turn: Turn, here: Place, noun: string): Lines {
  if (/^(exits?|ways?( out)?|paths?)$/.test(noun)) return [`You can go ${waysOut(turn, here)}.`];
  const way = wayNamed(noun);
  const there = way
    ? exitsOf(turn, here).find((exit) => exit.way === way)?.to
    : openPlaces(turn).find(({ name }) => isSameNoun(noun, name));
  if (there) return [`${there.title}. ${there.description}`, `To go there, type: go ${there.name}`];
  return way && [`There is only ${obstacle(way)} that way.`];
}

/** A noun that the place's writer mentioned, and gave no entry. */
function undescribedNoun({ description, things }: Place, noun: string): Lines {
  const sentences = [description, ...things.values()].flatMap((text) => text.split(/(?<=[.!?]) /));
  const sentence = sentences.find((each) => isMentioned(noun, each));
  return sentence === undefined ? undefined : [`You look closer, and there is no more to it than this: ${sentence}`];
}

/** The open place that has such a thing. */
export function placeWith(turn: Turn, noun: string): Place | undefined {
  const here = placeOf(turn, turn.me);
  if (nameFor(noun, here.things.keys())) return here;
  const places = openPlaces(turn).map((place) => furnished(turn, place));
  return (
    places.find(({ things }) => [...things.keys()].some((name) => isSameNoun(noun, name))) ??
    places.find(({ things }) => nameFor(noun, things.keys()))
  );
}

function notHere(turn: Turn, noun: string): Refusal {
  const there = placeWith(turn, noun) ?? openPlaces(turn).find(({ description }) => isMentioned(noun, description));
  const advice = there ? `Try the ${there.name}. Type: go ${there.name}` : "For what there is, type: look";
  return new Refusal("not_found", `You see no ${quoted(noun)} here. ${advice}`);
}

export function look(turn: Turn, { words, text }: Pick<Input, "words" | "text">): void {
  if (words.length === 0) return lookAround(turn);
  const place = furnished(turn, placeOf(turn, turn.me));
  const typed = text.replace(/^at\s+/i, "");
  const noun = nounIn(text);
  const asWritten = words.join(" ").replace(/^(at )?(the )?/, "");
  const sight =
    fromModules(turn, asWritten, typed) ?? (noun === asWritten ? undefined : fromModules(turn, noun, typed));
  const isAround =
    /^(around|round|about|here|room|place|town|people|everybody|everything|all|left|right|at|)( here)?$/.test(noun) ||
    noun === nounIn(place.name);
  if (!sight && isAround && !place.things.has(noun)) return lookAround(turn);
  const lines =
    sight ??
    thingOrBelonging(turn, place, noun, typed) ??
    wayOrPlace(turn, place, noun) ??
    thingCalled(place, nameFor(noun, place.things.keys()) ?? nameWithin(noun, place.things.keys())) ??
    thingCalled({ things: EVERYWHERE }, nameFor(noun, EVERYWHERE.keys())) ??
    undescribedNoun(place, noun);
  if (!lines) throw notHere(turn, noun);
  turn.reply(...lines);
  turn.deed({ name: "look", player: turn.me, thing: noun });
}
