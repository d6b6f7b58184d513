/** Sorts a downloaded folder into one submission for each student. */
import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { listed } from "../../../shared/text.ts";
import type { Student } from "../class-list.ts";
import { filesUnder, isClutter, type SourceFile } from "../running/copies.ts";
import { Owners } from "./owners.ts";

/** Each student's files and folders, by ID, in the class list's order. With no class list, each name is an ID. */
export function submissionsIn(
  folder: string,
  students: readonly Student[],
  warn: (sentence: string) => void,
): Map<string, string[]> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`There is no folder called ${folder}. If the submissions came as a zip file, unpack it first.`);
  }
  const owners = new Owners(students);
  const found = new Map(students.map(({ id }): [string, string[]] => [id, []]));
  for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) => a.name.localeCompare(b.name, "en"))) {
    const { name } = entry;
    if (isClutter(name) || name === "students.jsonl") continue;
    const ownName = entry.isDirectory() ? name : name.replace(/\.\w+$/, "");
    const ids = students.length > 0 ? owners.of(name).map(({ id }) => id) : [ownName];
    const [id] = ids;
    if (id !== undefined && ids.length === 1) found.set(id, [...(found.get(id) ?? []), join(folder, name)]);
    else
      warn(
        `${name} fits ${id === undefined ? "nobody in the class" : `several students, ${listed(ids)}`}, so it was not marked. Put one student's ID in its name.`,
      );
  }
  return found;
}

export function filesOf(paths: readonly string[]): SourceFile[] {
  return paths.flatMap((path) =>
    statSync(path).isDirectory() ? filesUnder(path) : statSync(path).isFile() ? [{ path, name: basename(path) }] : [],
  );
}
