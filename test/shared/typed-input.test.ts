import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseCents, parseCount } from "../../shared/amounts.ts";
import { openTable, TABLE_NAMES } from "../../shared/classic/index.ts";
import { dollars } from "../../shared/money.ts";
import { nameKey, parseName } from "../../shared/names.ts";
import { Refusal } from "../../shared/refusal.ts";
import { plainText, wordsOf } from "../../shared/text.ts";

const SEEDED = { seed: 1, numRuns: 500 };
const anyText = fc.string({ unit: "binary" });
const wordsFrom = (...words) =>
  fc.array(fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...words) }, anyText), { maxLength: 3 });

describe("amounts", () => {
  test.each(["10", "$10", "$ 10", "10$", "10 $", "$10.00", '"10"'])("%s is ten", (typed) => {
    expect(wordsOf(typed).map((word) => parseCount(word, ""))).toEqual([10]);
  });

  test("thousands and cents", () => {
    expect(["1,000", "2.5", ".05", "$1,234.56"].map((word) => parseCents(word, ""))).toEqual([
      100_000, 250, 5, 123_456,
    ]);
  });

  test.each([
    ["-5", "negative"],
    ["-$5", "negative"],
    ["0", "more than zero"],
    ["2.5", "not a whole number"],
    ["1.000", "not a whole number"],
    ["1e3", "not a plain number"],
    ["5abc", "not a plain number"],
    ["1,5", "not a plain number"],
    ["0x10", "not a plain number"],
    ["9".repeat(20), "too large"],
  ])("%s is refused as %s", (word, reason) => {
    expect(() => parseCount(word, "buy 5")).toThrow(new RegExp(`${reason}.* Try: buy 5`));
  });

  test("any text is a refusal or an exact amount above zero", () => {
    const nearMiss = fc.string({ unit: fc.constantFrom(..."0123456789$,.-e".split("")), maxLength: 18 });
    const property = fc.property(fc.oneof(nearMiss, anyText), (word) => {
      let cents;
      try {
        cents = parseCents(word, "");
      } catch (error) {
        return error instanceof Refusal;
      }
      return cents > 0 && Number(word.replaceAll(/[$,]/g, "")).toFixed(2) === dollars(cents).slice(1);
    });
    fc.assert(property, { ...SEEDED, numRuns: 5000 });
  });
});

describe("names", () => {
  test.each(["José", "O'Neil", "李明", "Anne-Marie2", "Борис", "प्रिया", "constructor"])("%s is fine", (name) => {
    expect(parseName(` ${name} `)).toBe(name);
  });

  test.each([
    ["a Cyrillic o", "B\u043eb"],
    ["a Greek o", "B\u03bfb"],
    ["an Armenian o", "B\u0585b"],
    ["a zero-width space", "B\u200bob"],
    ["a blank letter", "Bob\u3164"],
    ["a direction override", "Bob\u202e"],
    ["a space", "Bob Smith"],
    ["one letter", "B"],
    ["21 letters", "B".repeat(21)],
    ["a digit first", "2Bob"],
    ["a reserved word", "Teacher"],
    ["a reserved word in wide letters", "ａｄｍｉｎ"],
  ])("a name with %s is refused", (_, name) => {
    expect(() => parseName(name)).toThrow(Refusal);
  });

  test.each([
    ["José", "JOSE\u0301"],
    ["O'Neil", "o’neil"],
    ["Bob", "Ｂｏｂ"],
    ["Strauß", "STRAUSS"],
  ])("%s and %s are one name", (a, b) => {
    expect(nameKey(a)).toBe(nameKey(b));
  });
});

test("plain text keeps emoji and accents, and loses whatever steers a terminal", () => {
  expect(plainText("é 👩‍🌾  a\u001b[2J\rb\u202ec\u009b")).toBe("é 👩‍🌾  a[2J bc");
  expect(plainText(`a${"\u0301".repeat(400)}`)).toHaveLength(7);
});

test.each(TABLE_NAMES)("no lines break the %s table", (name) => {
  const words = wordsFrom(
    ..."buy sell deposit plant fertilize mow upgrade scissors constructor 0 5 800 -1 2.5".split(" "),
  );
  const property = fc.property(fc.array(words, { maxLength: 60, size: "max" }), (lines) => {
    const table = openTable(name);
    for (const line of lines) {
      const { lines: said, prompt } = table.enter(line.join(" "));
      expect(said.join(" ")).not.toMatch(/NaN|undefined|\p{Cc}|\p{Bidi_Control}/u);
      if (prompt === undefined) return;
      expect(prompt).toMatch(/^(\[\d+ \$\d+(\.\d\d)?\] Command|[\w ]+ \(0-\d+\)): $/);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 50 });
});
