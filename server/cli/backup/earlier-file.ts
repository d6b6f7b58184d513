/** What becomes of a file whose name a new backup is about to take. */
import { createReadStream } from "node:fs";
import { lstat, rename } from "node:fs/promises";
import { format, parse } from "node:path";
import { readBackup } from "../../store/backup-file.ts";
import type { Records } from "../../store/port.ts";
import { timeStamp } from "./files.ts";

/** Enough of a world to tell whether one copy of it has all that another has. */
export interface Outline {
  /** Each world has a seed of its own, so a new one of the same name is told apart. */
  readonly seed: number;
  readonly accounts: readonly string[];
  /** Counts that only rise as a world is played. */
  readonly progress: readonly number[];
}

export function outlineOf(records: Records): Outline {
  const field = (key: string, name: string) =>
    Number(new RegExp(`"${name}":\\s*(\\d+)`).exec(records.get(key) ?? "")?.[1] ?? 0);
  return {
    seed: field("chance", "seed"),
    accounts: [...records.keys()].filter((key) => key.startsWith("account:")),
    progress: [field("clock", "tick"), field("clock", "dawns"), field("world", "roundsStarted")],
  };
}

function hasAllOf(earlier: Outline, later: Outline | undefined): boolean {
  const accounts = new Set(later?.accounts);
  return (
    later?.seed === earlier.seed &&
    earlier.accounts.every((key) => accounts.has(key)) &&
    earlier.progress.every((count, index) => count <= (later.progress[index] ?? 0))
  );
}

/** Why the file must not be replaced by a backup of these worlds, if it must not. */
async function reasonToKeep(path: string, worlds: ReadonlyMap<string, Outline>): Promise<string | undefined> {
  try {
    for await (const [name, records] of readBackup(createReadStream(path))) {
      if (!hasAllOf(outlineOf(records), worlds.get(name))) return `had more of "${name}" than this one has`;
    }
    return undefined;
  } catch {
    return "is not a backup that this Zuckerville can read";
  }
}

/** Renames the file if replacing it would lose anything. Resolves with what to say about that. */
export async function keepIfItHoldsMore(path: string, worlds: ReadonlyMap<string, Outline>): Promise<string[]> {
  const size = (await lstat(path).catch(() => undefined))?.size;
  const reason = size ? await reasonToKeep(path, worlds) : undefined;
  if (!reason) return [];
  const { dir, name, ext } = parse(path);
  const kept = format({ dir, name: `${name}-until-${timeStamp()}`, ext });
  await rename(path, kept);
  return [`The earlier file of that name ${reason}, so it is kept as ${kept}`];
}
