/** Backup files, whole in memory. */
import { copyFileSync } from "node:fs";
import { mkdtemp, open, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readBackup, writeBackup } from "../../../server/store/backup-file.ts";
import { ROOT, tempFolder } from "../../support/processes.ts";

/** The text of a backup of `worlds`, which has each one's records by its name. */
export async function backupOf(worlds) {
  const folder = await mkdtemp(join(tmpdir(), "zuckerville-"));
  const file = await open(join(folder, "file"), "w+");
  await writeBackup(file, Object.keys(worlds), Object.entries(worlds), new Date(0));
  await file.close();
  return readFile(join(folder, "file"), "utf8").finally(() => rm(folder, { recursive: true }));
}

export async function worldsIn(content, chunkBytes = Infinity) {
  const [bytes, chunks, worlds] = [Buffer.from(content), [], new Map()];
  for (let at = 0; at < bytes.length; at += chunkBytes) chunks.push(bytes.subarray(at, at + chunkBytes));
  for await (const [name, records] of readBackup(chunks)) worlds.set(name, records);
  return worlds;
}

export const releasedFile = (path) => join(ROOT, "test/fixtures", path);

/** A copy, since a restore writes beside its file. */
export function releasedBackup(sample) {
  const copy = join(tempFolder(), "town.backup");
  copyFileSync(releasedFile(`${sample}/town.backup`), copy);
  return copy;
}
