/** The `backup` and `restore` commands. Each returns a sentence to print. */
import { randomUUID } from "node:crypto";
import { lstat, readFile, rename, rm, writeFile } from "node:fs/promises";
import { decodeText } from "../../shared/decode-text.ts";
import { counted, listed, reasonOf } from "../../shared/text.ts";
import { every, systemClock } from "../engine/clock.ts";
import { formatBackup, parseBackup, type Worlds } from "../store/backup-file.ts";
import type { Lease, Store } from "../store/port.ts";
import { chosenWorlds } from "./configure.ts";
import type { Flags } from "./flags.ts";
import { failing, openExistingStore, openSafeStore, openToCheck, withStore } from "./stores.ts";

/** Short enough not to matter if the restore is killed. It is renewed while a slow link carries the worlds. */
const RESTORE_LEASE_MS = 30_000;

function doesNotOpen(name: string, error: unknown): never {
  throw new Error(`the world "${name}" does not open: ${reasonOf(error)}`, { cause: error });
}

/** A damaged world is neither backed up nor restored. */
function checkAndDescribe(worlds: Worlds): string {
  const described = [...worlds].map(([name, records]) => {
    try {
      return `"${name}" (${counted(openToCheck(records).accountCount, "account")})`;
    } catch (error) {
      return doesNotOpen(name, error);
    }
  });
  return listed(described);
}

/** An earlier backup of that name is replaced only by a complete one. It holds password hashes, hence the mode. */
export async function writeWhole(file: string, text: string): Promise<void> {
  const existing = await lstat(file).catch(() => undefined);
  if (existing && !existing.isFile()) throw new Error("that is not an ordinary file. Name one, such as town.backup.");
  const partial = `${file}.${process.pid}.partial`;
  try {
    await writeFile(partial, text, { mode: 0o600, flush: true });
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}

export async function backup(file: string, flags: Flags): Promise<string> {
  const names = chosenWorlds(flags);
  return withStore(openExistingStore(flags), async (store) => {
    const worlds: Worlds = new Map();
    for (const name of names ?? (await store.worldNames())) {
      const records = await store
        .world(name)
        .read()
        .catch((error: unknown) => doesNotOpen(name, error));
      if (records.size > 0) worlds.set(name, records);
      else if (names) throw new Error(`there is no world "${name}" in ${store.description}.`);
    }
    if (worlds.size === 0) throw new Error(`there is no world in ${store.description}.`);
    const summary = checkAndDescribe(worlds);
    await writeWhole(file, formatBackup(worlds, new Date()));
    return `Backed up ${summary} to ${file}.`;
  }).catch(failing(`Cannot back up to ${file}`));
}

/** Takes every world's lease before writing any, so that a running server stops the whole restore. */
async function replaceWorlds(store: Store, worlds: Worlds): Promise<void> {
  const lease: Lease = { token: randomUUID(), address: "", ms: RESTORE_LEASE_MS };
  const inUse = (name: string) =>
    new Error(
      `a server is running the world "${name}". Stop every server that offers it, wait 5 seconds, and try again.`,
    );
  const targets = await Promise.all(
    [...worlds].map(async ([name, records]) => ({ name, records, seen: await store.world(name).watch() })),
  );
  const held = targets.find(({ seen }) => seen.holder !== null);
  if (held) throw inUse(held.name);
  const stopRenewing = every(systemClock, RESTORE_LEASE_MS / 5, () => {
    for (const { name } of targets)
      void store
        .world(name)
        .claim(lease, lease.token)
        .catch(() => undefined);
  });
  try {
    for (const { name, seen } of targets) {
      if (!(await store.world(name).claim(lease, seen.incarnation))) throw inUse(name);
    }
    for (const { name, records } of targets) {
      const written = await store.world(name).write(lease, { number: 1, changes: records, whole: true });
      if (written !== "saved") throw inUse(name);
    }
  } finally {
    stopRenewing();
    await Promise.allSettled(targets.map(({ name }) => store.world(name).release(lease)));
  }
}

export async function restore(file: string, flags: Flags): Promise<string> {
  const names = chosenWorlds(flags);
  const attempt = async () => {
    const all = parseBackup(decodeText(await readFile(file)));
    const absent = names?.find((name) => !all.has(name));
    if (absent !== undefined) throw new Error(`it has no world "${absent}", only ${listed([...all.keys()])}.`);
    const worlds = new Map([...all].filter(([name]) => names?.includes(name) ?? true));
    const summary = checkAndDescribe(worlds);
    return withStore(openSafeStore(flags), async (store) => {
      await replaceWorlds(store, worlds);
      return [`Restored ${summary} into ${store.description}.`, ...(await store.warnings())].join("\n");
    });
  };
  return attempt().catch(failing(`Cannot restore ${file}`));
}
