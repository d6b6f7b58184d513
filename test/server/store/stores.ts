/** Both real stores, opened fresh for one test. */
import { randomUUID } from "node:crypto";
import { onTestFinished } from "vitest";
import { openEmbedded } from "../../../server/store/embedded/store.ts";
import { openRedis } from "../../../server/store/redis/store.ts";
import { startRedis, tempFolder } from "../../support/processes.ts";
import { lacks } from "../../support/programs.ts";

const open = ([flag, place, cluster]) =>
  flag === "--data" ? openEmbedded(place) : openRedis(place, cluster !== undefined);

/** Opens the store that server flags would name, and closes it when the test ends. */
export async function openStore(flags) {
  const store = await open(flags);
  onTestFinished(() => store.close());
  return store;
}

/** `create` resolves with the server flags that name a new, empty store. */
export const STORES = [
  { name: "embedded", skip: false, create: async () => ["--data", tempFolder()] },
  { name: "Redis", skip: lacks("redis-server"), create: async () => ["--redis", (await startRedis()).url] },
];

export function newLease(address = "ws://one", ms = 60_000) {
  return { token: randomUUID(), address, ms };
}

export function batch(number, records, more = {}) {
  return { number, changes: new Map(Object.entries(records)), ...more };
}

export async function recordsOf(world) {
  return Object.fromEntries(await world.read());
}

/** Takes a free world, and resolves with the lease. */
export async function takeOver(world, lease = newLease()) {
  if (!(await world.claim(lease, (await world.watch()).incarnation))) throw new Error("The world is held.");
  return lease;
}

/** Opens the store for this alone, since an open folder is locked. */
export async function readWorld(flags, name) {
  const store = await open(flags);
  return store
    .world(name)
    .read()
    .finally(() => store.close());
}

export async function writeWorld(flags, name, changes) {
  const store = await open(flags);
  const world = store.world(name);
  const lease = await takeOver(world);
  await world.write(lease, { number: 1, changes, whole: true });
  await world.release(lease);
  await store.close();
}
