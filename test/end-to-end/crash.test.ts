import { expect, test } from "vitest";
import { adminOf, LEASE_KEY } from "../faults/redis-admin.ts";
import { join, joinAsText } from "../support/players.ts";
import { startRedis, startServer, tempFolder } from "../support/processes.ts";
import { lacks } from "../support/programs.ts";

const FAST = ["--tick-ms", 50, "--day-ticks", 20];

/** Two players plant, farm and talk on the real clock. Then the server is killed, and started again. */
async function playThroughCrash(store, { killed, restarted } = {}) {
  const first = await startServer([...store, ...FAST]);
  const [ada, bob] = [await join(first.url, "Ada"), await joinAsText(first.url, "Bob")];
  await ada.type("buy 2 seeds", "plant", "farm start", "buy grubs");
  await ada.event("harvest");
  bob.socket.send("buy 3 seeds\nplant\nsay Nice flowers\ndeposit 40");
  await Promise.all([bob.hears(/harvested/), bob.hears(/Day \d+|day \d+/), ada.hears(/Nice flowers/)]);
  await expect.poll(() => bob.frames.join()).toContain("$42] Command: ");
  await ada.next((frame) => frame.kind === "morning" && frame.state.farm?.day > 1);
  const { state: before } = await ada.type("mow", "deposit 7");
  await first.kill();
  await killed?.();

  // With no timer, nothing moves on while the two are compared.
  const second = await startServer([...store, "--tick-ms", 0, "--day-ticks", 20]);
  await restarted?.(second);
  const [adaAgain, bobAgain] = [await join(second.url, "Ada"), await join(second.url, "Bob")];
  const after = adaAgain.welcome.state;
  expect(after).toMatchObject({ garden: before.garden, lawns: before.lawns, place: before.place });
  expect(after.garden).toMatchObject({ zuckerdollars: 10, flowers: 2 });
  expect(after.tick).toBeGreaterThanOrEqual(before.tick);
  expect(after.farm.day).toBeGreaterThanOrEqual(before.farm.day);
  expect(bobAgain.state.garden).toMatchObject({ zuckerdollars: 42, flowers: 3 });
  expect(await second.health()).toBe(200);
  return second;
}

test("on the embedded store, kill -9 loses nothing that was answered", async () => {
  expect((await playThroughCrash(["--data", tempFolder()])).stdout).not.toContain("holds this world's lease");
});

test.skipIf(lacks("redis-server"))("on Redis too, where the new server waits for the old one's lease", async () => {
  const redis = await startRedis();
  const admin = adminOf(redis);
  // On a slow machine the lease could lapse before the new server has started, so it is held until then.
  const server = await playThroughCrash(["--redis", redis.url], {
    killed: () => admin.persist(LEASE_KEY),
    async restarted(waiting) {
      await waiting.waitFor(/holds this world's lease\. Waiting to take over/);
      expect(await waiting.health()).toBe(503);
      await admin.pexpire(LEASE_KEY, 1000);
    },
  });
  expect(server.stdout).toContain("This server now runs the world.");
});
