/** The store that needs no other program: a folder with a lock, and a database for each world. */
import { mkdir, readdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { ClassicLevel } from "classic-level";
import { reasonOf } from "../../../shared/text.ts";
import { isDamage, isLocked, openDatabase } from "./database.ts";
import { SET_ASIDE_FILE, worldsInFolder } from "./files.ts";
import { EmbeddedRecords } from "./records.ts";
import { EmbeddedWorld } from "./world.ts";
import type { Store } from "../port.ts";

const LOCK = "zuckerville-lock";

/** Node has no file locks, so an empty LevelDB lends its own. The system frees it however the process ends. */
async function lockFolder(folder: string): Promise<ClassicLevel> {
  const path = join(folder, LOCK);
  // The folder will hold password hashes.
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return openDatabase(path).catch(async (error: unknown) => {
    if (!isDamage(error)) throw error;
    await ClassicLevel.destroy(path);
    return openDatabase(path);
  });
}

function cannotOpen(folder: string, error: unknown): Error {
  return new Error(
    isLocked(error)
      ? `The data folder ${folder} is in use by another Zuckerville server. Stop that one, or choose another --data.`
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
  const lock = await lockFolder(folder).catch((error: unknown) => {
    throw cannotOpen(folder, error);
  });
  const worlds = new Map<string, EmbeddedWorld>();
  return {
    description: `the folder ${folder}`,
    warnings: () => warningsFor(folder),
    riskOfLoss: () => Promise.resolve(undefined),
    worldNames: () => worldsInFolder(folder),
    world(name) {
      const world = worlds.get(name) ?? new EmbeddedWorld(new EmbeddedRecords(folder, name));
      worlds.set(name, world);
      return world;
    },
    async close() {
      for (const world of worlds.values()) await world.close();
      await lock.close();
    },
  };
}
