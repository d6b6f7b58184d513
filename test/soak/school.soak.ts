/** A school of 200 worlds on real processes, held to the figures in docs/reliability.md. */
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { IDLE_MS } from "../../server/engine/ownership/lease-keeper.ts";
import { adminOf } from "../faults/redis-admin.ts";
import { connect, join } from "../support/players.ts";
import { launch, SERVER, startRedis, startServer, tempFolder } from "../support/processes.ts";
import { lacks } from "../support/programs.ts";

const WORLDS = Array.from({ length: 200 }, (_, index) => `class${index}`);
const [BUSY, CLASS_SIZE] = [WORLDS.slice(100, 140), 30];
const SCHOOL = ["--world", WORLDS.join(",")];
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function timeStart(flags) {
  const startMs = performance.now();
  const server = launch(process.execPath, [SERVER, "--port", 0, ...flags]);
  await server.waitFor(/Zuckerville is open/);
  const ms = performance.now() - startMs;
  expect(await server.kill("SIGTERM")).toBe(0);
  return ms;
}

async function commandsPerSecond(admin) {
  const count = async () => Number(/total_commands_processed:(\d+)/.exec(await admin.info("stats"))[1]);
  const before = await count();
  await sleep(10_000);
  return ((await count()) - before - 1) / 10;
}

/** Connects again and again, as the bundled clients do, until a move is answered. Resolves with the purse. */
async function comeBack(url, token) {
  for (;;) {
    try {
      const player = await connect(url);
      await player.request({ resume: token });
      return (await player.type("deposit 1")).state.garden.zuckerdollars;
    } catch {
      await sleep(250);
    }
  }
}

describe.skipIf(lacks("redis-server"))("a school of 200 worlds", () => {
  test.each([
    ["Redis", "--teacher-key"],
    ["Redis", "generated keys"],
    ["a folder", "--teacher-key"],
  ])("starts on %s with %s", async (kind, keys) => {
    const key = keys === "--teacher-key" ? [keys, "open-sesame"] : [];
    const times = { one: [], school: [], oneAgain: [], schoolAgain: [] };
    for (let run = 0; run < 3; run++) {
      for (const size of ["one", "school"]) {
        const store = kind === "Redis" ? ["--redis", (await startRedis()).url] : ["--data", tempFolder()];
        const flags = [...store, ...key, ...(size === "school" ? SCHOOL : [])];
        times[size].push(await timeStart(flags));
        times[`${size}Again`].push(await timeStart(flags));
      }
    }
    const ms = Object.fromEntries(Object.entries(times).map(([name, each]) => [name, Math.round(median(each))]));
    console.log(`Start on ${kind} with ${keys}, in ms:`, ms);
    expect(ms.schoolAgain).toBeLessThanOrEqual(3 * ms.oneAgain);
    if (kind === "Redis") expect(ms.school).toBeLessThanOrEqual(3 * ms.one);
  });

  test("costs Redis little while idle", async () => {
    const redis = await startRedis();
    const [admin, flags] = [adminOf(redis), ["--redis", redis.url, ...SCHOOL]];
    await (await startServer(flags)).kill("SIGTERM");
    const { url } = await startServer(flags);
    const justStarted = await commandsPerSecond(admin);
    for (const world of BUSY) (await join(`${url}/w/${world}`, "Ada")).socket.close();
    await sleep(IDLE_MS + 2000);
    const afterLessons = await commandsPerSecond(admin);
    await startServer(flags);
    const standby = (await commandsPerSecond(admin)) - afterLessons;
    console.log("Redis commands a second:", { justStarted, afterLessons, standby });
    expect(Math.max(justStarted, afterLessons, standby)).toBeLessThanOrEqual(20);
  });

  test.each([
    ["SIGTERM", 5000],
    ["SIGKILL", 10_000],
  ])("has 40 busy classes back after %s within %i ms", async (signal, mostMs) => {
    const redis = await startRedis();
    // The key is hashed at the usual cost. Only the 1,200 passwords are cheap.
    await timeStart(["--redis", redis.url, ...SCHOOL, "--teacher-key", "open-sesame"]);
    const start = () => startServer(["--redis", redis.url, ...SCHOOL]);
    const [owner, ...standbys] = [await start(), await start(), await start()];
    const players = [];
    for (const world of BUSY) {
      const joining = Array.from({ length: CLASS_SIZE }, (_, index) =>
        join(`${owner.url}/w/${world}`, `Pupil${index}`),
      );
      players.push(...(await Promise.all(joining)).map((player) => ({ player, world })));
    }
    await Promise.all(players.map(({ player }) => player.type("deposit 10")));
    const startMs = performance.now();
    owner.child.kill(signal);
    const purses = await Promise.all(
      players.map(async ({ player, world }, index) => {
        await player.closed;
        return comeBack(`${standbys[index % 2].url}/w/${world}`, player.token);
      }),
    );
    const ms = Math.round(performance.now() - startMs);
    console.log(`All ${players.length} players were back ${ms} ms after ${signal}.`);
    expect(new Set(purses)).toEqual(new Set([16]));
    expect(ms).toBeLessThanOrEqual(mostMs);
  });
});
