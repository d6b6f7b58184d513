import { Cluster, type Redis, type Result } from "ioredis";
import { reasonOf } from "../../../shared/text.ts";
import { CANDIDATE_MS, type Batch, type Lease, type Store, type WorldStore, type Written } from "../port.ts";
import { connectRedis } from "./connect.ts";
import { SCRIPTS } from "./scripts.ts";
import { parseRedisUrl } from "./url.ts";
import { redisWarnings } from "./warnings.ts";

type Arguments = (string | number)[];

declare module "ioredis" {
  interface RedisCommander<Context> {
    watchWorld(keysThenArguments: Arguments): Result<string[], Context>;
    claimWorld(keysThenArguments: Arguments): Result<number, Context>;
    writeBatch(keysThenArguments: Arguments): Result<Written, Context>;
    releaseWorld(keysThenArguments: Arguments): Result<number, Context>;
  }
}

/** An ioredis error carries the command's arguments, which here are players' records. Only its message goes on. */
function withoutArguments(error: unknown): never {
  throw new Error(reasonOf(error));
}

function splitAtSpace(text: string): [string, string] {
  const space = text.indexOf(" ");
  return [text.slice(0, space), text.slice(space + 1)];
}

const leaseValue = (lease: Lease) => `${lease.token} ${lease.address}`;

function batchArguments({ number, changes, whole }: Batch): Arguments {
  const deletes: string[] = [];
  const puts: string[] = [];
  for (const [key, value] of changes) {
    if (value === null) deletes.push(key);
    else puts.push(key, value);
  }
  const head: Arguments = [number, whole ? 1 : 0, deletes.length];
  return head.concat(deletes, puts);
}

function redisWorld(client: Redis | Cluster, name: string): WorldStore {
  // The braces are a hash tag, which keeps a world's keys on one cluster node.
  const prefix = `zuckerville:{${name}}`;
  const keys: Arguments = [`${prefix}:records`, `${prefix}:lease`, `${prefix}:servers`];
  const fenced = (lease: Lease) => [...keys.slice(0, 2), lease.token, leaseValue(lease), lease.ms];
  return {
    async watch(me) {
      const listing = me ? [me.address, me.load, CANDIDATE_MS] : [];
      const reply = await client.watchWorld([...keys, ...listing]).catch(withoutArguments);
      const [incarnation = "", batch, lease, ...listed] = reply;
      const candidates = listed.map(splitAtSpace).map(([load, address]) => ({ address, load: Number(load) }));
      return { incarnation, batch: Number(batch), holder: lease ? splitAtSpace(lease)[1] : null, candidates };
    },
    async claim(lease, previous) {
      return (await client.claimWorld([...fenced(lease), previous]).catch(withoutArguments)) === 1;
    },
    async read() {
      const fields = await client.hgetall(`${prefix}:records`).catch(withoutArguments);
      return new Map(Object.entries(fields).filter(([key]) => !key.startsWith("@")));
    },
    write(lease, batch) {
      return client.writeBatch(fenced(lease).concat(batchArguments(batch))).catch(withoutArguments);
    },
    async release(lease) {
      await client.releaseWorld([...keys, leaseValue(lease), lease.address]).catch(withoutArguments);
    },
  };
}

async function worldNamesOn(node: Redis): Promise<string[]> {
  const names: string[] = [];
  const pages: AsyncIterable<string[]> = node.scanStream({ match: "zuckerville:{*}:records", count: 1000 });
  for await (const keys of pages) names.push(...keys.map((key) => key.replaceAll(/^.*\{|\}.*$/g, "")));
  return names;
}

export async function openRedis(url: string, cluster = false): Promise<Store> {
  const address = parseRedisUrl(url);
  const client = await connectRedis(address, cluster);
  for (const [name, script] of Object.entries(SCRIPTS)) client.defineCommand(name, script);
  const fromEveryNode = async (ask: (node: Redis) => Promise<string[]>) => {
    const nodes = client instanceof Cluster ? client.nodes("master") : [client];
    return [...new Set((await Promise.all(nodes.map(ask))).flat())].toSorted();
  };
  return {
    description: `Redis${cluster ? " Cluster" : ""} at ${address.shown}`,
    warnings: () => fromEveryNode(redisWarnings),
    worldNames: () => fromEveryNode(worldNamesOn),
    world: (name) => redisWorld(client, name),
    close: () => Promise.resolve(client.disconnect()),
  };
}
