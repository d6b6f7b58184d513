/** Two real servers over one real Redis. */
import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../shared/limits.ts";
import { CLOSE } from "../../shared/wire.ts";
import { connect, join, joinAsText, JsonPlayer, TextPlayer } from "../support/players.ts";
import { freePort, startRedis, startServer, TEACHER_KEY } from "../support/processes.ts";
import { lacks } from "../support/programs.ts";
import { adminOf, LEASE_KEY } from "./redis-admin.ts";

const WITH_KEY = { headers: { authorization: `Bearer ${TEACHER_KEY}` } };

async function startPair(ownerFlags = [], standbyFlags = ownerFlags) {
  const redis = await startRedis();
  const start = (flags) => startServer(["--redis", redis.url, "--tick-ms", 0, ...flags]);
  const owner = await start(ownerFlags);
  const standby = await start(standbyFlags);
  await expect.poll(standby.health).toBe(200);
  return { redis, owner, standby };
}

/** A short lease from the start could lapse on a busy machine, and hand the world over too soon. */
const shortenLease = (redis) => adminOf(redis).pexpire(LEASE_KEY, 500);

async function worldsRunBy({ http }) {
  return Number(/^zuckerville_worlds (\d+)/m.exec(await (await fetch(`${http}/metrics`)).text())[1]);
}

async function purseAfterResume(url, { token }) {
  const again = await connect(url);
  return (await again.request({ resume: token })).state.garden.zuckerdollars;
}

describe.skipIf(lacks("redis-server"))("two servers", () => {
  test("the standby passes on text, JSON, the board and the exports", async () => {
    const { owner, standby } = await startPair();
    const [ada, bob] = [await join(standby.url, "Ada"), await joinAsText(standby.url, "José")];
    const cy = await join(owner.url, "Cy");
    expect(await bob.type("buy 2")).toBe("You bought 2 seeds.\n[0 $3] Command: ");
    await ada.type("farm start", "say Hello, 李明");
    await Promise.all([bob.hears(/Hello, 李明/), cy.hears(/Hello, 李明/)]);

    const board = new TextPlayer(`${standby.url}/w/town/board`);
    expect(JSON.parse(await board.next())).toMatchObject({ type: "board", board: { online: 3 } });

    const sheet = async ({ http }, options) => {
      const answer = await fetch(`${http}/w/town/scores.csv`, options);
      return [answer.status, answer.headers.get("content-type"), await answer.text()];
    };
    expect(await sheet(standby, WITH_KEY)).toEqual([200, "text/csv; charset=utf-8", expect.stringContaining("Ada")]);
    expect(await sheet(standby, WITH_KEY)).toEqual(await sheet(owner, WITH_KEY));
    expect((await sheet(standby))[0]).toBe(401);

    await join(owner.url, "Ada");
    expect(await ada.closed).toBe(CLOSE.signedInElsewhere);
    await bob.type("quit");
    expect(await bob.closed).toBe(CLOSE.done);
    expect([await worldsRunBy(owner), await worldsRunBy(standby)]).toEqual([1, 0]);
  });

  test("the origin check and the limits hold through the standby", async () => {
    const { standby } = await startPair(["--allow-origin", "https://school.example"]);
    const foreign = new JsonPlayer(standby.url, { origin: "https://elsewhere.example" });
    expect((await once(foreign.socket, "error"))[0].message).toContain("403");
    await join(standby.url, "Ada", { origin: standby.http });
    await join(standby.url, "Bob", { origin: "https://school.example" });

    const cy = await joinAsText(standby.url, "Cy");
    expect(await cy.type("deposit 1\n".repeat(1000))).toMatch(/^Too many lines at once.*\$5\] Command: $/s);
    expect(await cy.type(`say ${"a".repeat(LIMITS.lineChars)}`)).toContain(String(LIMITS.lineChars));
    cy.socket.send("a".repeat(LIMITS.frameBytes + 1));
    expect(await cy.closed).toBe(CLOSE.frameTooLarge);
  });

  test("an --advertise that leads back to the standby makes no loop, and is reported", async () => {
    const port = await freePort();
    const { standby } = await startPair(
      ["--advertise", `ws://127.0.0.1:${port}`],
      ["--port", port, "--advertise", `ws://localhost:${port}`, "--max-connections", 10, "--lease-ms", 2000],
    );
    const ada = new JsonPlayer(standby.url);
    expect((await fetch(`${standby.http}/w/town/days.csv`, WITH_KEY)).status).toBe(503);
    // A loop would fill the server, and close with 1013.
    expect(await ada.closed).toBe(CLOSE.moved);
    expect(ada.frames.at(-1).text).toContain("Try again in a moment.");
    await standby.waitFor(/does not answer at its address\. Check its --advertise/);
    expect(await standby.health()).toBe(503);
  });

  test("a world opens on the server that is asked for it, and each server serves them all", async () => {
    const { owner, standby } = await startPair(["--world", "a,b,c,d"], ["--world", "d,c,b,a"]);
    await expect.poll(() => Promise.all([owner, standby].map(worldsRunBy))).toEqual([1, 1]);
    for (const world of "abcd") {
      await (await join(`${owner.url}/w/${world}`, "Ada")).type(`deposit ${world.charCodeAt(0)}`);
      const again = await join(`${standby.url}/w/${world}`, "Ada");
      expect(again.state.garden.zuckerdollars).toBe(5 + world.charCodeAt(0));
    }
    expect((await join(standby.url, "Ada")).state.garden.zuckerdollars).toBe(5 + "d".charCodeAt(0));
    expect(await Promise.all([owner, standby].map(worldsRunBy))).toEqual([3, 1]);
  });

  test("after kill -9 the standby takes over, and a player who comes early waits for it", async () => {
    const { redis, owner, standby } = await startPair();
    const ada = await join(standby.url, "Ada");
    await ada.type("deposit 10");
    await owner.kill();
    await shortenLease(redis);
    expect(await ada.closed).toBe(CLOSE.moved);
    expect(ada.frames.at(-1).text).toContain("moved to another server");
    expect(await purseAfterResume(standby.url, ada)).toBe(15);
  });

  test("after a freeze the standby takes over, and the old owner wakes to change nothing", async () => {
    const { redis, owner, standby } = await startPair();
    const [ada, bob] = [await join(owner.url, "Ada"), await join(standby.url, "Bob")];
    await Promise.all([ada.type("deposit 10"), bob.type("deposit 20")]);
    owner.child.kill("SIGSTOP");
    await shortenLease(redis);
    expect(await bob.closed).toBe(CLOSE.moved);
    ada.socket.send(JSON.stringify({ id: "stale", line: "deposit 100" }));
    expect(await purseAfterResume(standby.url, bob)).toBe(25);

    owner.child.kill("SIGCONT");
    expect(await ada.closed).toBe(CLOSE.moved);
    expect(ada.frames.filter(({ id, ok }) => id === "stale" && ok)).toEqual([]);
    expect(await purseAfterResume(owner.url, ada)).toBe(15);
    expect([await worldsRunBy(owner), await worldsRunBy(standby)]).toEqual([0, 1]);
  });

  test("a clean stop gives up the lease, so a restart costs players only a reconnect", async () => {
    const { redis, owner, standby } = await startPair();
    const [ada, bob] = [await join(owner.url, "Ada"), await join(standby.url, "Bob")];
    await Promise.all([ada.type("deposit 10"), bob.type("deposit 20")]);
    expect(await owner.kill("SIGTERM")).toBe(0);
    expect((await adminOf(redis).get(LEASE_KEY))?.split(" ")[1]).not.toBe(owner.url);
    expect([await ada.closed, await bob.closed]).toEqual([CLOSE.shuttingDown, CLOSE.moved]);
    expect([await purseAfterResume(standby.url, ada), await purseAfterResume(standby.url, bob)]).toEqual([15, 25]);
  });
});
