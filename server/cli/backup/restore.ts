import { randomUUID } from "node:crypto";
import { open, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { listed, reasonOf } from "../../../shared/text.ts";
import { every, systemClock, wait } from "../../engine/clock.ts";
import { chunksOf, readBackup, type NamedWorld } from "../../store/backup-file.ts";
import { DamagedError, type Lease, type Records, type Store, type WorldStore, type Written } from "../../store/port.ts";
import { chosenWorlds } from "../configure.ts";
import type { Flags } from "../flags.ts";
import { describeWorld, failing, openSafeStore, openToCheck, withStore } from "../stores.ts";
import { saveInFirstOf } from "./files.ts";

/** Short enough not to matter if the restore is killed. It is renewed while a slow link carries the worlds. */
const LEASE_MS = 30_000;
const RETRY_MS = 200;

const inUse = (name: string) =>
  new Error(
    `a server is running the world "${name}". Stop every server that offers it, wait 5 seconds, and try again.`,
  );

/** Reads the whole file, and resolves with a description of each world to restore, by its name. */
async function check(worlds: AsyncIterable<NamedWorld>, chosen: readonly string[] | undefined) {
  const [all, described] = [new Array<string>(), new Map<string, string>()];
  let damage: string | undefined;
  for await (const [name, records] of worlds) {
    all.push(name);
    try {
      if (chosen?.includes(name) ?? true) described.set(name, describeWorld(name, records));
    } catch (error) {
      // This waits for the end, where a wrong checksum would be the better explanation.
      damage ??= `the world "${name}" does not open: ${reasonOf(error)}`;
    }
  }
  const absent = chosen?.find((name) => !all.includes(name));
  if (absent !== undefined) throw new Error(`it has no world "${absent}", only ${listed(all)}.`);
  if (damage) throw new Error(damage);
  return described;
}

/** Backs up what the store has of these worlds, and resolves with what to say about that. */
async function keepStored(store: Store, names: readonly string[], folders: readonly string[]): Promise<string[]> {
  const damaged = new Map<string, string | undefined>();

  async function* soundWorlds(): AsyncGenerator<NamedWorld> {
    for (const name of names) {
      let records: Records | undefined;
      try {
        records = await store.world(name).read();
        openToCheck(records);
        if (records.size > 0) yield [name, records];
      } catch (error) {
        if (!(error instanceof DamagedError)) throw error;
        // Files that cannot even be read are set aside by the store itself.
        if (!records) continue;
        // In with the others, it would keep them from being restored.
        const world: NamedWorld = [name, records];
        damaged.set(name, await saveInFirstOf(folders, `unopened-${name}`, [name], () => [world]));
      }
    }
  }

  const path = await saveInFirstOf(folders, "before-restore", names, soundWorlds).catch(
    failing("what it would replace cannot be kept first"),
  );
  return [
    ...(path ? [`What was there before is kept in ${path}`] : []),
    ...[...damaged].map(([name, file]) => `The stored "${name}" did not open. Its records are kept in ${file}`),
  ];
}

/** Redis can take longer to put a large world in place than it has to answer, so after an error it is asked what it holds. */
async function writeWhole(world: WorldStore, lease: Lease, records: Records): Promise<Written> {
  try {
    return await world.write(lease, { number: 1, changes: records, whole: true });
  } catch (error) {
    for (const untilMs = systemClock.now() + LEASE_MS; systemClock.now() < untilMs; await wait(systemClock, RETRY_MS)) {
      const seen = await world.watch().catch(() => undefined);
      if (seen?.incarnation === lease.token && seen.batch === 1) return "saved";
      if (seen) break;
    }
    throw error;
  }
}

/** Takes every world's lease before writing any, so that a running server stops the whole restore. */
async function replace(store: Store, incarnations: ReadonlyMap<string, string>, worlds: AsyncIterable<NamedWorld>) {
  const lease: Lease = { token: randomUUID(), address: "", ms: LEASE_MS };
  const waiting = new Map([...incarnations.keys()].map((name) => [name, store.world(name)]));
  const stopRenewing = every(systemClock, LEASE_MS / 5, () => {
    for (const world of waiting.values()) world.claim(lease, lease.token).catch(() => undefined);
  });
  try {
    // A claim also fails if the world has been opened since it was kept.
    for (const [name, seen] of incarnations) if (!(await store.world(name).claim(lease, seen))) throw inUse(name);
    for await (const [name, records] of worlds) {
      const world = waiting.get(name);
      if (!world) continue;
      if ((await writeWhole(world, lease, records)) !== "saved") throw inUse(name);
      waiting.delete(name);
      await world.release(lease);
    }
  } catch (error) {
    const done = [...incarnations.keys()].filter((name) => !waiting.has(name));
    if (done.length === 0) throw error;
    throw new Error(`${reasonOf(error)}\nOnly ${listed(done)} had been restored. Run it again.`, { cause: error });
  } finally {
    stopRenewing();
    await Promise.allSettled([...waiting.values()].map((world) => world.release(lease)));
  }
}

async function restoreFrom(path: string, chosen: readonly string[] | undefined, flags: Flags): Promise<string> {
  const kind = await stat(path);
  if (kind.isDirectory()) throw new Error("that is a folder. Name the backup file.");
  if (!kind.isFile()) throw new Error("it is read twice, so it must be an ordinary file. Save it as one first.");
  const file = await open(path);
  try {
    const described = await check(readBackup(chunksOf(file)), chosen);
    return await withStore(openSafeStore(flags), async (store) => {
      const incarnations = new Map<string, string>();
      for (const name of described.keys()) {
        const { holder, incarnation } = await store.world(name).watch();
        if (holder !== null) throw inUse(name);
        incarnations.set(name, incarnation);
      }
      const kept = await keepStored(store, [...described.keys()], [dirname(path), flags.data ?? "."]);
      await replace(store, incarnations, readBackup(chunksOf(file))).catch((error: unknown) => {
        throw new Error([reasonOf(error), ...kept].join("\n"), { cause: error });
      });
      const done = `Restored ${listed([...described.values()])} into ${store.description}.`;
      return [done, ...kept, ...(await store.warnings())].join("\n");
    });
  } finally {
    await file.close();
  }
}

/** Resolves with what to print. */
export async function restore(path: string, flags: Flags): Promise<string> {
  return restoreFrom(path, chosenWorlds(flags), flags).catch(failing(`Cannot restore ${path}`));
}
