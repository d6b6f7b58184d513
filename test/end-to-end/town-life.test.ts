import { join as joinPath } from "node:path";
import { expect, test } from "vitest";
import { adminOf, LEASE_KEY } from "../faults/redis-admin.ts";
import { runServer, STILL } from "../server/store/playing.ts";
import { join } from "../support/players.ts";
import { startRedis, startServer, tempFolder } from "../support/processes.ts";
import { lacks } from "../support/programs.ts";
import { TestTown } from "../support/town.ts";

const SETTLING_IN = [
  "farm start",
  "name chicken Pearl",
  "describe me tall",
  "describe home a hammock",
  "alias ww works",
];
const A_DAY = [
  "deposit 5; buy 5 seeds; plant; sell eggs; buy grubs",
  "square; donate all; donate 6 eggs anyway; build; build",
  "sleep",
];

/** Ada settles in and raises the first work. */
async function liveAWeek(type) {
  for (const line of [...SETTLING_IN, ...Array(7).fill(A_DAY).flat()]) await type(line);
}

async function expectItAll(store) {
  const server = await startServer([...STILL, ...store]);
  const ada = await join(server.url, "Ada");
  expect(ada.state.works.finished).toBe(1);
  expect((await ada.type("bandstand; look plaque")).text).toContain("Ada");
  expect((await ada.type("home")).text).toMatch(/a hammock.*Barn Raiser/s);
  expect((await ada.type("look me")).text).toMatch(/tall.*Pearl/s);
  expect((await ada.type("ww")).text).toMatch(/pond/);
  await server.kill("SIGTERM");
}

async function liveAndCrash(store) {
  const server = await startServer([...STILL, ...store]);
  const ada = await join(server.url, "Ada");
  await liveAWeek((line) => ada.type(line));
  await server.kill();
}

test("works, ribbons, homes and aliases survive kill -9, and a backup and restore", async () => {
  const [store, other, file] = [["--data", tempFolder()], ["--data", tempFolder()], joinPath(tempFolder(), "backup")];
  await liveAndCrash(store);
  await expectItAll(store);
  await runServer(["backup", file, ...store]);
  await runServer(["restore", file, ...other]);
  await expectItAll(other);
});

test.skipIf(lacks("redis-server"))("and kill -9 on Redis", async () => {
  const redis = await startRedis();
  await liveAndCrash(["--redis", redis.url]);
  await adminOf(redis).del(LEASE_KEY);
  await expectItAll(["--redis", redis.url]);
});

test("remove erases all that a student left in the town", async () => {
  const town = new TestTown();
  const bob = town.join("Bob");
  bob.type("describe me a friend of Ada's", "note Bob x", "quit");
  const ada = town.join("Ada");
  await liveAWeek((line) => ada.type(line));
  ada.type("note Bob hammock for sale", "guess 30", "bandstand; play", "catch hen");
  town.join("Bob").type("visit Ada");
  town.teacher().confirm("remove Ada");
  expect([...town.records()].join()).not.toMatch(
    new RegExp(`Ada|Pearl|hammock|tall|player:${ada.id}\\b|"id":${ada.id}\\b`),
  );
  town.restart();
  const looks = ["look", "bandstand; look plaque", "works", "fair", "news", "notes", "look hen", "sleep", "sleep"];
  expect(town.join("Bob").type(looks.join(";")).text).not.toContain("Ada");
});
