/** Files of the embedded store that are damaged, missing or in use. */
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { backup } from "../../server/cli/backup/backup.ts";
import { restore } from "../../server/cli/backup/restore.ts";
import { openEmbedded } from "../../server/store/embedded/store.ts";
import { DamagedError } from "../../server/store/port.ts";
import { depositOnce, refusal, runServer } from "../server/store/playing.ts";
import { batch, readWorld, takeOver, writeWorld } from "../server/store/stores.ts";
import { startServer, tempFolder } from "../support/processes.ts";
import { TestTown } from "../support/town.ts";

/**
 * A folder with two worlds, and a backup of it. In "town" the accounts are in a table file, and later moves
 * fill several of the log's 32 KiB blocks. Each move is by another player, so none is covered by a later one.
 */
async function play(folder) {
  const data = join(folder, "data");
  const town = new TestTown();
  const players = Array.from({ length: 80 }, (_, i) => town.join(`Player${i}`));
  const first = town.records();
  for (const player of players) player.type("deposit 10");
  const records = town.records();
  await writeWorld(["--data", data], "other", first);
  const store = await openEmbedded(data);
  const world = store.world("town");
  const lease = await takeOver(world);
  await world.write(lease, { number: 1, changes: first, whole: true });
  for (const { id } of players) {
    const key = `garden.player:${id}`;
    await world.write(lease, batch(id + 1, { [key]: records.get(key).padEnd(1500) }));
  }
  await store.close();
  // Opening a database turns its log into a table, so the backup is taken from a copy.
  await backup(join(folder, "both.backup"), { data: copyOf(data) });
  return records;
}

const original = mkdtempSync(join(tmpdir(), "zuckerville-"));
afterAll(() => rmSync(original, { recursive: true }));
let played;

async function playedFolder() {
  const records = await (played ??= play(original));
  const copy = copyOf(original);
  return { data: join(copy, "data"), file: join(copy, "both.backup"), records };
}

function copyOf(folder) {
  const copy = tempFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

const databaseIn = (data) => join(data, "world-town");
const filesIn = (folder) => readdirSync(folder).map((file) => join(folder, file));
const fileOf = (data, pattern) => filesIn(databaseIn(data)).find((path) => pattern.test(path));
const [LOG, TABLE, MANIFEST, CURRENT] = [/\.log$/, /\.ldb$/, /MANIFEST-\d+$/, /CURRENT$/];

function flip(path, share) {
  const bytes = readFileSync(path);
  bytes[Math.floor(share * (bytes.length - 1))] ^= 0x55;
  writeFileSync(path, bytes);
}

const cut = (path, share) => truncateSync(path, Math.floor(share * (statSync(path).size - 1)));

const DAMAGE = {
  "a byte in the middle of the log": (data) => flip(fileOf(data, LOG), 0.4),
  "a byte at the end of the log": (data) => flip(fileOf(data, LOG), 1),
  "a log cut short": (data) => cut(fileOf(data, LOG), 0.99),
  "a byte in a table": (data) => flip(fileOf(data, TABLE), 0.1),
  "a table cut short": (data) => cut(fileOf(data, TABLE), 0.5),
  "a byte in the manifest": (data) => flip(fileOf(data, MANIFEST), 0.2),
  "no log": (data) => rmSync(fileOf(data, LOG)),
  "no table": (data) => rmSync(fileOf(data, TABLE)),
  "no manifest": (data) => rmSync(fileOf(data, MANIFEST)),
  "no CURRENT": (data) => rmSync(fileOf(data, CURRENT)),
  "an empty database folder": (data) => filesIn(databaseIn(data)).forEach((path) => rmSync(path)),
  "no database folder": (data) => rmSync(databaseIn(data), { recursive: true }),
};

describe("a damaged world", () => {
  test.each(Object.entries(DAMAGE))("%s: it is refused each time, until a restore", async (_, damage) => {
    const { data, file, records } = await playedFolder();
    const flags = ["--data", data];
    damage(data);
    const advice = `zuckerville-server restore FILE --world town --data "${data}"`;
    await expect(readWorld(flags, "town")).rejects.toThrow(DamagedError);
    await expect(readWorld(flags, "town")).rejects.toThrow(advice);
    await expect(backup(`${file}2`, { data })).rejects.toThrow('the world "town" does not open');
    expect((await readWorld(flags, "other")).size).toBe(records.size);
    await restore(file, { data, world: ["town"] });
    expect(await readWorld(flags, "town")).toEqual(records);
  });

  test("wherever a file is damaged, the world is whole or refused", async () => {
    const { data } = await playedFolder();
    const whole = await readWorld(["--data", copyOf(data)], "town");
    const property = fc.asyncProperty(
      fc.constantFrom(LOG, TABLE, MANIFEST, CURRENT),
      fc.constantFrom(flip, cut),
      fc.noBias(fc.nat(10_000)),
      async (pattern, damage, place) => {
        const copy = copyOf(data);
        damage(fileOf(copy, pattern), place / 10_000);
        const found = await readWorld(["--data", copy], "town").catch((error) => error);
        if (!(found instanceof DamagedError)) expect(found).toEqual(whole);
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 60 });
  });

  test("its data files are never thrown away: they are set aside, with a warning", async () => {
    const { data, file } = await playedFolder();
    const table = readFileSync(fileOf(data, TABLE));
    DAMAGE["no CURRENT"](data);
    await expect(readWorld(["--data", data], "town")).rejects.toThrow(DamagedError);
    const [, aside] = /set aside in (.*?)\. /.exec(await restore(file, { data }));
    expect(readFileSync(filesIn(aside).find((path) => TABLE.test(path)))).toEqual(table);
  });

  test("the server says so in one line, and plays again after the command that it names", async () => {
    const data = tempFolder();
    const file = join(tempFolder(), "town.backup");
    await depositOnce(["--data", data], 10);
    await backup(file, { data });
    await depositOnce(["--data", data], 100);
    DAMAGE["a log cut short"](data);
    const said = await refusal(["--data", data]);
    expect(said).toMatch(/^Cannot open the world "town": its files are damaged \(the latest moves are missing\)/);
    const command = said
      .split("zuckerville-server ")[1]
      .replace("FILE", file)
      .match(/"[^"]*"|\S+/g);
    expect((await runServer(command.map((word) => word.replaceAll('"', "")))).code).toBe(0);
    expect(await depositOnce(["--data", data], 1)).toBe(16);
  });
});

test.each([
  ["no marker", (data) => rmSync(join(data, "world-town.saves"))],
  [
    "a marker of zeros, as after a power cut",
    (data) => writeFileSync(join(data, "world-town.saves"), Buffer.alloc(16)),
  ],
  ["a damaged lock", (data) => writeFileSync(join(data, "zuckerville-lock/CURRENT"), "junk")],
  ["half of a save that was never answered", (data) => writeFileSync(fileOf(data, LOG), "torn", { flag: "a" })],
])("%s loses nothing, and is no reason to refuse", async (_, damage) => {
  const { data, records } = await playedFolder();
  damage(data);
  expect((await readWorld(["--data", data], "town")).get("garden.player:80").trim()).toBe(
    records.get("garden.player:80"),
  );
});

describe("a data folder that cannot be used", () => {
  test("one that a server has is refused to another server, to backup and to restore", async () => {
    const { data, file } = await playedFolder();
    const server = await startServer(["--data", data, "--world", "new"]);
    const inUse = `The data folder ${data} is in use by another Zuckerville server.`;
    expect(await refusal(["--data", data, "--world", "another"])).toContain(inUse);
    await expect(backup(file, { data })).rejects.toThrow(inUse);
    await expect(restore(file, { data })).rejects.toThrow(inUse);
    expect(await server.health()).toBe(200);
    await server.kill();
    expect(await backup(file, { data })).toContain("Backed up");
  });

  test("a file in its place is named", async () => {
    const data = join(tempFolder(), "notes.txt");
    writeFileSync(data, "mine");
    await expect(openEmbedded(data)).rejects.toThrow(`Cannot open the data folder ${data} (`);
    expect(readFileSync(data, "utf8")).toBe("mine");
  });
});
