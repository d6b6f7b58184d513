import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { newFarm, passNight } from "../../shared/games/farm.ts";
import { loadRules } from "../../shared/rules-file.ts";
import { DEFAULT_RULES, RULE_NAMES } from "../../shared/rules.ts";

const CLEAN = '{\n  "grubCents": 10,\n  "lawnRules": "ladder"\n}\n';
const utf16 = (text) => Buffer.from(text, "utf16le");
const load = (content) => loadRules("class.json", () => Buffer.from(content));

test.each([
  ["nothing odd", CLEAN],
  ["a BOM", `\uFEFF${CLEAN}`],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["CR", CLEAN.replaceAll("\n", "\r")],
  ["non-breaking spaces", CLEAN.replaceAll(" ", "\u00a0")],
  ["UTF-16", utf16(`\uFEFF${CLEAN}`)],
  ["big-endian UTF-16", utf16(`\uFEFF${CLEAN}`).swap16()],
  ["comments", `// “Period 3”, "grubCents": 5\n${CLEAN.replace("10", "10 /* was 5 */")}// The end`],
  ["a comment in Windows-1252", Buffer.from(`// Année 2\r${CLEAN}`, "latin1")],
  ["a trailing comma", CLEAN.replace('"ladder"', '"ladder",')],
  ["a number in quotes", CLEAN.replace("10", '" 10"')],
  ["a percent sign and thousands", CLEAN.replace("{", '{"hatchPercent": "20%", "dozenCents": "1,000",')],
  ["capitals", CLEAN.replace("ladder", "Ladder ")],
  ["10.0 for 10", CLEAN.replace("10", "10.0")],
])("a file with %s is read", (_, content) => {
  expect(load(content)).toEqual({ ...DEFAULT_RULES, grubCents: 10, lawnRules: "ladder" });
});

test.each([
  ["", "it is empty"],
  ["{“grubCents”: 10}", "curly quotes"],
  ["// Nothing yet", "it is empty"],
  ['{\n# Period 3\n"grubCents": 10}', "a # on line 2"],
  ['{\r\n"grubCents": 10\r\n"startEggs": 3}', "not valid JSON on line 3"],
  ['{"dozenCents": 1,200}', "not valid JSON on line 1"],
  ['{"grubCents": 10', "not valid JSON at its end"],
  ['{"grubCents": 10} {"startEggs": 3}', "not valid JSON"],
  ['{"grubCents": NaN}', "not valid JSON"],
  ["[]", "one JSON object"],
  ['{"grubcents": 10}', 'no figure called "grubcents". Did you mean grubCents?'],
  ['{"__proto__": 1}', 'no figure called "__proto__"'],
  ['{"constructor": 1}', 'no figure called "constructor"'],
  ['{"grubCents": 0.05}', "grubCents must be a whole number from 1 to 100000"],
  ['{"grubCents": "$10"}', "grubCents must be in cents"],
  ['{"grubCents": "10%"}', '"10%" is not a plain number'],
  ['{"dozenCents": "1.000"}', '"1.000" is not a whole number'],
  ['{"startEggs": ""}', "startEggs must be a whole number"],
  ['{"grubCents": null}', "grubCents must be a whole number"],
  ['{"marketShare": 101}', "marketShare must be a whole number from 1 to 100"],
  ['{"lawnRules": "both"}', "lawnRules must be fleet or ladder"],
  ['{"grubCents": 10, "grubCents": 20}', '"grubCents" is given twice'],
])("%j is refused: %s", (content, cause) => {
  expect(() => load(content)).toThrow(cause);
});

test("a file that is missing or too large is named", () => {
  expect(() => loadRules("nowhere.json", readFileSync)).toThrow("nowhere.json: there is no such file.");
  expect(() => load(CLEAN.padEnd(64 * 1024 + 1))).toThrow("64 KiB");
  expect(() => load("[".repeat(60_000))).toThrow("one JSON object");
});

test("any file gives one plain sentence, or rules that keep a farm in whole numbers", () => {
  const figures = fc.dictionary(fc.constantFrom(...RULE_NAMES), fc.oneof(fc.nat(100), fc.nat(), fc.jsonValue()), {
    maxKeys: 3,
  });
  const damaged = fc
    .tuple(fc.nat(CLEAN.length), fc.string({ unit: "binary", maxLength: 2 }))
    .map(([at, text]) => CLEAN.slice(0, at) + text + CLEAN.slice(at + 1));
  const files = fc.oneof(
    fc.uint8Array(),
    fc.json(),
    damaged,
    figures.map((each) => JSON.stringify(each)),
  );
  const property = fc.property(files, (content) => {
    let rules;
    try {
      rules = load(content);
    } catch (error) {
      return /^Cannot use the rules file class\.json: (it |There is no figure|\w+ must be |"\w+" is given)\P{Cc}*$/u.test(
        error.message,
      );
    }
    return Object.values(passNight(newFarm(rules), rules).farm).every(Number.isSafeInteger);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
