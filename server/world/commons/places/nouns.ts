/** Matching what a player calls something with what the town calls it. */
import { LRUCache } from "lru-cache";
import { findPlayer } from "../../core/line/arguments.ts";
import type { Turn } from "../../core/module.ts";

const FILLER = /^(?:(?:at|in|into|inside|on|under|behind|to|the|an?|my|your|some|that|this|those|these) )+/;
const SMALL_WORDS = new Set(
  `a an the and or but of in on at to by for from with is are was were be it its has have that this not no
  he she they you his her their who which nobody everybody everything`.split(/\s+/),
);

/** `at the Seed-Stall?` becomes `seed stall`. */
export function nounIn(text: string): string {
  return lettersOf(text).join(" ").replace(FILLER, "");
}

function lettersOf(text: string): string[] {
  const plain = text.normalize("NFC").toLowerCase();
  return plain.replaceAll(/['’]s\b|['’]/g, "").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** The same for a word and its plural. It need not be a word itself. */
function stem(word: string): string {
  return word.length < 3 ? word : word.replace(/(?<!s)s$/, "").replace(/(?<=...)(?:ie|e|y)$/, "");
}

/** One line is compared with every name at hand, and those are the same from line to line. */
const STEMS = new LRUCache<string, readonly string[]>({
  max: 2000,
  memoMethod: (text) =>
    lettersOf(text)
      .filter((word) => !SMALL_WORDS.has(word))
      .map(stem),
});

const stemsOf = (text: string) => STEMS.memo(text);

/** Whether two names are the same, but for plurals, spaces and small words. */
export function isSameNoun(one: string, other: string): boolean {
  const stems = stemsOf(one).join("");
  return stems !== "" && stems === stemsOf(other).join("");
}

/** Whether every word of `noun` is in `text`, in the singular or the plural. */
export function isMentioned(noun: string, text: string): boolean {
  const [wanted, present] = [stemsOf(noun), stemsOf(text)];
  return wanted.length > 0 && wanted.every((each) => present.includes(each));
}

/** The name that `noun` is, or else is part of: `stall` finds `seed stall`. */
export function nameFor(noun: string, names: Iterable<string>): string | undefined {
  const all = [...names];
  return (
    all.find((name) => name === noun) ??
    all.find((name) => isSameNoun(noun, name)) ??
    all.find((name) => isMentioned(noun, name))
  );
}

/** The one of these that `noun` names, as `nameFor` has it. */
export function oneCalled<T>(noun: string, all: readonly T[], nameOf: (each: T) => string): T | undefined {
  const meant = nameFor(noun, all.map(nameOf));
  return all.find((each) => nameOf(each) === meant);
}

/** The longest name that `phrase` holds: `sleeping cat` finds `cat`. */
export function nameWithin(phrase: string, names: Iterable<string>): string | undefined {
  return [...names].filter((name) => isMentioned(name, phrase)).toSorted((a, b) => b.length - a.length)[0];
}

/** The player in "Bob", "Bob's" or "Bob's flock". */
export function ownerNamed(turn: Turn, typed: string): number | undefined {
  const bare = typed.replace(/[.!?]+$/, "");
  return findPlayer(turn, typed) ?? findPlayer(turn, bare) ?? findPlayer(turn, bare.replace(/['’]s(\s.*)?$/i, ""));
}

/** `look around` and `look here` show the place, whatever anybody is called. */
export const isLookAround = (noun: string) => /^((around|here) ?)+$/.test(noun);
