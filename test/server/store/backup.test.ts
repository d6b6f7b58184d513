/** The `backup` and `restore` commands, on both stores. */
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { describe, expect, test } from "vitest";
import { backup } from "../../../server/cli/backup/backup.ts";
import { restore } from "../../../server/cli/backup/restore.ts";
import { join } from "../../support/players.ts";
import { startRedis, startServer, tempFolder } from "../../support/processes.ts";
import { lacks } from "../../support/programs.ts";
import { TestTown } from "../../support/town.ts";
import { backupOf, worldsIn } from "./backups.ts";
import { depositOnce, keepTyping, refusal, runServer } from "./playing.ts";
import { batch, newLease, openStore, readWorld, STORES, takeOver, writeWorld } from "./stores.ts";

function recordsWith(...names) {
  const town = new TestTown();
  for (const name of names) town.join(name);
  return town.records();
}

const newPath = () => joinPath(tempFolder(), "town.backup");
const worldsInFile = (file) => worldsIn(readFileSync(file));
const keptFile = (said) => /kept (?:as|in) (.*)/.exec(said)[1];
const optionsOf = ([flag, place], more = {}) => ({ [flag.slice(2)]: place, ...more });

function fileOf(text) {
  const file = newPath();
  writeFileSync(file, text);
  return file;
}

const [now, then] = [recordsWith("Ada", "Bo"), recordsWith("Cy")];
const good = await backupOf({ a: then, b: then });
const lastIsDamaged = await backupOf({ a: then, b: new Map(then).set("clock", "{}") });

for (const { name, skip, create } of STORES) {
  describe.skipIf(skip)(`with the ${name} store`, () => {
    async function twoWorlds() {
      const flags = await create();
      for (const world of ["a", "b"]) await writeWorld(flags, world, now);
      return flags;
    }

    test("backup takes every world or those named, into a file that only its owner can read", async () => {
      const flags = await twoWorlds();
      const file = newPath();
      expect(await backup(file, optionsOf(flags))).toBe(`Backed up "a" (2 accounts) and "b" (2 accounts) to ${file}.`);
      await backup(file, optionsOf(flags, { world: ["B"] }));
      expect(await worldsInFile(file)).toEqual(new Map([["b", now]]));
      if (process.platform !== "win32") expect(statSync(file).mode & 0o777).toBe(0o600);
    });

    test("a student's files come back from a backup as they were typed", async () => {
      const [town, text] = [new TestTown(), "\uFEFFdef day(town):\r\n\tprint('é')\u2028"];
      const { id } = town.join("Ada");
      town.act(id, { kind: "save", name: "hand.py", text });
      const [from, to, file] = [await create(), await create(), newPath()];
      await writeWorld(from, "a", town.records());
      await backup(file, optionsOf(from));
      await restore(file, optionsOf(to));
      const restored = await readWorld(to, "a");
      expect(restored).toEqual(town.records());
      expect([...restored.values()].join()).toContain(JSON.stringify(text));
    });

    test("a backup that fails leaves the earlier one as it was", async () => {
      const flags = await twoWorlds();
      const file = fileOf("earlier");
      await expect(backup(file, optionsOf(flags, { world: ["c"] }))).rejects.toThrow('there is no world "c"');
      await expect(backup(tempFolder(), optionsOf(flags))).rejects.toThrow("not an ordinary file");
      await expect(backup(joinPath(newPath(), "x"), optionsOf(flags))).rejects.toThrow("no such file or folder");
      await writeWorld(flags, "b", new Map(now).set("clock", "{}"));
      await expect(backup(file, optionsOf(flags, { world: ["b"] }))).rejects.toThrow('the world "b" does not open');
      expect(readFileSync(file, "utf8")).toBe("earlier");
      expect(readdirSync(joinPath(file, ".."))).toEqual(["town.backup"]);
    });

    test("a damaged world is named, the others are backed up, and the earlier copy of it is kept", async () => {
      const flags = await twoWorlds();
      const file = fileOf(await backupOf({ a: now, b: now }));
      await writeWorld(flags, "a", new Map(now).set("clock", "{"));
      const { code, stderr } = await runServer(["backup", file, ...flags]);
      expect([code, stderr]).toEqual([1, expect.stringMatching(/^Backed up "b".*Not backed up: the world "a"/s)]);
      expect(await worldsInFile(file)).toEqual(new Map([["b", now]]));
      expect(JSON.parse(readFileSync(file, "utf8").split("\n")[0]).worlds).toEqual(["b"]);
      expect((await worldsInFile(keptFile(stderr))).get("a")).toEqual(now);
    });

    test("restore first keeps what it replaces, in a file that undoes it", async () => {
      const flags = await twoWorlds();
      const kept = keptFile(await restore(fileOf(good), optionsOf(flags)));
      expect(kept).toMatch(/\.backup$/);
      await restore(kept, optionsOf(flags));
      for (const world of ["a", "b"]) expect(await readWorld(flags, world)).toEqual(now);
    });

    test("and keeps a world that does not open apart from the others", async () => {
      const flags = await twoWorlds();
      await writeWorld(flags, "a", new Map(now).set("clock", "{cut"));
      const [, sound, damaged] = (await restore(fileOf(good), optionsOf(flags))).split("\n");
      expect(await worldsInFile(keptFile(sound))).toEqual(new Map([["b", now]]));
      expect((await worldsInFile(keptFile(damaged))).get("a")).toEqual(new Map(now).set("clock", '"{cut"'));
    });

    test("restore replaces a world whole, and leaves the others alone", async () => {
      const flags = await twoWorlds();
      const file = fileOf(await backupOf({ a: then, b: then }));
      await expect(restore(file, optionsOf(flags, { world: ["c"] }))).rejects.toThrow('no world "c", only a and b.');
      expect(await restore(file, optionsOf(flags, { world: ["a"] }))).toMatch(/^Restored "a" \(1 account\) into /);
      expect(await readWorld(flags, "a")).toEqual(then);
      expect(await readWorld(flags, "b")).toEqual(now);
    });

    test.each([
      ["cut inside a line", good.slice(0, -200), "it is cut short"],
      ["cut after a line", good.replace(/.*\n$/, ""), "it is cut short"],
      ["altered", good.replace('"zuckerdollars":5', '"zuckerdollars":9'), "it has been altered"],
      ["newer", good.replace('"format":2', '"format":3'), "from a newer Zuckerville"],
      ["empty", "", "it is not a Zuckerville backup"],
      ["sound but for its last world", lastIsDamaged, '"b" does not open'],
    ])("a file that is %s is refused before anything is written", async (_, text, reason) => {
      const flags = await twoWorlds();
      await expect(restore(fileOf(text), optionsOf(flags))).rejects.toThrow(reason);
      for (const world of ["a", "b"]) expect(await readWorld(flags, world)).toEqual(now);
    });
  });
}

describe("an earlier file of the backup's name", () => {
  const played = (play, seed = 1) => {
    const town = new TestTown({ seed });
    const players = ["Ada", "Bo"].map((name) => town.join(name));
    town.tick(40);
    play(town, ...players);
    return town.records();
  };
  const before = played((town) => town.tick(5));

  async function backUpOver(text, worlds) {
    const [file, data] = [fileOf(text), tempFolder()];
    for (const [name, records] of Object.entries(worlds)) await writeWorld(["--data", data], name, records);
    const said = await backup(file, { data });
    expect(await worldsInFile(file)).toEqual(new Map(Object.entries(worlds)));
    return { said, files: readdirSync(joinPath(file, "..")) };
  }

  test.each([
    ["the store was emptied", { town: new TestTown().records() }],
    ["another class has the same name", { town: played((town) => town.tick(50), 2) }],
    ["a student has been erased", { town: played((town) => (town.tick(50), town.teacher().confirm("remove Bo"))) }],
    ["the world has gone back in time", { town: played(() => undefined) }],
    ["a world has gone", { other: before }],
  ])("is kept when %s", async (_, worlds) => {
    const text = await backupOf({ town: before });
    expect(readFileSync(keptFile((await backUpOver(text, worlds)).said), "utf8")).toBe(text);
  });

  test("is kept when it is something else", async () => {
    expect(readFileSync(keptFile((await backUpOver("My essay", { town: before })).said), "utf8")).toBe("My essay");
  });

  test("is replaced when the world has only been played on", async () => {
    const later = played((town) => (town.tick(50), town.join("Cy")));
    expect((await backUpOver(await backupOf({ town: before }), { town: later })).files).toEqual(["town.backup"]);
  });
});

test("both commands work with a heap that could not hold the file", async () => {
  const [data, file] = [tempFolder(), newPath()];
  const records = new Map(now);
  for (let id = 1; id <= 200; id++) records.set(`absent.notes:${id}`, JSON.stringify("x".repeat(10_000)));
  for (let world = 0; world < 32; world++) await writeWorld(["--data", data], `w${world}`, records);
  for (const command of ["backup", "restore"]) {
    const done = await runServer([command, file, "--data", data], { env: { NODE_OPTIONS: "--max-old-space-size=60" } });
    expect([done.code, done.stderr]).toEqual([0, ""]);
  }
  expect(statSync(file).size).toBeGreaterThan(64e6);
});

test("a mistake in either command is one line, and makes no data folder", async () => {
  const data = joinPath(tempFolder(), "typo");
  expect(await refusal(["backup", newPath(), "--data", data])).toContain(`no Zuckerville data in ${data}`);
  const file = fileOf("hello");
  expect(await refusal(["restore", file, "--data", data])).toBe(
    `Cannot restore ${file}: it is not a Zuckerville backup.`,
  );
  await expect(restore(newPath(), { data })).rejects.toThrow("there is no such file or folder.");
  await expect(restore(tempFolder(), { data })).rejects.toThrow("that is a folder.");
  expect(existsSync(data)).toBe(false);
});

describe.skipIf(lacks("redis-server"))("with Redis", () => {
  test("a class moves from a folder to Redis and back", async () => {
    const stores = [
      ["--data", tempFolder()],
      ["--redis", (await startRedis()).url],
      ["--data", tempFolder()],
    ];
    const file = newPath();
    expect(await depositOnce(stores[0], 10)).toBe(15);
    for (const step of [1, 2]) {
      await backup(file, optionsOf(stores[step - 1]));
      await restore(file, optionsOf(stores[step]));
      expect(await readWorld(stores[step], "town")).toEqual(await readWorld(stores[step - 1], "town"));
      expect(await depositOnce(stores[step], 10)).toBe(15 + 10 * step);
    }
  });

  test("backups taken during play each show one moment, with all that was answered before it", async () => {
    const { url } = await startRedis();
    const server = await startServer(["--redis", url, "--rate-limit", 0, "--tick-ms", 100]);
    const names = ["Ada", "Bo", "Cy", "Di"];
    const players = await Promise.all(names.map((name) => join(server.url, name)));
    for (const player of players) await player.type("deposit 200", "buy 200 seeds");
    // Each gift changes two records, so a backup of two moments would gain or lose a seed.
    const givers = players.map((player, i) => keepTyping(player, `give ${names[(i + 1) % 4]} 1 seed`));
    const saver = keepTyping(await join(server.url, "Ed"), "deposit 1");
    const file = newPath();
    for (let round = 0; round < 8; round++) {
      await Promise.all([...givers, saver].map((typist) => typist.more(2)));
      const before = saver.answered;
      await backup(file, { redis: url });
      const records = (await worldsInFile(file)).get("town");
      const gardens = [1, 2, 3, 4, 5].map((id) => JSON.parse(records.get(`garden.player:${id}`)));
      expect(gardens.reduce((sum, { seeds }) => sum + seeds, 0)).toBe(800);
      expect(gardens[4].zuckerdollars).toBeGreaterThanOrEqual(5 + before);
    }
    await Promise.all([...givers, saver].map((typist) => typist.stop()));
    await expect(restore(file, { redis: url })).rejects.toThrow('a server is running the world "town"');
    expect((await players[0].type("deposit 1")).ok).toBe(true);
  });

  test("one held lease stops the whole restore", async () => {
    const flags = ["--redis", (await startRedis()).url];
    const held = (await openStore(flags)).world("b");
    const lease = await takeOver(held);
    const file = fileOf(await backupOf({ a: recordsWith("Cy"), b: recordsWith("Cy") }));
    await expect(restore(file, optionsOf(flags))).rejects.toThrow('a server is running the world "b"');
    expect((await readWorld(flags, "a")).size).toBe(0);
    expect(await held.write(lease, batch(1, {}))).toBe("saved");
  });

  test("an owner that was frozen through a restore cannot write over it", async () => {
    const flags = ["--redis", (await startRedis()).url];
    const world = (await openStore(flags)).world("town");
    const frozen = await takeOver(world, newLease("ws://frozen", 20));
    await expect.poll(async () => (await world.watch()).holder).toBeNull();
    await restore(fileOf(await backupOf({ town: recordsWith("Cy") })), optionsOf(flags));
    expect((await world.watch()).holder).toBeNull();
    expect(await world.write(frozen, batch(7, {}, { whole: true }))).toBe("lost");
  });
});
