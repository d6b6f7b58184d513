/** Putting backup files on a disk. */
import { open, rename, rm } from "node:fs/promises";
import { resolve } from "node:path";
import { writeBackup, type Worlds } from "../../store/backup-file.ts";

/** The time, fit for a file's name. */
export const timeStamp = () => new Date().toISOString().replaceAll(/[-:.]/g, "");

/**
 * The file gets its name only once it is complete, and after `beforeNaming`. Resolves false, and leaves no file,
 * if there was no world to put in it.
 */
export async function saveBackup(
  path: string,
  names: readonly string[],
  worlds: Worlds,
  beforeNaming?: () => Promise<void>,
): Promise<boolean> {
  const partial = `${path}.${process.pid}.partial`;
  // It holds password hashes.
  const file = await open(partial, "w+", 0o600);
  try {
    if ((await writeBackup(file, names, worlds)).length === 0) return false;
    await file.sync();
    await file.close();
    await beforeNaming?.();
    await rename(partial, path);
    return true;
  } finally {
    await file.close();
    await rm(partial, { force: true });
  }
}

/** Makes `LABEL-TIME.backup` in the first folder that will take it. Resolves with its path, if it holds any world. */
export async function saveInFirstOf(
  [folder, ...others]: readonly string[],
  label: string,
  names: readonly string[],
  worlds: () => Worlds,
): Promise<string | undefined> {
  const path = resolve(folder ?? ".", `${label}-${timeStamp()}.backup`);
  try {
    return (await saveBackup(path, names, worlds())) ? path : undefined;
  } catch (error) {
    if (others.length === 0) throw error;
    return saveInFirstOf(others, label, names, worlds);
  }
}
