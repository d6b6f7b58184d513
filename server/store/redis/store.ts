import { Cluster, type Redis } from "ioredis";
import type { Store } from "../port.ts";
import { connectRedis } from "./connect.ts";
import { riskOf, settingsOf, warningsOf } from "./durability.ts";
import { LargeBatches } from "./large-batches.ts";
import { SCRIPTS } from "./scripts.ts";
import { parseRedisUrls } from "./url.ts";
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
  const fromEveryNode = <T>(ask: (node: Redis) => Promise<T>) =>
    Promise.all((client instanceof Cluster ? client.nodes("master") : [client]).map(ask)).catch(link.fail);
  const large = new LargeBatches();
  return {
    description: `Redis${cluster ? " Cluster" : ""} at ${link.shown}`,
    warnings: async () => warningsOf(await fromEveryNode(settingsOf)),
    riskOfLoss: async () => riskOf(await fromEveryNode(settingsOf)),
    worldNames: async () => [...new Set((await fromEveryNode(worldNamesOn)).flat())].toSorted(),
    world: (name) => redisWorld(link, large, name),
    close: () => Promise.resolve(client.disconnect()),
  };
}
