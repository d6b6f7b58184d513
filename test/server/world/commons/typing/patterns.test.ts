import { describe, expect, test } from "vitest";
import { patternsOf } from "../../../../../server/world/commons/typing/patterns.ts";

describe("a module's patterns, which are looked up by a word of the line", () => {
  test.each([
    ["cast a line", "CAST a Line", "fish"],
    ["Cast line", "cast lines", "fish"],
    ["reel_in|land it", "reel in it", "fish"],
    ["reel_in|land it", "land it", "fish"],
    ["[please] cast", "cast", "fish"],
    ["N worm", "3 worms", "fish 3"],
    ["[bait] N", "3", "fish 3"],
  ])("%s fits: %s", (pattern, line, meant) => {
    const { phrases } = patternsOf({ phrases: { [pattern]: "fish N" } });
    expect(phrases.filled(line)).toEqual([meant]);
    expect(phrases.filled(`${line} backwards`)).toEqual([]);
  });

  test("a word that may be left out is not taken for the name after it", () => {
    const { phrases } = patternsOf({ phrases: { "throw [to|at] NAME": "give NAME" } });
    const lines = ["throw to", "throw to Tom", "throw Tom", "throw at"];
    expect(lines.map((line) => phrases.filled(line))).toEqual([[], ["give Tom"], ["give Tom"], []]);
  });

  test("they are tried once each, in the order written, whichever word finds them", () => {
    const { phrases } = patternsOf({ phrases: { "... pond": "first", "cast ...": "second", WORDS: "third" } });
    expect(phrases.filled("cast cast pond")).toEqual(["first", "second", "third"]);
    expect(phrases.first(["cast far", "the pond"])).toBe("first");
  });
});
