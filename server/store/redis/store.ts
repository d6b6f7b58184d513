import { Cluster, type Redis } from "ioredis";
import type { Store } from "../port.ts";
import { connectRedis } from "./connect.ts";
import { LargeBatches } from "./large-batches.ts";
import { SCRIPTS } from "./scripts.ts";
import { parseRedisUrls } from "./url.ts";
import { redisWarnings } from "./warnings.ts";
import { redisWorld } from "./world.ts";

async function worldNamesOn(node: Redis): Promise<string[]> {
  const names: string[] = [];
  const pages: AsyncIterable<string[]> = node.scanStream({ match: "zuckerville:{*}:records", count: 1000 });
  for await (const keys of pages) names.push(...keys.map((key) => key.replaceAll(/^.*\{|\}.*$/g, "")));
  return names;
}

export async function openRedis(url: string, cluster = false): Promise<Store> {
  const link = await connectRedis(parseRedisUrls(url), cluster);
  const { client } = link;
  for (const [name, script] of Object.entries(SCRIPTS)) client.defineCommand(name, script);
  const fromEveryNode = async (ask: (node: Redis) => Promise<string[]>) => {
    const nodes = client instanceof Cluster ? client.nodes("master") : [client];
    return [...new Set((await Promise.all(nodes.map(ask)).catch(link.fail)).flat())].toSorted();
  };
  const large = new LargeBatches();
  return {
    description: `Redis${cluster ? " Cluster" : ""} at ${link.shown}`,
    warnings: () => fromEveryNode(redisWarnings),
    isDurable: async () => (await fromEveryNode(redisWarnings)).length === 0,
    // A cluster stays ready while one node restarts, and only drops that node for a while.
    onReconnect: (listener) => void client.on("ready", listener).on("-node", listener),
    worldNames: () => fromEveryNode(worldNamesOn),
    world: (name) => redisWorld(link, large, name),
    close: () => Promise.resolve(client.disconnect()),
  };
}
