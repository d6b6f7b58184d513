/** One world of several is damaged. */
import { join as joinPath } from "node:path";
import { describe, expect, test } from "vitest";
import { backup } from "../../server/cli/backup/backup.ts";
import { restore } from "../../server/cli/backup/restore.ts";
import { Hasher } from "../../server/gateway/sign-in/secrets.ts";
import { signUp } from "../../server/world/commons/accounts/accounts.ts";
import { refusal, STILL } from "../server/store/playing.ts";
import { readWorld, STORES, writeWorld } from "../server/store/stores.ts";
import { join, JsonPlayer, PASSWORD } from "../support/players.ts";
import { startServer, tempFolder } from "../support/processes.ts";
import { TestTown } from "../support/town.ts";

const PASSWORD_HASH = await new Hasher(4, false).hash(PASSWORD);

const damagedWorlds = async ({ http }) =>
  Number(/^zuckerville_damaged_worlds (\d+)/m.exec(await (await fetch(`${http}/metrics`)).text())[1]);

async function cutShort(store, world) {
  const records = await readWorld(store, world);
  await writeWorld(store, world, records.set("account:1", records.get("account:1").slice(0, 20)));
}

/** Ada has $15 in both elm and oak, and there is a backup. */
async function twoClasses(create) {
  const [store, file] = [await create(), joinPath(tempFolder(), "school.backup")];
  const flags = [...store, ...STILL, "--world", "elm,oak"];
  const town = new TestTown();
  town.act(undefined, (turn) => signUp(turn, "Ada", PASSWORD_HASH));
  town.player("Ada").type("deposit 10");
  for (const world of ["elm", "oak"]) await writeWorld(store, world, town.records());
  await backup(file, { [store[0].slice(2)]: store[1] });
  return { store, flags, file };
}

const purse = async ({ url }, world) => (await join(`${url}/w/${world}`, "Ada")).state.garden.zuckerdollars;

for (const { name, skip, create } of STORES) {
  describe.skipIf(skip)(`on the ${name} store`, () => {
    // Only the first world is kept open, so one store has that one damaged, and the other has the second.
    const [damaged, sound] = name === "Redis" ? ["elm", "oak"] : ["oak", "elm"];

    test(`${damaged} is set aside and ${sound} plays, and with both damaged the start fails`, async () => {
      const { store, flags } = await twoClasses(create);
      await cutShort(store, damaged);
      const server = await startServer(flags);
      await server.waitFor(new RegExp(`account:1.*zuckerville-server restore FILE --world ${damaged}`));
      expect([await server.health(), await damagedWorlds(server), await purse(server, sound)]).toEqual([200, 1, 15]);
      const turnedAway = new JsonPlayer(`${server.url}/w/${damaged}`);
      await turnedAway.closed;
      expect(turnedAway.frames.at(-1).text).toContain("cannot open its saved data");
      expect(await server.kill("SIGTERM")).toBe(0);
      await cutShort(store, sound);
      expect(await refusal(flags)).toMatch(/^Cannot open the world "(elm|oak)": its record "account:1"/);
    });
  });
}

const redis = STORES.find(({ name }) => name === "Redis");

test.skipIf(redis.skip).each(["elm", "oak"])(
  "on Redis, %s opens after a restore, with both servers running",
  async (world) => {
    const { store, flags, file } = await twoClasses(redis.create);
    await cutShort(store, world);
    const servers = [await startServer(flags), await startServer(flags)];
    for (const server of servers) await expect.poll(() => damagedWorlds(server)).toBe(1);
    await restore(file, { redis: store[1], world: [world] });
    for (const server of servers) {
      expect([await purse(server, world), await damagedWorlds(server)]).toEqual([15, 0]);
      await expect.poll(server.health).toBe(200);
    }
  },
);
