import { once } from "node:events";
import { isIP } from "node:net";
import { Cluster, Redis, type RedisOptions } from "ioredis";
import { reasonOf } from "../../../shared/text.ts";
import type { RedisAddress } from "./url.ts";

/** Shorter than a lease, so that an owner can get over a hung link before it loses the world. */
const SILENCE_MS = 3000;
const RECONNECT_MS = 200;
/** Time for a Redis that has just started to load its data, or for a cluster to form. */
const READY_MS = 30_000;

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

/** What to try, for the first pattern that matches why Redis could not be used. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/WRONGPASS|NOAUTH/, "check the user and password, as in redis://USER:PASSWORD@HOST"],
  [/cluster support disabled/, "leave out --redis-cluster"],
  [/altnames/, "use the host name that its certificate gives"],
  [/certificate/, "name its authority's certificate file in NODE_EXTRA_CA_CERTS"],
  [/ECONNREFUSED|ENOTFOUND|EAI_AGAIN/, "check the address, and that Redis is running"],
  [/ECONNRESET|EPIPE|ETIMEDOUT|timeout|SSL|TLS|hung up/, "check the address: TLS is rediss://, plain is redis://"],
];

function singleClient({ host, port, db, username, password, secure }: RedisAddress): Redis {
  return new Redis({
    ...NO_RETRIES,
    host,
    port,
    db,
    username,
    password,
    // Hosted Redis often shares one address, and picks the database by the name that was asked for.
    ...(secure && { tls: isIP(host) ? {} : { servername: host } }),
    enableOfflineQueue: false,
    retryStrategy: () => RECONNECT_MS,
    // After a failover behind one address, a fresh connection finds the new primary.
    reconnectOnError: (error) => error.message.includes("READONLY"),
  });
}

function clusterClient({ host, port, db, username, password, secure }: RedisAddress): Cluster {
  if (db !== 0) throw new Error(`A Redis Cluster has only database 0, so take /${db} off the URL.`);
  return new Cluster([{ host, port }], {
    enableOfflineQueue: false,
    clusterRetryStrategy: () => RECONNECT_MS,
    // Without this a node that failed over would be asked for ever, as it can no longer redirect.
    slotsRefreshInterval: 2000,
    retryDelayOnFailover: 0,
    // A certificate names the host, which ioredis would otherwise swap for its IP address.
    ...(secure && { dnsLookup: (address, callback) => callback(null, address) }),
    redisOptions: { ...NO_RETRIES, username, password, ...(secure && { tls: {} }) },
  });
}

/** Rejects at the first failure. A cluster's own error says only that every node failed, so a node's is taken. */
async function firstReady(client: Redis | Cluster): Promise<void> {
  const failure = new AbortController();
  const fail = (error: unknown) => failure.abort(error);
  const timer = setTimeout(fail, READY_MS, new Error(`it was not ready after ${READY_MS / 1000} seconds`));
  if (client instanceof Cluster) client.once("node error", fail);
  else client.once("close", () => fail(new Error("it hung up")));
  try {
    await once(client, "ready", { signal: failure.signal });
  } catch (error) {
    throw error instanceof Error && error.name === "AbortError" ? error.cause : error;
  } finally {
    clearTimeout(timer);
  }
}

function explain(error: unknown): string {
  // A name with several addresses fails once for each. Redis may quote the arguments of AUTH.
  const reason = reasonOf(error instanceof AggregateError ? error.errors[0] : error)
    .replace(/(\. |, with args).*/s, "")
    .replace(/[.:\s]+$/, "");
  const advice = ADVICE.find(([pattern]) => pattern.test(reason))?.[1];
  return advice ? `${reason}; ${advice}` : reason;
}

/** Resolves once Redis answers. If it does not, rejects with one sentence. */
export async function connectRedis(address: RedisAddress, cluster: boolean): Promise<Redis | Cluster> {
  const client = cluster ? clusterClient(address) : singleClient(address);
  // Later errors reach the engine as failed commands.
  client.on("error", () => undefined);
  try {
    await firstReady(client);
    if (!cluster && (await client.info("cluster").catch(() => "")).includes("cluster_enabled:1")) {
      throw new Error("it is a cluster node, so add --redis-cluster");
    }
    return client;
  } catch (error) {
    client.disconnect();
    // The error is not passed on as a cause, since one from signing in carries the password.
    throw new Error(`Cannot use Redis at ${address.shown}: ${explain(error)}.`);
  }
}
