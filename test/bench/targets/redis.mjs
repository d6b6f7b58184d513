import { spawnSync } from "node:child_process";
import { Redis } from "ioredis";
import { freePort } from "../../support/free-port.mjs";
import { launch } from "../processes.mjs";

/** Undefined if there is no redis-server. */
export function redisVersion() {
  return /v=(\S+)/.exec(spawnSync("redis-server", ["--version"], { encoding: "utf8" }).stdout ?? "")?.[1];
}

/** A Redis that syncs every write before it answers. */
export async function startRedis(folder) {
  const port = await freePort();
  const where = ["--port", port, "--bind", "127.0.0.1", "--dir", folder];
  const durable = ["--appendonly", "yes", "--appendfsync", "always", "--save", ""];
  const { kill } = await launch("redis-server", [...where, ...durable], /Ready to accept connections/);
  const url = `redis://127.0.0.1:${port}`;
  const client = new Redis(url);
  return {
    url,
    /** Includes the children that rewrite its append-only file. */
    async cpuUs() {
      const seconds = (await client.info("cpu")).matchAll(/^used_cpu_(?:sys|user)(?:_children)?:(\S+)/gm);
      return [...seconds].reduce((sum, [, figure]) => sum + figure * 1e6, 0);
    },
    async stop() {
      // A child that is rewriting the file would outlive a kill. This ends it first.
      await client.config("SET", "appendonly", "no");
      client.disconnect();
      await kill();
    },
  };
}
