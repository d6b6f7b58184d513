/** A real Redis Cluster of three nodes, used as the limited ACL user. */
import { join as joinPath } from "node:path";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test } from "vitest";
import { backup } from "../../server/cli/backup/backup.ts";
import { restore } from "../../server/cli/backup/restore.ts";
import { ACL_COMMAND, ACL_FOR_CLUSTER, keepTyping, STILL, storeRefusal } from "../server/store/playing.ts";
import { batch, openStore, recordsOf, takeOver } from "../server/store/stores.ts";
import { join } from "../support/players.ts";
import { freePort, SHORT_LEASE, startRedis, startServer, tempFolder } from "../support/processes.ts";
import { lacks } from "../support/programs.ts";

const PASSWORD = "cluster-secret";
const SLOTS = [
  [0, 5460],
  [5461, 10_922],
  [10_923, 16_383],
];

async function startNode() {
  const bus = await freePort();
  const redis = await startRedis({
    flags: ["--cluster-enabled", "yes", "--cluster-port", bus, "--requirepass", PASSWORD],
  });
  const client = new Redis({ port: redis.port, host: "127.0.0.1", password: PASSWORD });
  onTestFinished(() => client.disconnect());
  await client.call(...ACL_COMMAND, ...ACL_FOR_CLUSTER);
  const cluster = (...args) => client.call("CLUSTER", ...args);
  return { port: redis.port, bus, client, cluster, id: await cluster("MYID") };
}

async function startCluster() {
  const nodes = [await startNode(), await startNode(), await startNode()];
  for (const [index, node] of nodes.entries()) {
    await node.cluster("SET-CONFIG-EPOCH", index + 1);
    await node.cluster("ADDSLOTSRANGE", ...SLOTS[index]);
  }
  for (const node of nodes.slice(1)) await node.cluster("MEET", "127.0.0.1", nodes[0].port, nodes[0].bus);
  for (const node of nodes) await expect.poll(() => node.cluster("INFO")).toContain("cluster_state:ok");
  const flags = ["--redis", `redis://zuckerville:PASSWORD@127.0.0.1:${nodes[0].port}`, "--redis-cluster"];
  return { nodes, flags };
}

/** Begins to move a world's slot to the next node, in the steps that `redis-cli --cluster reshard` takes. */
async function beginMove(nodes, world) {
  const slot = await nodes[0].cluster("KEYSLOT", world);
  const counts = await Promise.all(nodes.map((node) => node.cluster("COUNTKEYSINSLOT", slot)));
  const index = counts.findIndex((count) => count > 0);
  const [from, to, other] = [0, 1, 2].map((step) => nodes[(index + step) % 3]);
  await to.cluster("SETSLOT", slot, "IMPORTING", from.id);
  await from.cluster("SETSLOT", slot, "MIGRATING", to.id);
  const migrate = (keys) =>
    from.client.call("MIGRATE", "127.0.0.1", to.port, "", 0, 20_000, "AUTH", PASSWORD, "KEYS", ...keys);
  return {
    to,
    migrate,
    migrateAll: async () => {
      const keys = await from.cluster("GETKEYSINSLOT", slot, 10);
      if (keys.length > 0) await migrate(keys);
    },
    async finish() {
      for (const node of [to, from, other]) await node.cluster("SETSLOT", slot, "NODE", to.id);
    },
  };
}

describe.skipIf(lacks("redis-server"))("Redis Cluster", () => {
  test("a world's slot moves twice during play, and no move is lost or doubled", async () => {
    const { nodes, flags } = await startCluster();
    const server = await startServer([...flags, ...SHORT_LEASE, "--rate-limit", 0, "--tick-ms", 100]);
    const names = ["Ada", "Bo", "Cy"];
    const players = await Promise.all(names.map((name) => join(server.url, name)));
    const typists = players.map((player) => keepTyping(player, "deposit 1"));
    const playGoesOn = () => Promise.all(typists.map((typist) => typist.more(10)));
    await playGoesOn();

    // First with play at every step: before the keys go, after it (ASK), and after the handover (MOVED).
    const first = await beginMove(nodes, "town");
    await playGoesOn();
    await first.migrateAll();
    await playGoesOn();
    await first.finish();
    await playGoesOn();

    // Then with the keys parted for a while, when no node can run a batch (TRYAGAIN).
    const second = await beginMove(nodes, "town");
    await second.migrate(["zuckerville:{town}:records"]);
    await expect.poll(() => server.health()).toBe(503);
    await second.migrateAll();
    await second.finish();
    await playGoesOn();
    expect(await server.health()).toBe(200);
    expect(await second.to.client.exists("zuckerville:{town}:records")).toBe(1);

    await Promise.all(typists.map((typist) => typist.stop()));
    await server.kill();
    const again = await startServer(flags);
    await expect.poll(() => again.health()).toBe(200);
    for (const [index, name] of names.entries()) {
      expect((await join(again.url, name)).state.garden.zuckerdollars).toBe(5 + typists[index].answered);
    }
  });

  test("a whole world is written while its slot is moving", async () => {
    const { nodes, flags } = await startCluster();
    const world = (await openStore(flags)).world("town");
    const lease = await takeOver(world);
    await world.write(lease, batch(1, { a: "1" }));
    await beginMove(nodes, "town");
    expect(await world.write(lease, batch(2, { b: "2" }, { whole: true }))).toBe("saved");
    expect(await recordsOf(world)).toEqual({ b: "2" });
  });

  test("backup finds the worlds on every node, and restore puts them back", async () => {
    const { nodes, flags } = await startCluster();
    const worlds = ["a", "b", "c"];
    const allWorlds = [...flags, ...STILL, "--world", worlds.join(",")];
    const server = await startServer(allWorlds);
    for (const world of worlds) await (await join(`${server.url}/w/${world}`, "Ada")).type("deposit 10");
    const worldsOn = async (node) => (await node.client.keys("*:records")).length;
    expect(await Promise.all(nodes.map(worldsOn))).toEqual([1, 1, 1]);

    const file = joinPath(tempFolder(), "school.backup");
    const options = { redis: flags[1], redisCluster: true };
    expect(await backup(file, options)).toBe(
      `Backed up "a" (1 account), "b" (1 account) and "c" (1 account) to ${file}.`,
    );
    await server.kill();
    for (const node of nodes) await node.client.flushall();
    await restore(file, options);
    const again = await startServer(allWorlds);
    for (const world of worlds) {
      expect((await join(`${again.url}/w/${world}`, "Ada")).state.garden.zuckerdollars).toBe(15);
    }
  });

  test("a missing flag, a database number and a wrong password are each one sentence", async () => {
    const { port } = await startNode();
    const url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
    expect(await storeRefusal(["--redis", url])).toContain("add --redis-cluster");
    expect(await storeRefusal(["--redis", `${url}/2`, "--redis-cluster"])).toContain("only database 0");
    const said = await storeRefusal(["--redis", url.replace("cluster-", "wrong-"), "--redis-cluster"]);
    expect(said).toContain("check the user and password");
    expect(said).not.toContain("secret");
  });
});
