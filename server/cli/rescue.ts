/** The last resort of a server that stops while its store is away. */
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { listed, reasonOf } from "../../shared/text.ts";
import { formatBackup, type Worlds } from "../store/backup-file.ts";
import { writeWhole } from "./backup.ts";
import type { Flags } from "./flags.ts";

/** Writes the worlds to a backup, in the first folder that will take it. Resolves with what to tell the operator. */
export async function rescue(worlds: Worlds, { data }: Flags): Promise<string> {
  const now = new Date();
  const name = `zuckerville-rescue-${now.toISOString().replaceAll(/[-:]|\.\d+/g, "")}-${process.pid}.backup`;
  const names = listed([...worlds.keys()].toSorted().map((world) => `"${world}"`));
  const trouble = `The store did not confirm that it still holds ${names}, so answered moves may be missing from it.`;
  const text = formatBackup(worlds, now);
  let reason = "";
  for (const folder of [data ?? ".", tmpdir()]) {
    const file = resolve(folder, name);
    try {
      await writeWhole(file, text);
      return `${trouble} They are in ${file}. Before starting a server, put them back: zuckerville-server restore "${file}", with this server's --redis or --data`;
    } catch (error) {
      reason = reasonOf(error);
    }
  }
  return `${trouble} No backup could be written either (${reason}).`;
}
