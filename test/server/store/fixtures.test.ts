/** Worlds that an earlier release saved. If one stops opening, add a step to `upgrade`; never change the fixture. */
import { copyFileSync, readFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { ClassicLevel } from "classic-level";
import { parse } from "csv-parse/sync";
import { Redis } from "ioredis";
import { describe, expect, test } from "vitest";
import { restore } from "../../../server/cli/backup/restore.ts";
import { encodeWhole } from "../../../server/engine/codec.ts";
import { startDrivenServer } from "../../support/driven-server.ts";
import { join } from "../../support/players.ts";
import { ROOT, startRedis, TEACHER_KEY, tempFolder } from "../../support/processes.ts";
import { lacks } from "../../support/programs.ts";
import { releasedBackup, releasedFile, worldsIn } from "./backups.ts";
import { readWorld } from "./stores.ts";
import { STILL } from "./playing.ts";
import { GARDENS } from "../../../server/world/games/garden/records.ts";
import { farmOf } from "../../../server/world/games/farm/records.ts";
import { LAWNS } from "../../../server/world/games/lawns/records.ts";
import { openToCheck } from "../../../server/cli/stores.ts";

const fixture = (format, file) => releasedFile(`format-${format}/${file}`);

/** Each line is a key, a space and a value. */
function pairsIn(format, file) {
  const lines = readFileSync(fixture(format, file), "utf8").trim().split(/\r?\n/);
  return lines.map((line) => /^(\S+) (.*)$/.exec(line).slice(1));
}

async function expectTheLesson(server) {
  const jose = await join(server.url, "José");
  expect(jose.state).toMatchObject({
    name: "José",
    tick: 90,
    day: 3,
    weekday: "Wednesday",
    place: "coop",
    round: { number: 1, days: 10, preset: "scarce" },
    garden: { zuckerdollars: 10, seeds: 1, planted: 9, flowers: 0, crop: { fertilized: true } },
    farm: { day: 3, rentCents: 1103, balanceCents: 8750, chickens: 3, eggs: 8, grubs: 24 },
    lawns: { cashCents: 200, daysWorked: 2, won: false },
  });
  expect((await join(server.url, "李明")).state.asleep).toBe(true);

  expect((await jose.type("errands")).text).toMatch(/round is over/);

  const bo = await join(server.url, "Bo");
  expect(bo.welcome.text).toMatch(/José .*1 seed/);
  expect((await bo.type("accept 1")).state.farm).toMatchObject({ eggs: 23, balanceCents: 7670 });

  // A teacher only if the stored key still matches, since another key revokes them all.
  const teacher = await join(server.url, "Teach");
  expect((await teacher.type("code")).text).toContain("acorn");
  expect((await teacher.type("log")).text).toContain("Bob");
  const headers = { authorization: `Bearer ${TEACHER_KEY}` };
  const days = await (await fetch(`${server.http}/w/town/days.csv`, { headers })).text();
  expect(days.match(/José/g)).toHaveLength(3);

  // The round goes on from where it stood.
  await teacher.type("step", "yes");
  expect((await jose.type("status")).state).toMatchObject({
    day: 4,
    garden: { flowers: 9 },
    farm: { day: 4, rentCents: 1158, balanceCents: 7847, chickens: 4 },
  });
}

describe("format 1", () => {
  test("the sample has a record of every kind", () => {
    const kinds = new Set(pairsIn(1, "leveldb.txt").map(([key]) => key.split(":")[0]));
    expect([...kinds].join(" ")).toBe(
      "@head account clock format log mail market news night offer player scores world",
    );
  });

  test("a player's record may leave out the games that have not begun", () => {
    const garden = { zuckerdollars: 7, seeds: 0, flowers: 0, plot: null, grown: 0, deposited: 2 };
    const tools = { scissors: 0, "push mower": 0, "battery mower": 0, students: 0 };
    const lawns = { cashCents: 0, daysWorked: 0, tools, reached: 0, won: false };
    const records = new Map(pairsIn(1, "redis-hash.txt").filter(([key]) => !key.startsWith("@")));
    const world = openToCheck(records.set("player:1", JSON.stringify({ place: "garden", garden })));
    expect([world.player(1), GARDENS.of(world, 1), farmOf(world, 1), LAWNS.of(world, 1)]).toEqual([
      { room: "garden", sleptOn: null, round: null },
      garden,
      null,
      { ...lawns, mowedOn: null },
    ]);
  });
});

async function expectTheTown(server) {
  const jose = await join(server.url, "José");
  expect(jose.state).toMatchObject({
    round: null,
    works: { finished: 1 },
    garden: { planted: 2 },
    fishing: { caught: 1 },
  });
  expect((await jose.type("home; look door")).text).toMatch(/a hammock.*Barn Raiser.*See you at the pond/s);
  expect((await jose.type("look me")).text).toMatch(/tall.*Pearl/s);
  expect((await jose.type("ww")).text).toMatch(/pond/);
  expect((await jose.type("debrief")).text).toMatch(/par/i);
  const bo = await join(server.url, "Bo");
  expect(bo.welcome.text).toMatch(/José gave you 1 seed/);
  expect((await bo.type("accept 1")).ok).toBe(true);

  const teacher = await join(server.url, "Teach");
  expect((await teacher.type("log teachers")).text).toContain("renamed Bob to Bo");
  const headers = { authorization: `Bearer ${TEACHER_KEY}` };
  const grades = await (await fetch(`${server.http}/w/town/grades.csv`, { headers })).text();
  expect(grades).toMatch(/"007",Grace Hopper,Grace,no/);
  await teacher.type("step", "yes");
  expect((await jose.type("status")).state.fishing.caught).toBe(2);
}

const parsed = (records) => Object.fromEntries([...records].map(([key, text]) => [key, JSON.parse(text)]));
const rowsOf = (text) => parse(text, { bom: true, columns: true });

describe.each([
  [1, "upgraded.backup", [], expectTheLesson],
  [2, "town.backup", ["--mod", joinPath(ROOT, "docs/examples/fishing.mjs")], expectTheTown],
])("the sample of format %i", (format, inFormat2, mods, expectItToPlay) => {
  /** Records, fields and columns may have been added since. Every released value must be just as it was. */
  async function expectItsWorld(store) {
    const start = () => startDrivenServer([...STILL, ...mods, ...store]);
    const first = await start();
    for (const sheet of ["grades.csv", "scores.csv", "days.csv"]) {
      const headers = { authorization: `Bearer ${TEACHER_KEY}` };
      const today = await (await fetch(`${first.http}/w/town/${sheet}?round=1`, { headers })).text();
      expect(rowsOf(today), sheet).toMatchObject(rowsOf(readFileSync(fixture(format, sheet))));
    }
    await first.stop();

    const released = parsed((await worldsIn(readFileSync(fixture(format, inFormat2)))).get("town"));
    const stored = await readWorld(store, "town");
    const world = openToCheck(stored);
    expect(parsed(stored)).toMatchObject(released);
    expect(parsed(encodeWhole(world))).toMatchObject(released);
    // A record whose module was renamed would be kept too, as a missing mod's is, but never read.
    const kinds = Object.keys(released).map((key) => key.split(":")[0]);
    expect(kinds.filter((kind) => !world.blueprint.tables.has(kind) && !/^(format|fishing)/.test(kind))).toEqual([]);
    await expectItToPlay(await start());
  }

  test("a backup is restored and played", async () => {
    const data = tempFolder();
    await restore(releasedBackup(`format-${format}`), { data });
    await expectItsWorld(["--data", data]);
  });

  test("a data folder is opened and played", async () => {
    const data = tempFolder();
    const level = new ClassicLevel(joinPath(data, "world-town"));
    await level.batch(pairsIn(format, "leveldb.txt").map(([key, value]) => ({ type: "put", key, value })));
    await level.close();
    copyFileSync(fixture(format, "world-town.saves"), joinPath(data, "world-town.saves"));
    await expectItsWorld(["--data", data]);
  });

  test.skipIf(lacks("redis-server"))("a Redis hash is opened and played", async () => {
    const { url } = await startRedis();
    const client = new Redis(url);
    await client.hset("zuckerville:{town}:records", new Map(pairsIn(format, "redis-hash.txt")));
    client.disconnect();
    await expectItsWorld(["--redis", url]);
  });
});
