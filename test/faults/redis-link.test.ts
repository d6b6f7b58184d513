/** What lies between a server and Redis goes wrong: the link, the password, the database or the address. */
import { readdirSync, writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { describe, expect, test } from "vitest";
import { restore } from "../../server/cli/backup/restore.ts";
import { backupOf } from "../server/store/backups.ts";
import { ACL_COMMAND, depositOnce, keepTyping, STILL, storeRefusal } from "../server/store/playing.ts";
import { batch, openStore, readWorld, recordsOf, takeOver } from "../server/store/stores.ts";
import { join } from "../support/players.ts";
import { freePort, launch, startRedis, startServer, tempFolder } from "../support/processes.ts";
import { lacks } from "../support/programs.ts";
import { TestTown } from "../support/town.ts";
import { adminOf } from "./redis-admin.ts";
import { startSlowLink } from "./slow-link.ts";
import { startTripwire } from "./tripwire.ts";

describe.skipIf(lacks("redis-server"))("the way to Redis", () => {
  test("a world that takes over 3 seconds to cross the link is restored, opened and written back", async () => {
    const town = new TestTown();
    for (let index = 0; index < 2500; index++) town.join(`Pupil${index}`);
    const records = town.records();
    const file = joinPath(tempFolder(), "big.backup");
    writeFileSync(file, await backupOf({ town: records }));
    const redis = await startRedis();
    const admin = adminOf(redis);
    const { url } = await startSlowLink(redis, [...records].join().length / 4);
    await restore(file, { redis: url });

    const server = await startServer(["--redis", url, "--world", "town,small", ...STILL]);
    await expect.poll(server.health).toBe(200);
    const bob = await join(`${server.url}/w/small`, "Bob");
    const typist = keepTyping(bob, "deposit 1");
    const stored = () => admin.hlen("zuckerville:{town}:records");
    const whole = await stored();
    await admin.flushall();
    const sizes = new Set();
    await expect.poll(async () => sizes.add(await stored()).has(whole)).toBe(true);
    await typist.stop();
    expect([...sizes]).toEqual([0, whole]);
    expect(server.stdout).not.toContain("The store failed");
    expect(bob.frames.filter(({ ok }) => ok === false)).toEqual([]);
    expect(await admin.keys("*incoming*")).toEqual([]);
  });

  test("a restore that Redis carries out and does not answer is reported as done", async () => {
    const town = new TestTown();
    town.join("Lovelace");
    const file = joinPath(tempFolder(), "small.backup");
    writeFileSync(file, await backupOf({ town: town.records() }));
    const redis = await startRedis();
    const wire = await startTripwire(redis);
    const tripped = wire.at("Lovelace");
    const restored = restore(file, { redis: wire.url });
    await tripped;
    await expect.poll(() => readWorld(["--redis", redis.url], "town")).toEqual(town.records());
    wire.mend();
    expect(await restored).toMatch(/^Restored /);
  });

  test("a large batch that loses a piece on its way changes nothing, and can be sent again", async () => {
    const redis = await startRedis();
    const admin = adminOf(redis);
    const world = (await openStore(["--redis", (await startSlowLink(redis, 2e6)).url])).world("town");
    const lease = await takeOver(world);
    await world.write(lease, batch(1, { a: "1" }));
    const large = Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`b:${index}`, "x".repeat(1000)]));
    const written = world.write(lease, batch(2, large, { whole: true })).catch((error) => error.message);
    await expect.poll(() => admin.keys("*incoming*"), { interval: 5 }).toHaveLength(1);
    await admin.del(await admin.keys("*incoming*"));
    expect(await written).toContain("lost part of a large batch");
    expect(await recordsOf(world)).toEqual({ a: "1" });
    expect(await world.write(lease, batch(2, large, { whole: true }))).toBe("saved");
    expect((await readWorld(["--redis", redis.url], "town")).size).toBe(1000);
  });

  test("the documented user works on /3, and once denied SELECT it writes nowhere else", async () => {
    const redis = await startRedis();
    const admin = adminOf(redis);
    await admin.call(...ACL_COMMAND);
    const url = `${redis.url.replace("//", "//zuckerville:PASSWORD@")}/3`;
    const server = await startServer(["--redis", url, ...STILL]);
    const ada = await join(server.url, "Ada");
    await admin.acl("SETUSER", "zuckerville", "-select");
    await admin.client("KILL", "USER", "zuckerville");
    const reply = ada.type("deposit 10");
    await server.waitFor(/NOPERM.*grant its user \+select/);
    await expect.poll(server.health).toBe(503);
    expect(await admin.dbsize()).toBe(0);
    expect(await storeRefusal(["--redis", url])).toContain("grant its user +select");
    await admin.acl("SETUSER", "zuckerville", "+select");
    await reply;
    await expect.poll(server.health).toBe(200);
    expect(await admin.dbsize()).toBe(0);
  });

  test("the log gives the real cause of an outage, each time it changes", async () => {
    const redis = await startRedis({ flags: ["--requirepass", "first-secret"] });
    const url = redis.url.replace("//", "//:first-secret@");
    const [server, admin] = [await startServer(["--redis", url]), adminOf({ url })];
    await admin.config("SET", "requirepass", "second-secret");
    await admin.client("KILL", "TYPE", "normal");
    await server.waitFor(/WRONGPASS.*check the user and password/);
    await redis.kill();
    await server.waitFor(/ECONNREFUSED.*that Redis is running/);
    expect(server.stdout).not.toMatch(/secret|Stream isn't/);
  });

  test("a replica is one sentence", async () => {
    const replica = await startRedis({ flags: ["--replicaof", "127.0.0.1", await freePort()] });
    expect(await storeRefusal(["--redis", replica.url])).toContain("it is a replica, so it cannot save");
  });

  test("so is a Sentinel", async () => {
    const [port, config] = [await freePort(), joinPath(tempFolder(), "sentinel.conf")];
    writeFileSync(config, `port ${port}\nbind 127.0.0.1\n`);
    await launch("redis-server", [config, "--sentinel"]).waitFor(/Sentinel ID/);
    for (const database of ["", "/3"]) {
      expect(await storeRefusal(["--redis", `redis://127.0.0.1:${port}${database}`])).toContain("Sentinel");
    }
  });

  test("a stop while Redis lacks answered moves and will not take them back leaves a backup that restores", async () => {
    const [redis, cwd] = [await startRedis(), tempFolder()];
    const [server, admin] = [await startServer(["--redis", redis.url, ...STILL], { cwd }), adminOf(redis)];
    const ada = await join(server.url, "Ada");
    await ada.type("deposit 10");
    await admin.multi().flushall().acl("SETUSER", "default", "-hkeys").exec();
    await server.waitFor(/The store failed/);
    expect(await server.kill("SIGTERM")).toBe(1);
    await ada.closed;
    expect(ada.frames.at(-1).text).toContain("check your last moves");
    const [, file] = /zuckerville-server restore "(.*?)"/.exec(server.stderr);
    expect(readdirSync(cwd)).toEqual([file.split(/[/\\]/).at(-1)]);
    const flags = ["--redis", (await startRedis()).url];
    await restore(file, { redis: flags[1] });
    expect(await depositOnce(flags, 1)).toBe(16);
  });
});
