import { once } from "node:events";
import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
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

const ANNOUNCE_NAMES =
  "have each node announce the name in its certificate, with cluster-announce-hostname and cluster-preferred-endpoint-type hostname";

/** ioredis's words for a command that found no connection. They hide why there is none. */
const NO_CONNECTION =
  /Stream isn't writeable|Connection is closed|max retries per request|Cluster isn't ready|slots cache/;

export interface RedisLink {
  readonly client: Redis | Cluster;
  /** The address without its user and password. */
  readonly shown: string;
  /** Throws a command's real cause. An ioredis error carries the arguments, which are players' records, so it stops here. */
  readonly fail: (error: unknown) => never;
}

/** What to try, for the first pattern that matches why Redis could not be used. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/WRONGPASS|NOAUTH/, "check the user and password, as in redis://USER:PASSWORD@HOST"],
  [/cluster support disabled/, "leave out --redis-cluster"],
  [/NOPERM.*'select'/, "grant its user +select, or take the database number off the URL"],
  [/unknown command.*select/i, "it has no databases, as a Sentinel has none; give the address of a primary"],
  [/altnames/, "use the host name that its certificate gives"],
  [/certificate/, "name its authority's certificate file in NODE_EXTRA_CA_CERTS"],
  [/ECONNREFUSED|ENOTFOUND|EAI_AGAIN/, "check the address, and that Redis is running"],
  [/ECONNRESET|EPIPE|ETIMEDOUT|timeout|SSL|TLS|hung up/, "check the address: TLS is rediss://, plain is redis://"],
];

/** Hosted Redis often shares one address, and picks the database by the name that was asked for. */
const tlsFor = (host: string) => (isIP(host) ? {} : { servername: host });

function singleClient({ host, port, db, username, password, secure }: RedisAddress): Redis {
  const client = new Redis({
    ...NO_RETRIES,
    host,
    port,
    db,
    username,
    password,
    ...(secure && { tls: tlsFor(host) }),
    enableOfflineQueue: false,
    // Its check uses INFO, which may have been renamed. `requireLoaded` stands in for it.
    enableReadyCheck: false,
    retryStrategy: () => RECONNECT_MS,
    // After a failover behind one address, a fresh connection finds the new primary.
    reconnectOnError: (error) => error.message.includes("READONLY"),
  });
  // When SELECT is refused, ioredis reports it and then carries on in database 0.
  return client.on("error", (error) => {
    if (client.status === "connect") client.stream.destroy(error);
  });
}

function clusterClient(seeds: readonly [RedisAddress, ...RedisAddress[]]): Cluster {
  const [{ username, password, secure }] = seeds;
  const db = seeds.find((seed) => seed.db !== 0)?.db;
  if (db) throw new Error(`A Redis Cluster has only database 0, so take /${db} off the URL.`);
  const client = new Cluster(
    seeds.map(({ host, port }) => ({ host, port })),
    {
      enableOfflineQueue: false,
      clusterRetryStrategy: () => RECONNECT_MS,
      // Without this a node that failed over would be asked for ever, as it can no longer redirect.
      slotsRefreshInterval: 2000,
      retryDelayOnFailover: 0,
      // ioredis would swap each seed's name for its IP address, and give up if any one name is unknown.
      dnsLookup: (address, callback) => callback(null, address),
      redisOptions: { ...NO_RETRIES, username, password, ...(secure && { tls: {} }) },
    },
  );
  // A node has not connected yet when it is announced.
  return client.on("+node", ({ options }: Redis) => {
    if (secure) options.tls = tlsFor(options.host ?? "");
  });
}

/** Rejects at the first failure. A cluster fails only when every seed has. */
async function firstReady(client: Redis | Cluster): Promise<void> {
  const failure = new AbortController();
  const fail = (reason: string) => failure.abort(new Error(reason));
  const timer = setTimeout(fail, READY_MS, `it was not ready after ${READY_MS / 1000} seconds`);
  client.once("close", () => fail(client instanceof Cluster ? "Connection is closed" : "it hung up"));
  try {
    await once(client, "ready", { signal: failure.signal });
  } catch (error) {
    throw error instanceof Error && error.name === "AbortError" ? error.cause : error;
  } finally {
    clearTimeout(timer);
  }
}

/** A Redis that has just started refuses commands, and misreports its settings, until it has loaded its data. */
async function requireLoaded(client: Redis): Promise<void> {
  const untilMs = performance.now() + READY_MS;
  while ((await client.exists("zuckerville:").then(String, reasonOf)).startsWith("LOADING")) {
    if (performance.now() > untilMs) throw new Error(`it was still loading its data after ${READY_MS / 1000} seconds`);
    await sleep(RECONNECT_MS);
  }
}

/** A cluster's client does not say why it could not reach a node, so the node is tried alone. */
async function faultOf(seed: RedisAddress): Promise<unknown> {
  const client = singleClient(seed);
  return firstReady(client)
    .catch((error: unknown) => error)
    .finally(() => client.disconnect());
}

/** Throws if the worlds could never be written here. HELLO needs no permission, where INFO does. */
async function requirePrimary(client: Redis): Promise<void> {
  const hello = JSON.stringify(await client.call("HELLO").catch(() => ""));
  const field = (name: string) => new RegExp(`"${name}"[,:]"(\\w+)"`).exec(hello)?.[1];
  if (field("mode") === "cluster") throw new Error("it is a cluster node, so add --redis-cluster");
  if (field("mode") === "sentinel")
    throw new Error("it is a Sentinel, which holds no data; give the primary's address");
  if (field("role") === "replica") throw new Error("it is a replica, so it cannot save; give the primary's address");
}

function explain(error: unknown, seeds: readonly RedisAddress[]): string {
  // A name with several addresses fails once for each. Redis may quote the arguments of AUTH.
  const reason = reasonOf(error instanceof AggregateError ? error.errors[0] : error)
    .replace(/(\. |, with args).*/s, "")
    .replace(/[.:\s]+$/, "");
  const [, ip] = /IP: (\S+) is not in the cert/.exec(reason) ?? [];
  const wasAnnounced = ip !== undefined && seeds.every(({ host }) => host !== ip);
  const advice = wasAnnounced ? ANNOUNCE_NAMES : ADVICE.find(([pattern]) => pattern.test(reason))?.[1];
  return advice ? `${reason}; ${advice}` : reason;
}

/** Resolves once Redis answers. If it does not, rejects with one sentence. */
export async function connectRedis(seeds: [RedisAddress, ...RedisAddress[]], cluster: boolean): Promise<RedisLink> {
  if (seeds.length > 1 && !cluster) throw new Error("--redis takes several addresses only with --redis-cluster.");
  const client = cluster ? clusterClient(seeds) : singleClient(seeds[0]);
  const shown = seeds.map((seed) => seed.shown).join(", ");
  /** Why the last connection failed. */
  let cause: unknown;
  const note = (error: unknown) => {
    if (!NO_CONNECTION.test(reasonOf(error))) cause = error;
  };
  client.on("error", note).on("node error", note);
  client.on("ready", () => {
    // A connection that was cut for a refused SELECT still reports that it is ready.
    if (client instanceof Cluster || !client.stream.destroyed) cause = undefined;
  });
  const causeOf = (error: unknown) => (NO_CONNECTION.test(reasonOf(error)) ? cause : error);
  try {
    await firstReady(client);
    if (client instanceof Redis) await requirePrimary(client).then(() => requireLoaded(client));
  } catch (error) {
    client.disconnect();
    const reason = causeOf(error) ?? (cluster ? await faultOf(seeds[0]) : undefined) ?? error;
    // The error is not passed on as a cause, since one from signing in carries the password.
    throw new Error(`Cannot use Redis at ${shown}: ${explain(reason, seeds)}.`);
  }
  const fail = (error: unknown) => {
    if (!NO_CONNECTION.test(reasonOf(error))) throw new Error(reasonOf(error));
    throw new Error(cause ? explain(cause, seeds) : "the connection to Redis was lost");
  };
  return { client, shown, fail };
}
