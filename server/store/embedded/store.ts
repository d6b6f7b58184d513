/** The store that needs no other program: a folder with a lock, and a database for each world. */
import { readdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { reasonOf } from "../../../shared/text.ts";
import { isFullDisk, isLocked } from "./database.ts";
import { SET_ASIDE_FILE, worldsInFolder } from "./files.ts";
import { FolderLock } from "./lock.ts";
import { EmbeddedRecords } from "./records.ts";
import { EmbeddedWorld } from "./world.ts";
import type { Store } from "../port.ts";

function cannotOpen(folder: string, error: unknown): Error {
  return new Error(
    isLocked(error)
      ? `The data folder ${folder} is in use by another Zuckerville server. Stop that one first. A second server needs its own --data.`
      : `Cannot open the data folder ${folder} (${reasonOf(error)}). Mend that, or choose another --data.`,
  );
}

async function warningsFor(folder: string): Promise<string[]> {
  const setAside = (await readdir(folder)).filter((file) => SET_ASIDE_FILE.test(file));
  return setAside.map(
    (file) =>
      `Damaged files were set aside in ${join(folder, file)}. Erasing a student does not reach them, so delete them once you are sure.`,
  );
}

export async function openEmbedded(path: string): Promise<Store> {
  const folder = resolve(path);
  const lock = new FolderLock(folder);
  await lock.take().catch(async (error: unknown) => {
    // A lock that is in use shows before a full disk does. So nobody else is here, and the worlds can be read.
    if (!isFullDisk(error) || (await worldsInFolder(folder)).length === 0) throw cannotOpen(folder, error);
  });
  const worlds = new Map<string, EmbeddedWorld>();
  return {
    description: `the folder ${folder}`,
    warnings: () => warningsFor(folder),
    riskOfLoss: () => Promise.resolve(undefined),
    worldNames: () => worldsInFolder(folder),
    world(name) {
      const world = worlds.get(name) ?? new EmbeddedWorld(new EmbeddedRecords(folder, name, lock));
      worlds.set(name, world);
      return world;
    },
    async close() {
      for (const world of worlds.values()) await world.close();
      await lock.release();
    },
  };
}
