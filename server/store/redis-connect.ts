import { once } from "node:events";
import { Cluster, Redis, type RedisOptions } from "ioredis";
import { reasonOf } from "../../shared/text.ts";

/** Shorter than a lease, so that an owner can get over a hung link before it loses the world. */
const SILENCE_MS = 3000;
const RECONNECT_MS = 200;

/**
 * By default ioredis queues commands while offline and resends those whose reply was lost.
 * Here a failure has to surface at once: the engine decides what to send again.
 */
const NO_RETRIES = {
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  socketTimeout: SILENCE_MS,
  connectTimeout: SILENCE_MS,
} satisfies RedisOptions;

export function parseRedisUrl(text: string): URL {
  const address = text.includes("://") ? text : `redis://${text}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.hostname && /^rediss?:$/.test(url.protocol) && /^\/?\d*$/.test(url.pathname)) return url;
  // The text is not repeated, since it may hold a password.
  throw new Error(
    "The Redis URL must look like redis://HOST:6379, or rediss://USER:PASSWORD@HOST:6379 for TLS.",
  );
}

export function withoutPassword(url: URL): string {
  return `${url.protocol}//${url.host}${url.pathname}`;
}

function clusterClient(url: URL): Cluster {
  const host = url.hostname.replaceAll(/^\[|\]$/g, "");
  const secure = url.protocol === "rediss:";
  return new Cluster([{ host, port: Number(url.port || 6379) }], {
    enableOfflineQueue: false,
    clusterRetryStrategy: () => RECONNECT_MS,
    // Without this a node that failed over would be asked for ever, as it can no longer redirect.
    slotsRefreshInterval: 2000,
    retryDelayOnFailover: 0,
    // A certificate names the host, which ioredis would otherwise swap for its IP address.
    ...(secure && { dnsLookup: (address, callback) => callback(null, address) }),
    redisOptions: {
      ...NO_RETRIES,
      username: decodeURIComponent(url.username),
      password: decodeURIComponent(url.password),
      ...(secure && { tls: {} }),
    },
  });
}

/** Resolves once Redis answers. If it does not, rejects with one sentence. */
export async function connectRedis(url: URL, cluster: boolean): Promise<Redis | Cluster> {
  const client = cluster
    ? clusterClient(url)
    : new Redis(url.href, {
        ...NO_RETRIES,
        enableOfflineQueue: false,
        retryStrategy: () => RECONNECT_MS,
        // After a failover behind one address, a fresh connection finds the new primary.
        reconnectOnError: (error) => error.message.startsWith("READONLY"),
      });
  // Later errors reach the engine as failed commands.
  client.on("error", () => undefined);
  try {
    await once(client, "ready", { signal: AbortSignal.timeout(60_000) });
    if (
      client instanceof Redis &&
      (await client.info("cluster").catch(() => "")).includes("cluster_enabled:1")
    ) {
      throw new Error("it is a cluster node, so add --redis-cluster");
    }
    return client;
  } catch (error) {
    client.disconnect();
    const cause = error instanceof Error && "lastNodeError" in error ? error.lastNodeError : error;
    const reason = reasonOf(cause instanceof AggregateError ? cause.errors[0] : (cause ?? error));
    throw new Error(`Cannot use Redis at ${withoutPassword(url)}: ${reason.replace(/\.$/, "")}.`, {
      cause: error,
    });
  }
}
