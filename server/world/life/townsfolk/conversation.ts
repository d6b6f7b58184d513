/** `talk` and `ask`. */
import { Refusal } from "../../../../shared/refusal.ts";
import { listed, quoted } from "../../../../shared/text.ts";
import { openParts } from "../../core/closed.ts";
import { findPlayer } from "../../core/line/arguments.ts";
import type { Memory, Turn, WorldReader } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import { nextOf } from "../../core/wording.ts";
import { inWordsOf } from "../../commons/places/areas.ts";
import { lookAtBelonging } from "../../commons/places/belongings.ts";
import { isSameNoun, nameFor, nameWithin, nounIn } from "../../commons/places/nouns.ts";
import { EXPERTISE, nameToType, type Answer, type Expertise } from "../../commons/slots/townsfolk.ts";
import { followWithVerb, isAimed, meaningHere } from "../../commons/typing/rewordings.ts";
import { folkAt, folkAtStart, folkInTown, folkLike, isWithinCall, speech, whereabouts, type Person } from "./folk.ts";

const MOST_OFFERED = 5;
const ABOUT_THEMSELVES = /^(you|him|her|name|(who|how) are you.*|.*your name)$/;

/** The name of the townsperson whom each player last spoke to, until they walk off. */
export const TALKING_TO: Memory<Map<number, string>> = () => new Map();

/** A townsperson starts with the line that their writer put first. */
const nextSaying = (turn: Turn, lines: readonly string[]) => nextOf(turn, lines, lines, 0);

function expertiseOf(reader: WorldReader, { name, post }: Person): Expertise[] {
  return reader.blueprint.all(EXPERTISE).filter(({ who }) => who === name && post.owner === undefined);
}

/** Every name of every topic. The names of one topic share one value. */
function topicsOf(reader: WorldReader, person: Person): Map<string, Answer | readonly string[]> {
  const live = expertiseOf(reader, person)
    .flatMap(({ topics }) => Object.entries(topics))
    .flatMap(([names, answer]) => names.split(", ").map((name) => [name, answer] as const));
  return new Map<string, Answer | readonly string[]>([...live, ...person.topics]);
}

/** The first name of each topic. */
export function topicNames(reader: WorldReader, person: Person): string[] {
  const topics = [...topicsOf(reader, person)];
  return topics.filter(([, answer], i) => answer !== topics[i - 1]?.[1]).map(([name]) => name);
}

function topicFor(reader: WorldReader, person: Person, subject: string): string | undefined {
  const names = [...topicsOf(reader, person).keys()];
  return nameFor(subject, names) ?? nameWithin(subject, names);
}

/** A topic of that very name comes before one that is only like it. Otherwise, those in `first` come first. */
function expertOn(reader: WorldReader, subject: string, first: readonly Person[]): Person | undefined {
  const knowing = [...first, ...folkInTown(reader)].filter((person) => topicFor(reader, person, subject));
  return knowing.find((person) => isSameNoun(subject, topicFor(reader, person, subject) ?? "")) ?? knowing[0];
}

function invitation(reader: WorldReader, person: Person): string[] {
  const names = topicNames(reader, person);
  if (names.length === 0) return [];
  return [
    `Ask about ${listed(names.slice(0, MOST_OFFERED), "or")}. Type: ask ${nameToType(reader, person.name)} about ${names[0]}`,
  ];
}

/** Gets their attention, and says whether they will talk. */
function approach(turn: Turn, person: Person): boolean {
  const { me } = turn;
  const { name, at } = person;
  const here = placeOf(turn, me).id;
  if (!isWithinCall(person, here)) throw new Refusal("not_found", whereabouts(person));
  const talkingTo = turn.recall(TALKING_TO);
  if (at.id !== here && talkingTo.get(me) !== name) turn.reply(`The ${name} hurries back from the ${at.name}.`);
  turn.onCommit(() => talkingTo.set(me, name));
  if (expertiseOf(turn, person).every((each) => openParts(turn, EXPERTISE).includes(each))) return true;
  turn.reply(`The ${name} has shut up shop to watch the round, and waves you back to it.`);
  return false;
}

/** Says whether they had an answer, rather than a greeting or a shrug. */
function respond(turn: Turn, person: Person, subject: string): boolean {
  const { name, post } = person;
  const say = (...lines: string[]) => turn.reply(...inWordsOf(turn, post.owner, speech(name, lines)));
  if (/^(hi|hello|hey|please|)$/.test(subject)) {
    const opening = expertiseOf(turn, person).flatMap((each) => each.opening?.(turn, turn.me) ?? []);
    say(nextSaying(turn, person.greeting), ...opening);
    turn.reply(...invitation(turn, person));
    return false;
  }
  const expert = post.owner === undefined ? expertOn(turn, subject, [person]) : undefined;
  const answer = topicsOf(turn, person).get(topicFor(turn, person, subject) ?? "");
  if (answer && (expert ?? person).name === name) {
    say(...(typeof answer === "function" ? answer(turn, turn.me) : [nextSaying(turn, answer)]));
    return true;
  }
  say(nextSaying(turn, person.shrug));
  if (expert) turn.reply(`That is one for the ${expert.name}, at the ${expert.post.name}.`);
  else turn.reply(...invitation(turn, person));
  return false;
}

function converse(turn: Turn, person: Person, about: string): void {
  if (!approach(turn, person)) return;
  const subject = nounIn(about.replace(/^(about|for)\b/i, "")).replace(ABOUT_THEMSELVES, "yourself");
  const hadAnswer = respond(turn, person, subject);
  // Talk with somebody whom a player made counts towards no errand or ribbon.
  if (person.post.owner !== undefined) return;
  if (hadAnswer) turn.deed({ name: "ask", player: turn.me, thing: person.name });
  else turn.deed({ name: "talk to", player: turn.me, thing: person.name });
}

/** Those whom a player could talk to without walking. Whoever they spoke to last comes first, then whose post it is. */
export function folkWithinCall(reader: WorldReader, id: number): Person[] {
  const here = placeOf(reader, id);
  const last = reader.recall(TALKING_TO).get(id);
  const rank = ({ name, post }: Person) => (name === last ? 0 : post.id === here.id ? 1 : 2);
  return folkAt(reader, here).toSorted((a, b) => rank(a) - rank(b));
}

function whoIsThere(turn: Turn, opening: string): Refusal {
  const folk = folkInTown(turn).slice(0, 8);
  const [first = folk[0]] = folkWithinCall(turn, turn.me);
  return new Refusal(
    "not_found",
    `${opening} The townsfolk are ${listed(folk.map(({ name }) => `the ${name}`))}.`,
    `Type: talk to ${first?.name}. Or, for the players here: say hello`,
  );
}

/** With nobody named, whoever knows the subject answers, or else whoever is there. */
function askAround(turn: Turn, subject: string): void {
  const near = folkWithinCall(turn, turn.me);
  const person = expertOn(turn, nounIn(subject), near) ?? near[0];
  if (!person) throw whoIsThere(turn, "Nobody is here to ask.");
  if (near.includes(person)) return converse(turn, person, subject);
  throw new Refusal("not_found", `That is one for the ${person.name}.`, whereabouts(person));
}

/** Somebody with a script has it answer whatever they have no topic for. */
function leavesToScript(turn: Turn, person: Person, about: string): boolean {
  return Boolean(person.script) && !topicFor(turn, person, nounIn(about.replace(/^about\b/i, "")));
}

/** `text` is whatever followed `talk` or `ask`: somebody, something, both or neither. */
export function talkOrAsk(turn: Turn, verb: "talk" | "ask", text: string): void {
  const words = text.split(/\s+/).filter((word, i) => word !== "" && !(i === 0 && /^(to|with)$/i.test(word)));
  const [first = "", ...others] = words;
  const named = folkAtStart(turn, words, placeOf(turn, turn.me));
  const line = `${verb} ${text}`;
  const meaning = meaningHere(turn, turn.me, line);
  if (named && !(meaning?.kind === "script" && leavesToScript(turn, named.person, named.rest))) {
    converse(turn, named.person, named.rest);
    return followWithVerb(turn, line);
  }
  // Talk with no name is for the townsperson, though a thing here has that verb.
  if (words.length > 0 && isAimed(meaning)) return meaning.play(turn);

  const player = /^(about|the)$/i.test(first) ? undefined : findPlayer(turn, first);
  if (player === turn.me || /^(me|myself)$/i.test(words.join(" ")))
    return turn.reply("You have a quiet word with yourself. It goes about as well as usual.");
  if (player !== undefined) {
    const name = turn.name(player);
    const advice = turn.presence.has(player)
      ? `${name} is a player. Type: tell ${name} ${others.join(" ") || "hello"}`
      : `${name} is a player, and is out. Type: note ${name} hello`;
    throw new Refusal("bad_usage", advice);
  }

  const [whom = "", subject = ""] = words.join(" ").split(/(?:^| )about(?: |$)/i);
  const noun = nounIn(whom).replace(/^(him|her|them|you)$/, "");
  if (noun === "") return askAround(turn, subject);
  // In `ask rent`, the word is a topic. Anywhere else, it is whoever is spoken to.
  if (verb === "ask" && subject === "" && expertOn(turn, noun, [])) return askAround(turn, noun);
  const meant = folkLike(turn, noun);
  if (meant) return converse(turn, meant, subject);
  if (!nameFor(noun, placeOf(turn, turn.me).things.keys()) && !lookAtBelonging(turn, noun)) {
    throw whoIsThere(turn, `You get no answer from ${quoted(noun)}.`);
  }
  turn.reply(`You have a word with the ${noun}, and do most of the talking.`);
}
