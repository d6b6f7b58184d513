import { lstat } from "node:fs/promises";
import { listed, reasonOf } from "../../../shared/text.ts";
import type { NamedWorld } from "../../store/backup-file.ts";
import { DamagedError, type Store } from "../../store/port.ts";
import { chosenWorlds } from "../configure.ts";
import type { Flags } from "../flags.ts";
import { describeWorld, failing, openExistingStore, withStore } from "../stores.ts";
import { keepIfItHoldsMore, outlineOf, type Outline } from "./earlier-file.ts";
import { saveBackup } from "./files.ts";

async function backUpFrom(store: Store, path: string, chosen: readonly string[] | undefined) {
  const existing = await lstat(path).catch(() => undefined);
  if (existing && !existing.isFile()) throw new Error("that is not an ordinary file. Name one, such as town.backup.");
  const names = chosen ?? (await store.worldNames());
  const outlines = new Map<string, Outline>();
  const described: string[] = [];
  const damage: string[] = [];
  const notes: string[] = [];

  async function* soundWorlds(): AsyncGenerator<NamedWorld> {
    for (const name of names) {
      try {
        const records = await store.world(name).read();
        if (records.size === 0 && chosen) throw new Error(`there is no world "${name}" in ${store.description}.`);
        if (records.size === 0) continue;
        described.push(describeWorld(name, records));
        outlines.set(name, outlineOf(records));
        yield [name, records];
      } catch (error) {
        if (!(error instanceof DamagedError)) throw error;
        damage.push(`the world "${name}" does not open: ${reasonOf(error).replace("--world NAME", `--world ${name}`)}`);
      }
    }
  }

  const keepEarlier = async () => void notes.push(...(await keepIfItHoldsMore(path, outlines)));
  if (!(await saveBackup(path, names, soundWorlds(), keepEarlier))) {
    throw new Error(damage.join("\n") || `there is no world in ${store.description}.`);
  }
  return { lines: [`Backed up ${listed(described)} to ${path}.`, ...notes], damage };
}

/** Resolves with what to print. A damaged world is a failure, but the others are backed up first. */
export async function backup(path: string, flags: Flags): Promise<string> {
  const chosen = chosenWorlds(flags);
  const { lines, damage } = await withStore(openExistingStore(flags), (store) => backUpFrom(store, path, chosen)).catch(
    failing(`Cannot back up to ${path}`),
  );
  if (damage.length > 0) throw new Error([...lines, ...damage.map((why) => `Not backed up: ${why}`)].join("\n"));
  return lines.join("\n");
}
