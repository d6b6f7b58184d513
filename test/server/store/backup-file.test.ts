import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodeWorld } from "../../../server/engine/codec.ts";
import { DamagedError } from "../../../server/store/port.ts";
import { TestTown } from "../../support/town.ts";
import { backupOf, worldsIn } from "./backups.ts";

const town = new TestTown();
town.join("José").type("buy 5 seeds", "farm start", "chat ¡hola!", "offer 2 seeds for $1");
town.join("李明").type("mow");
town.tick(30);
const worlds = new Map([
  ["town", town.records()],
  ["7b", new TestTown().records()],
]);
const text = await backupOf(Object.fromEntries(worlds));
const lines = text.trim().split("\n");

/** A file with a checksum that is right, whatever its lines are. */
function sealed(body) {
  const start = body.map((line) => `${line}\n`).join("");
  return start + JSON.stringify({ sha256: createHash("sha256").update(start).digest("hex") });
}

const REASON = /^(it (is not a Zuckerville|is cut short|has been altered|is in format|holds no world)|line \d+ is not)/;

describe("a backup file", () => {
  test("is a readable line for each record, and reads back exactly", async () => {
    expect(lines[0]).toBe(
      '{"zuckerville":"backup","format":2,"made":"1970-01-01T00:00:00.000Z","worlds":["town","7b"]}',
    );
    expect(lines[1]).toMatch(/^\{"world":"town","key":"account:1","value":\{"name":"José",/);
    expect(await worldsIn(text)).toEqual(worlds);
  });

  test("holds a record that was stored over several lines, or has a Unicode line separator", async () => {
    const read = await worldsIn(await backupOf({ town: new Map([["clock", '{\n"tick": "\u2028"\n}']]) }));
    expect(read.get("town").get("clock")).toBe('{"tick":"\u2028"}');
  });

  test.each([
    ["CRLF", Buffer.from(text.replaceAll("\n", "\r\n"))],
    ["spaces after each line, as from a terminal", Buffer.from(text.replaceAll("\n", "  \n"))],
    ["a BOM", Buffer.from(`\uFEFF${text}`)],
    ["no last newline", Buffer.from(text.trimEnd())],
    ["PowerShell's UTF-16", Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`, "utf16le")],
  ])("survives %s", async (_, bytes) => {
    for (const chunkBytes of [Infinity, 101]) expect(await worldsIn(bytes, chunkBytes)).toEqual(worlds);
  });

  test("is refused once its accents have been mangled", async () => {
    await expect(worldsIn(Buffer.from(text, "latin1"))).rejects.toThrow("altered or damaged");
  });

  test("is refused wherever it is cut", async () => {
    for (let length = 0; length < text.trimEnd().length; length++) {
      await expect(worldsIn(text.slice(0, length))).rejects.toThrow(length < lines[0].length ? "not a" : "cut short");
    }
  });

  test("is refused when it holds nothing, or has one world in two places", async () => {
    await expect(worldsIn(sealed([lines[0]]))).rejects.toThrow("it holds no world.");
    await expect(worldsIn(sealed([lines[0], lines[1], lines.at(-2), lines[2]]))).rejects.toThrow("line 4 is not");
  });
});

describe("fuzzing", () => {
  const runs = { seed: 2, numRuns: 1000 };
  const placeIn = (items) => fc.noBias(fc.nat(items.length - 1));

  async function readsTrulyOrRefuses(changed) {
    let found;
    try {
      found = await worldsIn(changed);
    } catch (error) {
      expect(error.message).toMatch(REASON);
      return;
    }
    expect(found).toEqual(worlds);
  }

  test("changed bytes never read as another world", async () => {
    const bytes = [...Buffer.from(text)];
    const property = fc.asyncProperty(placeIn(bytes), fc.nat(8), fc.uint8Array({ maxLength: 8 }), (at, drop, add) =>
      readsTrulyOrRefuses(Buffer.from(bytes.toSpliced(at, drop, ...add))),
    );
    await fc.assert(property, runs);
  });

  test("nor do lines that were dropped, doubled or replaced", async () => {
    const line = fc.oneof(fc.constantFrom(...lines), fc.json(), fc.string());
    const property = fc.asyncProperty(placeIn(lines), fc.nat(2), fc.array(line, { maxLength: 2 }), (at, drop, add) =>
      readsTrulyOrRefuses(lines.toSpliced(at, drop, ...add).join("\n")),
    );
    await fc.assert(property, runs);
  });

  test("under a right checksum, any line is a record or is refused by its number", async () => {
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
    const property = fc.asyncProperty(line, async (odd) => {
      await expect(worldsIn(sealed([lines[0], lines[1], odd]))).rejects.toThrow("line 3 is not a record.");
    });
    await fc.assert(property, { ...runs, examples: [[deep]] });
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
