/** The embedded store and its disk: a full one, and what stays on it. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join as joinPath } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openEmbedded } from "../../server/store/embedded/store.ts";
import { readRawFiles } from "../../server/store/embedded/raw-files.ts";
import { worldsIn } from "../server/store/backups.ts";
import { depositOnce, keepTyping, STILL } from "../server/store/playing.ts";
import { batch, openStore, readWorld, takeOver, writeWorld } from "../server/store/stores.ts";
import { startDrivenServer } from "../support/driven-server.ts";
import { join, joinAsTeacher, TextPlayer } from "../support/players.ts";
import { run, SERVER, startServer, TEACHER_KEY, tempFolder } from "../support/processes.ts";
import { lacks } from "../support/programs.ts";
import { TestTown } from "../support/town.ts";

const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((file) => joinPath(folder, file))
    .filter((path) => statSync(path).isFile());

const filesNaming = (folder, name) => filesUnder(folder).filter((path) => readFileSync(path).includes(name));

async function sheet({ http }, name) {
  const answer = await fetch(`${http}/w/town/${name}.csv`, { headers: { authorization: `Bearer ${TEACHER_KEY}` } });
  return [answer.status, await answer.text()];
}

describe.skipIf(lacks("prlimit"))("a full disk", () => {
  /** A limit on the size of a process's files fails its writes as a full disk does, and needs no privileges. */
  async function limitFiles(server, bytes) {
    expect((await run("prlimit", ["--pid", server.child.pid, `--fsize=${bytes}:`])).code).toBe(0);
  }

  test("players stay and are told, play goes on by itself, and a restart finds everything", async () => {
    const data = tempFolder();
    const flags = ["--data", data, "--rate-limit", 0, "--tick-ms", 100];
    const server = await startServer(flags);
    const ada = await join(server.url, "Ada");
    const typist = keepTyping(ada, "deposit 1");
    await typist.more(20);

    for (let spell = 0; spell < 2; spell++) {
      // The first limit lets part of a save through, which tears the log. A new log might get round it,
      // so the second lets nothing through.
      const failures = () => server.stdout.split("The store failed").length;
      const before = failures();
      const log = filesUnder(joinPath(data, "world-town")).find((path) => path.endsWith(".log"));
      await limitFiles(server, statSync(log).size + 100);
      await expect.poll(failures).toBeGreaterThan(before);
      await limitFiles(server, 0);
      await ada.hears(/cannot save just now/);
      await expect.poll(server.health).toBe(503);
      await expect(openEmbedded(data)).rejects.toThrow("in use");

      await limitFiles(server, "unlimited");
      await ada.hears(/can save again/);
      await typist.more(20);
      await expect.poll(server.health).toBe(200);
    }

    await typist.stop();
    await server.kill();
    expect(server.stdout).not.toContain("lost saved moves");
    const again = await startServer(flags);
    expect((await join(again.url, "Ada")).state.garden.zuckerdollars).toBe(5 + typist.answered);
  });

  test("a server that is killed while the disk is full loses nothing that it answered", async () => {
    const flags = ["--data", tempFolder(), "--tick-ms", 0];
    const server = await startServer(flags);
    const ada = await join(server.url, "Ada");
    await ada.type("deposit 10");
    await limitFiles(server, 0);
    ada.socket.send(JSON.stringify({ id: 99, line: "deposit 100" }));
    await ada.hears(/cannot save just now/);
    await server.kill();
    expect(ada.frames.some((frame) => frame.id === 99)).toBe(false);
    const again = await startServer(flags);
    expect((await join(again.url, "Ada")).state.garden.zuckerdollars).toBe(15);
  });

  test("grades and the desk show what was saved, also after a restart, and play goes on once there is room", async () => {
    const flags = ["--data", tempFolder(), ...STILL];
    let server = await startServer(flags);
    const [teacher, ada] = [await joinAsTeacher(server.url), await join(server.url, "Ada")];
    await teacher.type("round start 2", "yes");
    await ada.type("mow");
    await teacher.type("round end", "yes");
    const grades = await sheet(server, "grades");
    expect(grades).toEqual([200, expect.stringContaining("Ada")]);

    await limitFiles(server, 0);
    teacher.type("rename Ada Unsaved").catch(() => undefined);
    await ada.hears(/cannot save just now/);
    expect(await sheet(server, "grades")).toEqual(grades);
    const desk = new TextPlayer(`${server.url}/w/town/desk`);
    desk.socket.on("open", () => desk.socket.send(JSON.stringify({ key: TEACHER_KEY })));
    expect(await desk.hears(/"type":"desk"/)).toMatch(/"Ada".*"playing"/);

    await server.kill();
    server = await startServer(flags, { through: ["prlimit", "--fsize=0:"] });
    expect(await sheet(server, "grades")).toEqual(grades);
    const joining = join(server.url, "Bob");
    await expect.poll(server.health).toBe(503);
    expect(await sheet(server, "grades")).toEqual(grades);
    await limitFiles(server, "unlimited");
    await joining;
    await expect(openEmbedded(flags[1])).rejects.toThrow("in use");
  });

  test("a server that could not lock the folder does not write over what another played meanwhile", async () => {
    const flags = ["--data", tempFolder()];
    await depositOnce(flags, 1);
    const first = await startServer([...flags, ...STILL], { through: ["prlimit", "--fsize=0:"] });
    await depositOnce(flags, 10);
    await limitFiles(first, "unlimited");
    await expect(join(first.url, "Ada")).rejects.toThrow("moved");
    expect((await join(first.url, "Ada")).state.garden.zuckerdollars).toBe(16);
  });

  test("a backup is made, though the database cannot be opened", async () => {
    const [data, file] = [tempFolder(), joinPath(tempFolder(), "town.backup")];
    const records = new TestTown().records();
    const store = await openEmbedded(data);
    const lease = await takeOver(store.world("town"));
    await store.world("town").write(lease, { number: 1, changes: records, whole: true });
    // Opening would copy this log to a table, for which there is no room. There is for the backup.
    await store.world("town").write(lease, batch(2, { clock: records.get("clock").padEnd(200_000) }));
    await store.close();
    const done = await run("prlimit", ["--fsize=100000", process.execPath, SERVER, "backup", file, "--data", data]);
    expect([done.code, done.stderr]).toEqual([0, ""]);
    expect((await worldsIn(readFileSync(file))).get("town")).toEqual(records);
  });

  test.each(["goes on", "is killed"])(
    "nobody is said to be erased while in the files, if the server %s",
    async (how) => {
      const data = tempFolder();
      const town = new TestTown();
      town.join("Wilhelmina");
      await writeWorld(["--data", data], "town", town.records().set("absent.notes:1", `"${"x".repeat(200_000)}"`));
      let server = await startServer(["--data", data, ...STILL]);
      const teacher = await joinAsTeacher(server.url);
      // There is room to save the turn, but not to rewrite the world.
      await limitFiles(server, 100_000);
      const removed = teacher.type("remove Wilhelmina", "yes").catch(() => undefined);
      await teacher.hears(/cannot save just now/);
      expect(JSON.stringify(teacher.frames)).not.toContain("is erased");
      expect(filesNaming(data, "Wilhelmina")).not.toEqual([]);
      if (how === "goes on") {
        await limitFiles(server, "unlimited");
        expect((await removed).text).toContain("is erased");
      } else {
        await server.kill();
        server = await startServer(["--data", data, ...STILL]);
        await join(server.url, "Bob");
      }
      expect(filesNaming(data, "Wilhelmina")).toEqual([]);
    },
  );
});

test("the files, read without LevelDB, hold what LevelDB finds, and an erasure leaves no old value", async () => {
  const value = fc.oneof(
    fc.constant(null),
    fc.string({ unit: "grapheme" }),
    fc.nat(70_000).map((n) => "x".repeat(n)),
  );
  const changes = fc.dictionary(
    fc.nat(30).map((id) => `mail:${id}`),
    value,
    { minKeys: 1 },
  );
  const step = fc.record({ changes, purge: fc.boolean(), reopens: fc.boolean() });
  const property = fc.asyncProperty(fc.array(step, { maxLength: 8 }), async (steps) => {
    const data = tempFolder();
    const store = await openStore(["--data", data]);
    const world = store.world("town");
    const lease = await takeOver(world);
    await world.write(lease, batch(1, { a: "1" }, { whole: true }));
    for (const [index, { purge, reopens, ...each }] of steps.entries()) {
      expect(await world.write(lease, batch(index + 2, each.changes, { purge }))).toBe("saved");
      if (reopens) await world.read();
    }
    await store.close();
    const { records } = await readRawFiles(joinPath(data, "world-town"));
    records.delete("@head");
    expect(records).toEqual(await readWorld(["--data", data], "town"));
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

describe("an erased student", () => {
  test.each([0, 1, 5])("is in none of the folder's files, after %i restarts", async (restarts) => {
    let server = await startDrivenServer();
    const { folder } = server;
    for (let visit = 0; ; visit++) {
      await (await join(server.url, "Wilhelmina")).type("chat hello", "farm start");
      await (await join(server.url, "Bartholomew")).type("chat hello Wilhelmina");
      if (visit === restarts) break;
      await server.stop();
      server = await startDrivenServer([], folder);
    }
    expect(filesNaming(folder, "Wilhelmina")).not.toEqual([]);
    const teacher = await joinAsTeacher(server.url);
    expect((await teacher.type("remove Wilhelmina", "yes")).ok).toBe(true);
    expect(filesNaming(folder, "Wilhelmina")).toEqual([]);
    expect(filesNaming(folder, "Bartholomew")).not.toEqual([]);
  });
});
