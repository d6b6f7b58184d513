import { Refusal } from "../../../../shared/refusal.ts";
import { quoted } from "../../../../shared/text.ts";
import { slice, someNames } from "../../core/line/arguments.ts";
import type { Input, Turn, WorldReader } from "../../core/module.ts";
import { openPlaces, placeOf } from "../../core/places.ts";
import { Slot } from "../../core/slot.ts";
import { nameInside, wayNamed, type Place, type Way } from "../../core/town.ts";
import { openModules } from "../../core/closed.ts";
import { inWordsOf } from "./areas.ts";
import { lookAtBelonging } from "./belongings.ts";
import { isMentioned, isSameNoun, nameFor, nameWithin, nounIn } from "./nouns.ts";
import { lockedLines, waysLine, waysOf } from "./ways.ts";

/**
 * What a module shows for `look NOUN`, if it knows that noun. `noun` is in lower case, without `at` or `the`,
 * and `typed` is the same as it was typed, with its `the`.
 */
export const SIGHTS = new Slot<(turn: Turn, noun: string, typed: string) => readonly string[] | undefined>();

type Scenery = Pick<Place, "description" | "things" | "uses">;

/** What a module has put in a place for now, such as a townsperson and what they carry. */
export const SCENERY = new Slot<(reader: WorldReader, place: Place) => readonly Scenery[]>();

/** A builder's description is a line of its own, under the town's title. */
function described(reader: WorldReader, { title, description, owner }: Place): string[] {
  return owner === undefined ? [`${title}. ${description}`] : [`${title}.`, ...inWordsOf(reader, owner, [description])];
}

export function lookAround(turn: Turn): void {
  const place = placeOf(turn, turn.me);
  const sights = openModules(turn, "look").flatMap((module) => module.look?.(turn, place) ?? []);
  const pictures = turn.account(turn.me).pictures ? sights.flatMap(({ picture = [] }) => picture) : [];
  const others = slice(turn.presence.in(place.id), 0, 10).filter((id) => id !== turn.me);
  turn.reply(...described(turn, place), ...pictures, ...sights.flatMap(({ lines }) => lines));
  if (others.length > 0) turn.reply(`Also here: ${someNames(turn, others)}.`);
  turn.reply(waysLine(turn, turn.me));
}

/** What stands in the way, where there is no exit. */
export function obstacle(way: Way, { owner, innerName }: Place): string {
  const isRoom = owner !== undefined || innerName !== undefined;
  if (way === "up") return isRoom ? "the ceiling" : "sky";
  if (way === "down") return isRoom ? "the floor" : "the ground";
  return isRoom ? "a wall" : "a hedge";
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
  const uses = new Map(all.flatMap((each) => [...(each.uses ?? [])]));
  return { ...place, things, uses, description: all.map(({ description }) => description).join(" ") };
}

function thingCalled(turn: Turn, { things, owner }: Pick<Place, "things" | "owner">, name: string | undefined): Lines {
  const text = name === undefined ? undefined : things.get(name);
  return text === undefined ? undefined : inWordsOf(turn, owner, [text]);
}

/** The market's eggs and the player's own share a name, so both are shown. */
function thingOrBelonging(turn: Turn, place: Place, noun: string, typed: string): Lines {
  const own = lookAtBelonging(turn, noun);
  if (own) return /\bmy\b/i.test(typed) ? own : [...(thingCalled(turn, place, noun) ?? []), ...own];
  const name = place.things.has(noun) ? noun : [...place.things.keys()].find((each) => isSameNoun(noun, each));
  return thingCalled(turn, place, name);
}

function wayOrPlace(turn: Turn, here: Place, noun: string): Lines {
  if (/^(exits?|ways?( out)?|paths?)$/.test(noun)) return [waysLine(turn, turn.me)];
  const ways = waysOf(turn, turn.me);
  const way =
    wayNamed(noun) ?? (/^(doors?|lock)$/.test(noun) ? ways.find((each) => here.doors?.has(each.way))?.way : undefined);
  const exit = ways.find((each) => each.way === way);
  if (exit && !exit.to) return lockedLines(turn, here, exit.way);
  const there = way
    ? exit?.to
    : [...ways.flatMap(({ to }) => (to?.innerName ? [to] : [])), ...openPlaces(turn)].find((place) =>
        isSameNoun(noun, nameInside(place)),
      );
  if (there) return [...described(turn, there), `To go there, type: go ${nameInside(there)}`];
  return way && [`There is only ${obstacle(way, here)} that way.`];
}

/** A noun that the place's writer mentioned, and gave no entry. */
function undescribedNoun(turn: Turn, { description, things, owner }: Place, noun: string): Lines {
  const sentences = [description, ...things.values()].flatMap((text) => text.split(/(?<=[.!?]) /));
  const sentence = sentences.find((each) => isMentioned(noun, each));
  if (sentence === undefined) return undefined;
  const opening = "You look closer, and there is no more to it than this:";
  return owner === undefined ? [`${opening} ${sentence}`] : [opening, ...inWordsOf(turn, owner, [sentence])];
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

export function notHere(turn: Turn, noun: string): Refusal {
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
  // A builder's well is not the town's, though a player is always themselves.
  const isBuilt = place.owner !== undefined && place.things.has(noun) && turn.idOf(noun) === undefined;
  const sight =
    (isBuilt ? thingCalled(turn, place, noun) : undefined) ??
    fromModules(turn, asWritten, typed) ??
    (noun === asWritten ? undefined : fromModules(turn, noun, typed));
  const isAround =
    /^(around|round|about|here|room|place|town|people|everybody|everything|all|left|right|at|)( here)?$/.test(noun) ||
    noun === nounIn(nameInside(place));
  if (!sight && isAround && !place.things.has(noun)) return lookAround(turn);
  const lines =
    sight ??
    thingOrBelonging(turn, place, noun, typed) ??
    wayOrPlace(turn, place, noun) ??
    thingCalled(turn, place, nameFor(noun, place.things.keys()) ?? nameWithin(noun, place.things.keys())) ??
    thingCalled(turn, { things: EVERYWHERE }, nameFor(noun, EVERYWHERE.keys())) ??
    undescribedNoun(turn, place, noun);
  if (!lines) throw notHere(turn, noun);
  turn.reply(...lines);
  turn.deed({ name: "look", player: turn.me, thing: noun });
}
