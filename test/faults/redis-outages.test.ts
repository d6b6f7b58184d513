/** One real server, and a real Redis that fails under it. */
import { describe, expect, test } from "vitest";
import { connect, join, PASSWORD } from "../support/players.ts";
import { freePort, SHORT_LEASE, startRedis, startServer, TEACHER_KEY } from "../support/processes.ts";
import { lacks } from "../support/programs.ts";
import { adminOf, storedRecord } from "./redis-admin.ts";
import { startTripwire } from "./tripwire.ts";

const REFUSED = { ok: false, code: "store_unavailable", lines: [expect.stringContaining("was not run")] };

const WITH_KEY = { headers: { authorization: `Bearer ${TEACHER_KEY}` } };

async function openTown({ flags, wired } = {}) {
  const redis = await startRedis({ flags });
  const wire = wired && (await startTripwire(redis));
  const risk = flags ? ["--redis-may-lose-moves"] : [];
  const server = await startServer([
    "--redis",
    (wire || redis).url,
    ...risk,
    ...SHORT_LEASE,
    "--tick-ms",
    0,
    "--log-level",
    "trace",
  ]);
  const [ada, admin] = [await join(server.url, "Ada"), adminOf(redis)];
  const deposited = async () => (await storedRecord(admin, "garden.player:1"))?.deposited;
  const restartRedis = () => startRedis({ port: redis.port, folder: redis.folder, flags });
  return { redis, wire, server, ada, admin, deposited, restartRedis };
}

describe.skipIf(lacks("redis-server"))("Redis fails", () => {
  test("a batch whose reply is swallowed is applied exactly once", async () => {
    const { wire, ada, deposited } = await openTown({ wired: true });
    const tripped = wire.at('"deposited":10');
    const reply = ada.type("deposit 10");
    await tripped;
    await expect.poll(deposited).toBe(10);
    wire.mend();
    expect((await reply).state.garden.zuckerdollars).toBe(15);
    expect((await ada.type("deposit 1")).state.garden.zuckerdollars).toBe(16);
    expect(await deposited()).toBe(11);
  });

  test("on a hung link the line in flight waits, and those after it are refused unapplied", async () => {
    const { wire, server, ada, deposited } = await openTown({ wired: true });
    const bob = await join(server.url, "Bob");
    const tripped = wire.at("hello there");
    const inFlight = ada.type("chat hello there");
    await tripped;
    // A line that came in the save's first moments would be played, and so would wait too.
    await bob.hears(/cannot save just now/);
    const [sameConnection, other, csv] = await Promise.all([
      ada.type("deposit 10"),
      bob.type("deposit 10"),
      fetch(`${server.http}/w/town/scores.csv`, { headers: { authorization: `Bearer ${TEACHER_KEY}` } }),
    ]);
    expect([sameConnection, other]).toMatchObject([REFUSED, REFUSED]);
    expect([csv.status, await server.health()]).toEqual([503, 503]);
    expect(JSON.stringify([ada.frames, bob.frames])).not.toContain("hello there");

    wire.mend();
    expect((await inFlight).ok).toBe(true);
    expect((await bob.type("status")).state.garden.zuckerdollars).toBe(5);
    expect(bob.frames.filter(({ text }) => text.includes("hello there"))).toHaveLength(1);
    expect(await deposited()).toBe(0);
  });

  // Each breaks Redis, and returns a function that mends it.
  const outages = {
    async "is killed"({ redis, restartRedis }) {
      await redis.kill();
      return restartRedis;
    },
    "is frozen"({ redis }) {
      redis.child.kill("SIGSTOP");
      return () => redis.child.kill("SIGCONT");
    },
    async "is out of memory"({ admin }) {
      await admin.config("SET", "maxmemory", 1);
      return () => admin.config("SET", "maxmemory", 0);
    },
    async "is read-only"({ admin }) {
      await admin.replicaof("127.0.0.1", await freePort());
      return () => admin.replicaof("NO", "ONE");
    },
  };

  test.each(Object.keys(outages))(
    "when it %s, players are told, no secret is logged, and play goes on",
    async (how) => {
      const town = await openTown();
      const { server, ada, admin, deposited } = town;
      await ada.type("deposit 1");
      const newcomer = await connect(server.url);
      await newcomer.type("Bob");
      const mend = await outages[how](town);
      const signUp = newcomer.type(PASSWORD);
      await ada.hears(/cannot save just now/);
      expect(await server.health()).toBe(503);
      expect(await ada.type("deposit 10")).toMatchObject(REFUSED);

      await server.waitFor(/The store failed\./);
      await mend();
      await ada.hears(/play goes on/);
      expect(await server.health()).toBe(200);
      expect((await ada.type("deposit 100")).state.garden.zuckerdollars).toBe(106);
      expect(await deposited()).toBe(101);

      // The sign-up is the batch in flight, unless a renewal of the lease happened to get there first.
      const welcome = (await signUp).ok ? await signUp : await newcomer.type(PASSWORD);
      const { passwordHash, latestTokenHash } = await storedRecord(admin, "account:2");
      for (const secret of [PASSWORD, TEACHER_KEY, welcome.resume, passwordHash, latestTokenHash]) {
        expect(server.stdout + server.stderr).not.toContain(secret);
      }
    },
  );

  test("while it is out of memory, the spreadsheets show what was saved and no more", async () => {
    const { server, ada, admin } = await openTown();
    const scores = async () => (await fetch(`${server.http}/w/town/scores.csv`, WITH_KEY)).text();
    await ada.type("farm start");
    const before = await scores();
    await admin.config("SET", "maxmemory", 1);
    join(server.url, "Bob").catch(() => undefined);
    await ada.hears(/cannot save just now/);
    expect([await scores(), before]).toEqual([before, expect.stringContaining("Ada")]);
  });

  test.each(["empty", "older"])("when it comes back %s, the server writes its world back", async (how) => {
    const { redis, server, ada, admin, deposited, restartRedis } = await openTown({ flags: ["--appendonly", "no"] });
    await ada.type("deposit 1");
    if (how === "older") await admin.save();
    await ada.type("deposit 10");
    await redis.kill();
    await restartRedis();
    await expect.poll(deposited).toBe(11);
    await server.waitFor(/Writing the whole world back/);
    expect((await ada.type("deposit 100")).ok).toBe(true);

    await server.kill("SIGTERM");
    const next = await startServer(["--redis", redis.url, "--redis-may-lose-moves"]);
    expect((await join(next.url, "Ada")).state.garden.zuckerdollars).toBe(116);
  });
});
