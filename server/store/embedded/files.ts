/** What a data folder holds, as far as it can be told without LevelDB. */
import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";

/** A world's database or its marker. The prefix keeps a world named `con` or `aux` legal on Windows. */
const WORLD_FILE = /^world-([^.]+)(?:\.saves)?$/;
export const SET_ASIDE_FILE = /^damaged-/;

/** A world whose database has gone still has its marker, and so does not pass unnoticed. */
export async function worldsInFolder(folder: string): Promise<string[]> {
  const files = existsSync(folder) ? await readdir(folder) : [];
  return [...new Set(files.flatMap((file) => WORLD_FILE.exec(file)?.[1] ?? []))].toSorted();
}
