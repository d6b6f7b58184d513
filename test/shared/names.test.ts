import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  lookAlikeKeys,
  looksAlike,
  nameKey,
  parseJoinCode,
  parseName,
  parseNewName,
  caselessName,
} from "../../shared/names.ts";
import { Refusal } from "../../shared/refusal.ts";
import { plainText } from "../../shared/text.ts";

const SEEDED = { seed: 1, numRuns: 2000 };
const spelledWith = (letters) => fc.string({ unit: fc.constantFrom(...letters), minLength: 2, maxLength: 3 });

test.each([
  "ကျော်",
  "မြို့",
  "علی\u200cرضا",
  "ශ්\u200dරියා",
  "രാമന്\u200d",
  "བསྒྲུབས་པ",
  "葛\u{e0100}城",
  "ada_l",
  "J.R",
  "J.R.",
  "Gal·la",
  "ジョン・スミス",
  "ג׳ורג׳",
  "Nguyễn",
])("%s can be a name, and a join code", (name) => {
  expect(parseNewName(name)).toBe(name);
  expect(parseJoinCode(name)).toBe(name);
});

test.each([
  ["\u200dA\u200cda\u200d", "Ada"],
  ["علی\u200c\u200c\u200cرضا", "علی\u200cرضا"],
  ["Anne\u2011Marie", "Anne-Marie"],
])("%j is stored as %j", (typed, name) => {
  expect(parseName(typed)).toBe(name);
});

test.each([
  "_ada",
  ".ada",
  "B\u200d",
  "tea\u200ccher",
  `Ad${"\u030d\u030d\u200d".repeat(2)}`,
  `กก${"\u0e49".repeat(4)}`,
  `က${"\u102d".repeat(4)}`,
])("%j is refused", (name) => {
  expect(() => parseName(name)).toThrow(Refusal);
});

test.each(["ADMİN", "Ме", "ΜΕ"])("%s, which a town may have stored, signs in but cannot sign up", (name) => {
  expect(parseName(name)).toBe(name);
  expect(() => parseNewName(name)).toThrow("keeps the word");
});

test.each([
  ["İpek", "ipek"],
  ["İpek", "İpek".toLowerCase()],
  ["Işıl", "IŞIL"],
  ["Νίκος", "ΝΙΚΟΣ"],
  ["علی\u200cرضا", "علیرضا"],
  ["José", "Jose\u200d\u0301"],
])("%s and %s are one name", (a, b) => {
  expect(nameKey(a)).toBe(nameKey(b));
  expect(looksAlike(a, b)).toBe(true);
});

test("whatever found a stored account by its first key still finds it", () => {
  expect(caselessName("İpek")).not.toBe(caselessName("Ipek"));
  const property = fc.property(
    spelledWith("iIİıßẞsσςΣάΆΐǅＡ'’\u0307\u0301"),
    (name) => nameKey(caselessName(name)) === nameKey(name),
  );
  fc.assert(property, SEEDED);
});

test.each([
  ["Норрег", "Hopper"],
  ["Норрег", "hopper"],
  ["ΑΝΝΑ", "Anna"],
  ["Сосо", "Coco"],
  ["ᎪᎠᎪ", "Ada"],
  ["Zoë", "Ζοë"],
  ["علي", "علی"],
])("%s looks like %s", (a, b) => {
  expect([looksAlike(a, b), looksAlike(b, a)]).toEqual([true, true]);
  expect(lookAlikeKeys(a).filter((key) => lookAlikeKeys(b).includes(key))).not.toEqual([]);
});

test.each([
  ["Ian", "lan"],
  ["Amie", "Arnie"],
  ["Bo1", "Bol"],
  ["José", "Jose"],
  ["Élia", "Élla"],
  ["Søren", "Soren"],
  ["Анна", "Anna"],
])("%s and %s can share a town", (a, b) => {
  expect(looksAlike(a, b)).toBe(false);
  expect(nameKey(a)).not.toBe(nameKey(b));
});

test.each([
  "\u200d",
  "\u200c",
  "\u200b",
  "\u2060",
  "\u00ad",
  "\u034f",
  "\ufe0f",
  "\u{e0061}",
  "\u1160",
  "\u0007",
  "\u202e",
])("a tower built with %j between its floors is cut", (between) => {
  for (const floor of [1, 6]) {
    const said = plainText(`a${("\u030d".repeat(floor) + between).repeat(30)} b`);
    expect(said.match(/\p{M}/gu)).toHaveLength(6);
    expect(said).toMatch(/^a.* b$/u);
  }
});

test.each([
  "ကြွှော့်",
  "ཧྐྵྨླྺྼྻྂ",
  "בְּרֵאשִׁ֖ית",
  "क्\u200dष्मी",
  "น้ำผึ้ง",
  "👨‍👩‍👧‍👦 👩🏽‍❤️‍💋‍👨🏿 1️⃣ 🏳️‍🌈",
  "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}\ufe0f",
])("%s is said as it was typed", (text) => {
  expect(plainText(text)).toBe(text);
});

test("shared code has no lookbehind, which Safari 15 cannot parse", () => {
  const files = readdirSync("shared", { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));
  expect(files.filter((file) => /\(\?<[=!]/.test(readFileSync(`shared/${file}`, "utf8")))).toEqual([]);
});
