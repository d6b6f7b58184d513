import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodeWorld } from "../../../server/engine/codec.ts";
import { formatBackup, parseBackup } from "../../../server/store/backup-file.ts";
import { DamagedError } from "../../../server/store/port.ts";
import { decodeText } from "../../../shared/decode-text.ts";
import { TestTown } from "../../support/town.ts";

const town = new TestTown();
town.join("José").type("buy 5 seeds", "farm start", "chat ¡hola!", "offer 2 seeds for $1");
town.join("李明").type("mow");
town.tick(30);
const worlds = new Map([
  ["town", town.records()],
  ["7b", new TestTown().records()],
]);
const text = formatBackup(worlds, new Date(0));
const lines = text.trim().split("\n");

/** A file with a checksum that is right, whatever its lines are. */
function sealed(body) {
  const start = body.map((line) => `${line}\n`).join("");
  return start + JSON.stringify({ sha256: createHash("sha256").update(start).digest("hex") });
}

const REASON = /^(it (is not a Zuckerville|is cut short|has been altered|is in format|holds no world)|line \d+ is not)/;

describe("a backup file", () => {
  test("is a readable line for each record, and reads back exactly", () => {
    expect(lines[0]).toBe(
      '{"zuckerville":"backup","format":2,"made":"1970-01-01T00:00:00.000Z","worlds":["town","7b"]}',
    );
    expect(lines[1]).toMatch(/^\{"world":"town","key":"account:1","value":\{"name":"José",/);
    expect(parseBackup(text)).toEqual(worlds);
  });

  test("holds a record that was stored over several lines", () => {
    const spread = new Map([["town", new Map([["clock", '{\n"tick": 1\n}']])]]);
    expect(
      parseBackup(formatBackup(spread, new Date(0)))
        .get("town")
        .get("clock"),
    ).toBe('{"tick":1}');
  });

  test.each([
    ["CRLF", Buffer.from(text.replaceAll("\n", "\r\n"))],
    ["spaces after each line, as from a terminal", Buffer.from(text.replaceAll("\n", "  \n"))],
    ["a BOM", Buffer.from(`\uFEFF${text}`)],
    ["no last newline", Buffer.from(text.trimEnd())],
    ["PowerShell's UTF-16", Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`, "utf16le")],
  ])("survives %s", (_, bytes) => {
    expect(parseBackup(decodeText(bytes))).toEqual(worlds);
  });

  test("is refused once its accents have been mangled", () => {
    expect(() => parseBackup(decodeText(Buffer.from(text, "latin1")))).toThrow("altered or damaged");
  });

  test("is refused wherever it is cut", () => {
    for (let length = 0; length < text.trimEnd().length; length++) {
      expect(() => parseBackup(text.slice(0, length))).toThrow(length < lines[0].length ? "not a" : "cut short");
    }
  });

  test("is refused when it holds nothing", () => {
    expect(() => parseBackup(sealed([lines[0]]))).toThrow("it holds no world.");
  });
});

describe("fuzzing", () => {
  const runs = { seed: 2, numRuns: 1000 };
  const placeIn = (items) => fc.noBias(fc.nat(items.length - 1));

  function readsTrulyOrRefuses(changed) {
    let found;
    try {
      found = parseBackup(changed);
    } catch (error) {
      expect(error.message).toMatch(REASON);
      return;
    }
    expect(found).toEqual(worlds);
  }

  test("changed bytes never read as another world", () => {
    const bytes = [...Buffer.from(text)];
    const property = fc.property(placeIn(bytes), fc.nat(8), fc.uint8Array({ maxLength: 8 }), (at, drop, add) =>
      readsTrulyOrRefuses(decodeText(Buffer.from(bytes.toSpliced(at, drop, ...add)))),
    );
    fc.assert(property, runs);
  });

  test("nor do lines that were dropped, doubled or replaced", () => {
    const line = fc.oneof(fc.constantFrom(...lines), fc.json(), fc.string());
    const property = fc.property(placeIn(lines), fc.nat(2), fc.array(line, { maxLength: 2 }), (at, drop, add) =>
      readsTrulyOrRefuses(lines.toSpliced(at, drop, ...add).join("\n")),
    );
    fc.assert(property, runs);
  });

  test("under a right checksum, any line is a record or is refused by its number", () => {
    const deep = `{"world":"a","key":"b","value":${"[".repeat(100_000)}${"]".repeat(100_000)}}`;
    const record = fc.record({
      world: fc.constantFrom("../up", "A", "", "a}b"),
      key: fc.string(),
      value: fc.jsonValue(),
    });
    const line = fc.oneof(
      fc.json(),
      record.map((each) => JSON.stringify(each)),
    );
    const property = fc.property(line, (odd) => {
      expect(() => parseBackup(sealed([lines[0], lines[1], odd]))).toThrow("line 3 is not a record.");
    });
    fc.assert(property, { ...runs, examples: [[deep]] });
  });

  test("records that were changed or dropped open as a world or are called damaged", () => {
    const keys = [...town.records().keys()];
    const key = fc.oneof(fc.constantFrom(...keys, "@incarnation", "account", "clock:2", "player:9"), fc.string());
    const value = fc.oneof(fc.constantFrom(null, ...town.records().values()), fc.json(), fc.string());
    const property = fc.property(key, value, (changed, to) => {
      const records = town.records();
      if (to === null) records.delete(changed);
      else records.set(changed, to);
      try {
        decodeWorld(records, town.world.settings);
      } catch (error) {
        expect(error).toBeInstanceOf(DamagedError);
      }
    });
    fc.assert(property, runs);
  });
});

describe("opening a world's records", () => {
  test.each([
    ["format", "3", "it is in format 3, and this Zuckerville reads up to 2. Upgrade Zuckerville."],
    ["format", undefined, "it has no format number."],
    ["player:2", undefined, "part of player 2 is missing."],
    ["clock", undefined, "its settings or its clock are missing."],
    ["clock", '{"tick":-1}', 'its record "clock" is damaged (bad tick).'],
    ["account:1", '{"passwordHash":"secret', 'its record "account:1" is damaged (not JSON).'],
    ["dragon:1", "{}", 'its record "dragon:1" is damaged (no such kind).'],
  ])("%s as %s is refused", (key, value, reason) => {
    const records = town.records().set(key, value);
    if (value === undefined) records.delete(key);
    expect(() => decodeWorld(records, town.world.settings)).toThrow(reason);
  });
});
