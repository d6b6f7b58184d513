/** Reading a line as something done to what is at hand. */
import { Refusal } from "../../../../shared/refusal.ts";
import { listed, quoted, wordsOf } from "../../../../shared/text.ts";
import { badUsage } from "../../core/line/arguments.ts";
import { commandOfLine } from "../../core/line/vocabulary.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import type { Use, Verb } from "../../core/town.ts";
import { areaAt, THE_TOWN, thingInWords, type Area } from "../places/areas.ts";
import { furnished } from "../places/look.ts";
import { isMentioned, isSameNoun, nounIn } from "../places/nouns.ts";
import { has, progressIn } from "../places/progress.ts";
import { walk } from "../places/walk.ts";
import { ITEMS } from "../town-files/sections.ts";
import { isUsable } from "../town-files/fields.ts";
import type { Meaning } from "../typing/rewordings.ts";
import { takeEffect } from "./effects.ts";
import { carriedBy, handOver, lyingHere } from "./items.ts";
import { startScript } from "./scripts.ts";

const GIVING = /^(give|hand|gift|offer)$/;

export interface Target {
  readonly name: string;
  readonly use: Use;
}

/** Under each of its names. An item does nothing outside its own area. */
export function targetsAtHand(reader: WorldReader, id: number): Target[] {
  const place = placeOf(reader, id);
  const { owner } = areaAt(reader, place);
  const items = [...lyingHere(reader, id), ...carriedBy(reader, id)].filter(
    ({ area, item }) => area.owner === owner && isUsable(item),
  );
  return [
    ...[...(furnished(reader, place).uses ?? [])].map(([name, use]) => ({ name, use })),
    ...items.map(({ name, item }) => ({ name, use: item })),
  ];
}

/** Those that a phrase names in full, the longest first, and then those whose last word it has. */
function namedIn<T extends { readonly name: string }>(all: readonly T[], phrase: string): T[] {
  const isWhole = ({ name }: T) => isMentioned(name, phrase) || ` ${phrase} `.includes(` ${name} `);
  const whole = all.filter(isWhole).toSorted((a, b) => b.name.length - a.name.length);
  const isTaken = (word: string) => whole.some(({ name }) => isMentioned(word, name));
  const lastWord = ({ name }: T) => name.replace(/.* /, "");
  return [...whole, ...all.filter((each) => isMentioned(lastWord(each), phrase) && !isTaken(lastWord(each)))];
}

/** `give cog` comes before `give`, for a line that has both words. */
function verbIn({ verbs }: Use, [first = "", ...rest]: readonly string[]): [string, Verb] | undefined {
  const fits = ([name]: [string, Verb]) => {
    const [head, ...tail] = name.split(" ");
    const isHead = head === first || (head === "give" && GIVING.test(first));
    return isHead && tail.every((word) => rest.includes(word) || isMentioned(word, rest.join(" ")));
  };
  return [...verbs].filter(fits).toSorted(([a], [b]) => b.length - a.length)[0];
}

/** The line that does this verb. One that is also a command must not run the command when a button sends it. */
export function lineFor(reader: WorldReader, id: number, verb: string, name: string): string {
  const line = verb.startsWith("give ") ? `${verb} to ${name}` : isMentioned(name, verb) ? verb : `${verb} ${name}`;
  return commandOfLine(reader, id, line) ? `use ${name} to ${verb}` : line;
}

/** The first name of each. */
export function verbNames({ verbs }: Use): string[] {
  return [...verbs].filter(([, verb], i, all) => verb !== all[i - 1]?.[1]).map(([name]) => name);
}

function play(turn: Turn, area: Area, target: Target, [word, first]: [string, Verb], phrase: string): void {
  const progress = progressIn(turn, turn.me, area.owner);
  const all = [...area.town.section(ITEMS).keys()].map((name) => ({ name }));
  // What the verb itself names must be carried, as in `give cog`.
  const missing = namedIn(all, word.replace(/^\S+ ?/, "")).find(
    ({ name }) => name !== target.name && !has(progress, name),
  );
  if (missing && isMentioned(missing.name, word))
    throw new Refusal("not_enough_goods", "You are not carrying that. Type: inventory");
  const offered = namedIn(
    all.filter(({ name }) => has(progress, name) && name !== target.name),
    phrase,
  ).filter(({ name }) => !isMentioned(name.replace(/.* /, ""), target.name));
  // Whoever offers an apple does not hand over the cog that they also have.
  const suits = ({ needs }: Verb) =>
    offered.length === 0 ||
    !needs.some((name) => progress.carried.includes(name)) ||
    offered.some(({ name }) => needs.includes(name));
  let verb: Verb | undefined = first;
  while (verb && !(verb.needs.every((name) => has(progress, name)) && suits(verb))) verb = verb.otherwise;
  if (!verb) throw new Refusal("not_allowed", "That does nothing yet. Something else is needed first.");
  takeEffect(turn, area, verb);
  turn.deed({
    name: "use",
    player: turn.me,
    thing: target.name,
    ...(area.owner !== THE_TOWN && { other: area.owner }),
  });
}

/** A meaning that only says why nothing happened. */
function refusing(kind: "hint" | "shrug", why: (turn: Turn) => string): Meaning {
  return {
    kind,
    play(turn) {
      throw new Refusal("not_found", why(turn));
    },
  };
}

function whatWorks(reader: WorldReader, id: number, { name, use }: Target): string {
  const lines = verbNames(use).map((verb) => lineFor(reader, id, verb, name));
  return listed(lines.slice(0, 4), "or:");
}

/** An item for a player, or for somebody who has no verb for it. */
function giftIn(reader: WorldReader, id: number, words: readonly string[]): Meaning | undefined {
  const [item] = GIVING.test(words[0] ?? "") ? namedIn(carriedBy(reader, id), words.slice(1).join(" ")) : [];
  if (!item) return undefined;
  const to = [words.at(-1), words[1]]
    .map((word) => reader.idOf(word ?? ""))
    .find((each) => each !== undefined && each !== id);
  return {
    kind: "verb",
    play(turn) {
      if (to === undefined)
        throw new Refusal(
          "not_allowed",
          `Nobody by that name wants ${thingInWords(turn, item.area.owner, item.name)}. For a player, type: give ${item.name} to NAME`,
        );
      handOver(turn, item, to);
    },
  };
}

/** For a thing that has no verbs. */
function shrugAt(reader: WorldReader, id: number, phrase: string): Meaning | undefined {
  const { things, owner } = furnished(reader, placeOf(reader, id));
  const name = [...things.keys()].find((each) => isSameNoun(each, nounIn(phrase)));
  if (name === undefined) return undefined;
  return refusing("shrug", (turn) => `That does nothing to ${thingInWords(turn, owner, name)}. Type: look ${name}`);
}

function meaningOf(reader: WorldReader, id: number, words: readonly string[], only?: Target): Meaning | undefined {
  const targets = only ? [only] : targetsAtHand(reader, id);
  const [line, phrase] = [words.join(" "), words.slice(1).join(" ")];
  const area = areaAt(reader, placeOf(reader, id));
  const named = only ? targets : namedIn(targets, phrase);
  // A verb alone will do, if only one thing has it.
  const alone = targets.filter(({ use }) => use.verbs.has(line));
  for (const target of [...named, ...(new Set(alone.map(({ use }) => use)).size === 1 ? alone : [])]) {
    const verb = verbIn(target.use, words);
    if (verb) return { kind: "verb", play: (turn) => play(turn, area, target, verb, phrase) };
  }
  const scripted = (only ? targets : namedIn(targets, line)).find(({ use }) => use.script !== undefined);
  if (scripted) return { kind: "script", play: (turn) => startScript(turn, scripted, words) };
  const gift = giftIn(reader, id, words);
  if (gift) return gift;
  const [target] = [...named, ...alone];
  if (!target) return shrugAt(reader, id, phrase);
  if (alone.length > 0) return refusing("hint", (turn) => `Which one? Try: ${lineFor(turn, id, line, target.name)}`);
  return refusing("hint", (turn) => `That does nothing. Try: ${whatWorks(turn, id, target)}`);
}

const wordsIn = (line: string) => wordsOf(line.replaceAll(/[,.!?]+(?=\s|$)/g, ""));

export const meaningAtHand = (reader: WorldReader, id: number, line: string) => meaningOf(reader, id, wordsIn(line));

/** `use lever`, `use cog on wheel`, and `use THING to VERB`, which reaches even a verb that is also a command. */
export function use(turn: Turn, text: string): void {
  const { me } = turn;
  if (text === "") throw badUsage("use THING");
  const [, what = "", how] = /^(.*?)(?: to (.+))?$/.exec(wordsIn(text).join(" ")) ?? [];
  const named = namedIn(targetsAtHand(turn, me), what);
  const held = namedIn(carriedBy(turn, me), what);
  const offered = held.map(({ name }) => name);
  const wants = (verb: Verb | undefined): boolean =>
    verb !== undefined && (verb.needs.some((name) => offered.includes(name)) || wants(verb.otherwise));
  // An item that is named alone goes to whatever wants it.
  const isAlone = how === undefined && offered.some((name) => isMentioned(what, name));
  const taker = [...named, ...(isAlone ? targetsAtHand(turn, me) : [])].flatMap((target) =>
    [...target.use.verbs].filter(([, verb]) => wants(verb)).map(([word]) => ({ target, word })),
  )[0];
  const [way] = [...(placeOf(turn, me).doors ?? [])].find(([, { key }]) => offered.includes(key)) ?? [];
  if (way && !taker && how === undefined) return walk(turn, way);
  const target = taker?.target ?? named[0];
  if (!target) {
    const item = held[0] ? thingInWords(turn, held[0].area.owner, held[0].name) : quoted(nounIn(text));
    throw new Refusal("not_found", `There is no use for ${item} here. Type: look`);
  }
  const verbs = verbNames(target.use);
  const word = how ?? taker?.word ?? (verbs.length === 1 && !target.use.script ? verbs.join("") : "use");
  const meaning = meaningOf(turn, me, wordsIn(`${word} ${what}`), target);
  meaning?.play(turn);
}
