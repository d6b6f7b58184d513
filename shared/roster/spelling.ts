/** The ways in which one name, or one ID, is written by different systems. */
import { distance } from "fastest-levenshtein";

/** Letters that have no accent to take off. */
const PLAIN: Record<string, string> = { ı: "i", ß: "ss", ø: "o", ł: "l", đ: "d", æ: "ae", œ: "oe" };

/** Without capitals, accents and apostrophes. */
export function folded(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll(/[\u0300-\u036F'’]/g, "")
    .replaceAll(/[ıßøłđæœ]/g, (letter) => PLAIN[letter] ?? letter);
}

export function wordsIn(text: string): string[] {
  return folded(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** A spreadsheet drops the zeros of 007 or writes 5,101, Brightspace puts # first, and an address may have any case. */
export function idKey(id: string): string {
  return id
    .normalize("NFKC")
    .replace(/^\d{1,3}([ ,.]\d{3})+$/, (number) => number.replaceAll(/\D/g, ""))
    .toLowerCase()
    .replace(/^#/, "")
    .replace(/^0+(?=\d+$)/, "");
}

/** A student may well have an address, a number and a username, but seldom two of a kind. */
export function idKind(id: string): "address" | "number" | "username" {
  return id.includes("@") ? "address" : /\d{3}|^\P{L}+$/u.test(id) ? "number" : "username";
}

/** Whether two names, as words, differ only by order, a middle name, a short form such as Sam, or one letter. */
export function areAlike(one: readonly string[], other: readonly string[]): boolean {
  const [fewer, more] = one.length < other.length ? [one, other] : [other, one];
  const isShortFor = (short: string, long: string) => short === long || (long.startsWith(short) && !/\d/.test(long));
  const fits = (word: string) => more.some((each) => isShortFor(word, each) || isShortFor(each, word));
  if (fewer.some((word) => more.includes(word)) && fewer.every(fits)) return true;
  const [a, b] = [one.join(""), other.join("")];
  return a.length > 5 && !/\d/.test(a + b) && distance(a, b) <= 1;
}
