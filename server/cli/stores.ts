/** Opening the store that the flags name, and what the commands that work on one share. */
import { DEFAULT_RULES } from "../../shared/rules.ts";
import { counted, reasonOf } from "../../shared/text.ts";
import { builtInBlueprint } from "../blueprints.ts";
import { decodeWorld } from "../engine/codec.ts";
import { worldsInFolder } from "../store/embedded/files.ts";
import type { Store } from "../store/port.ts";
import type { Flags } from "./flags.ts";

export const DEFAULT_DATA = "data";

/** Each store is loaded only if it is used: that is quicker, and LevelDB has no binary for some machines. */
export async function openStore({ redis, redisCluster, data }: Flags): Promise<Store> {
  if (redis !== undefined) return (await import("../store/redis/store.ts")).openRedis(redis, redisCluster);
  if (redisCluster) throw new Error("--redis-cluster needs --redis URL, naming one or more nodes of the cluster.");
  const { openEmbedded } = await import("../store/embedded/store.ts").catch((error: unknown) => {
    throw new Error(
      `The embedded store cannot run on this machine (${reasonOf(error).trim().split("\n")[0]}). Use --redis URL instead.`,
    );
  });
  return openEmbedded(data ?? DEFAULT_DATA);
}

/** For the commands that put worlds in the store. The others may use any Redis, so that worlds can leave one. */
export async function openSafeStore(flags: Flags): Promise<Store> {
  const store = await openStore(flags);
  const risk = flags.redisMayLoseMoves ? undefined : await store.riskOfLoss();
  if (risk === undefined) return store;
  await store.close();
  throw new Error(`${risk} Or accept the risk, with --redis-may-lose-moves.`);
}

/** For the commands that only look. Opening a mistyped folder would create it. */
export async function openExistingStore(flags: Flags): Promise<Store> {
  const folder = flags.data ?? DEFAULT_DATA;
  if (flags.redis === undefined && (await worldsInFolder(folder)).length === 0) {
    throw new Error(`there is no Zuckerville data in ${folder}. Name the store with --data or --redis.`);
  }
  return openStore(flags);
}

/** Opens a world as a server would, and throws if it is damaged. */
export function openToCheck(records: ReadonlyMap<string, string>) {
  return decodeWorld(records, {
    blueprint: builtInBlueprint(),
    rules: DEFAULT_RULES,
    dayTicks: 1,
    tickMs: 0,
    limitTalk: false,
  });
}

/** Throws if it is damaged. */
export function describeWorld(name: string, records: ReadonlyMap<string, string>): string {
  return `"${name}" (${counted(openToCheck(records).accountCount, "account")})`;
}

export async function withStore<T>(opening: Promise<Store>, work: (store: Store) => Promise<T>): Promise<T> {
  const store = await opening;
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

export function failing(what: string): (error: unknown) => never {
  return (error) => {
    const reason = reasonOf(error)
      .replace(/^ENOENT.*/, "there is no such file or folder.")
      .replace(/^ENOSPC.*/, "that disk is full. Make room, or use another.");
    throw new Error(`${what}: ${reason}`, { cause: error });
  };
}
