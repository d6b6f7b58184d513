/** The corners of the step from format 1. fixtures.test.ts plays the whole sample on each store. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { decodeWorld } from "../../../server/engine/codec.ts";
import { upgrade } from "../../../server/store/format.ts";
import { CEILINGS } from "../../../shared/limits.ts";
import { TestTown } from "../../support/town.ts";
import { releasedFile, worldsIn } from "./backups.ts";

const SAMPLE = (await worldsIn(readFileSync(releasedFile("format-1/town.backup")))).get("town");

/** The sample, with some records changed or added. */
function opened(changes = {}) {
  const records = new Map(SAMPLE);
  for (const [key, change] of Object.entries(changes)) {
    const record = JSON.parse(records.get(key) ?? "{}");
    change(record);
    records.set(key, JSON.stringify(record));
  }
  const town = new TestTown();
  town.world = decodeWorld(records, town.world.settings);
  return town;
}

test("the step runs once", () => {
  const once = upgrade(SAMPLE);
  expect([once.get("format"), upgrade(once)]).toEqual(["2", once]);
});

test("the log reads as it did, and erasing a student takes only their lines", () => {
  const line = { tick: 90, day: 3, text: "Bo chats: José gave me a seed", about: [3] };
  const town = opened({
    "log:13": (record) => Object.assign(record, line),
    "account:4": (account) => (account.name = "chats"),
  });
  const teacher = town.join("Teach");
  const stored = [...SAMPLE].filter(([key]) => key.startsWith("log:")).map(([, text]) => JSON.parse(text));
  expect(teacher.type("log").lines).toEqual(
    [...stored, line].map(({ day, tick, text }) => `[day ${day}, tick ${tick}] ${text}`),
  );
  for (const name of ["José", "chats"]) teacher.confirm(`remove ${name}`);
  expect(teacher.type("log talk").lines).toEqual(["[day 3, tick 90] Bo chats: (removed) gave me a seed"]);
  expect([...town.records().values()].join()).not.toMatch(/José|李明/);
});

test("figures that had grown past exact numbers open at the ceiling", () => {
  const town = opened({
    "player:2": ({ farm, garden }) => ([farm.books.balanceCents, garden.deposited] = [9.1e15, 3e21]),
    "night:1": ({ rows }) => (rows[0][11] = 9.1e15),
    "scores:2": ({ runs }) => (runs[0].balanceCents = -9.1e15),
  });
  expect(town.join("José").state.farm.balanceCents).toBe(CEILINGS.money);
  expect(town.join("Teach").confirm("step").code).toBeUndefined();
});

test("two stored names that are one by today's rules both still sign in", () => {
  const town = opened({
    "account:2": (account) => (account.name = "İpek"),
    "account:3": (account) => (account.name = "Ipek"),
  });
  expect(["İpek", "Ipek", "IPEK"].map((name) => town.join(name).id)).toEqual([2, 3, 3]);
});

test("a harvest that was missed is still told, and a banned student's offer is gone", () => {
  const town = opened({ "mail:3": (mail) => (mail.flowers = 4), "account:2": (account) => (account.banned = true) });
  const bo = town.join("Bo");
  expect(bo.welcome.text).toMatch(/harvested 4 beautiful flowers\.\n +José gave you 1 seed/);
  expect(bo.type("accept 1").code).toBe("not_found");
});

test("rounds that a full history had dropped are not shown as final", () => {
  const run = (round) => ({
    game: "farm",
    run: round,
    round,
    outcome: "round over",
    marks: [],
    days: 1,
    balanceCents: 1,
  });
  const town = opened({
    world: (world) => Object.assign(world, { roundsStarted: 400, round: null }),
    "scores:2": (scores) => (scores.runs = Array.from({ length: 300 }, (_, i) => run(101 + i))),
  });
  const bo = town.join("Bo");
  expect([bo.type("top round 50").text, bo.type("top round 300").text]).toEqual([
    expect.stringMatching(/no longer kept/),
    expect.stringMatching(/José/),
  ]);
});

test("damage is named by its key in format 1", () => {
  expect(() => opened({ "player:2": (player) => delete player.garden })).toThrow('"player:2" is damaged (bad garden)');
});
