/** The townsfolk as `look` and the socials find them. */
import { Refusal } from "../../../../shared/refusal.ts";
import { capitalized, listed } from "../../../../shared/text.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import type { Place } from "../../core/town.ts";
import { inWordsOf, thingInWords } from "../../commons/places/areas.ts";
import type { Target } from "../../commons/slots/onlookers.ts";
import { nameToType } from "../../commons/slots/townsfolk.ts";
import { isUsable } from "../../commons/town-files/fields.ts";
import { folkAt, folkNamed, isWithinCall, whereabouts } from "./folk.ts";

export function whoIsAbout(turn: Turn, place: Place): string[] {
  const folk = folkAt(turn, place);
  const here = folk.filter(({ at }) => at.id === place.id).map(({ name }) => thingInWords(turn, place.owner, name));
  const lines = [
    ...(here.length > 0 ? [`${capitalized(listed(here))} ${here.length > 1 ? "are" : "is"} here.`] : []),
    ...folk.flatMap(({ name, at }) => (at.id === place.id ? [] : `The ${name} is at the ${at.name}, within call.`)),
  ];
  const first = folk.find(({ post }) => post.id === place.id) ?? folk[0];
  return first ? [...lines.slice(0, -1), `${lines.at(-1)} Type: talk to ${nameToType(turn, first.name)}`] : [];
}

export function folkAsScenery(reader: WorldReader, place: Place) {
  return folkAt(reader, place).map(({ name, description, things, use }) => ({
    description,
    things,
    uses: new Map(isUsable(use) ? [[name, use]] : []),
  }));
}

export function lookAtFolk(turn: Turn, _noun: string, typed: string): string[] | undefined {
  const here = placeOf(turn, turn.me);
  const person = folkNamed(turn, typed, here);
  if (!person) return undefined;
  if (!isWithinCall(person, here.id)) return [whereabouts(person)];
  const { name, description, at } = person;
  const distance = at.id === here.id ? "" : `, over at the ${at.name}`;
  const sight = inWordsOf(turn, at.owner, [`The ${name}${distance}. ${description}`]);
  return [...sight, `Type: talk to ${nameToType(turn, name)}`];
}

export function folkAsTarget(turn: Turn, noun: string, social: string): Target | undefined {
  const here = placeOf(turn, turn.me);
  const person = folkNamed(turn, `the ${noun}`, here);
  if (!person) return undefined;
  if (!isWithinCall(person, here.id)) throw new Refusal("not_found", whereabouts(person));
  const reaction = person.reactions.get(social) ?? person.reactions.get("other");
  return {
    name: thingInWords(turn, person.at.owner, person.name),
    reaction: reaction && inWordsOf(turn, person.at.owner, [reaction]).join(""),
  };
}
