import { readdir } from "node:fs/promises";
import { resolve } from "node:path";
import { Database } from "./embedded-database.ts";
import { EmbeddedWorld, MARKER_SUFFIX } from "./embedded-world.ts";
import type { Store } from "./port.ts";

async function worldNames(database: Database): Promise<string[]> {
  const keys = await database.use((level) => level.keys().all());
  // A world that damage has wiped from the database still has its marker, and must not pass unnoticed.
  const markers = (await readdir(database.folder)).filter((file) => file.endsWith(MARKER_SUFFIX));
  return [...new Set([...keys, ...markers].map((name) => name.replace(/[/.].*/, "")))].toSorted();
}

export async function openEmbedded(folder: string): Promise<Store> {
  const database = new Database(resolve(folder));
  await database.open();
  const worlds = new Map<string, EmbeddedWorld>();
  return {
    description: `the folder ${database.folder}`,
    warnings: () => Promise.resolve([]),
    worldNames: () => worldNames(database),
    world(name) {
      const world = worlds.get(name) ?? new EmbeddedWorld(database, name);
      worlds.set(name, world);
      return world;
    },
    async close() {
      await database.close();
      for (const world of worlds.values()) world.close();
    },
  };
}
