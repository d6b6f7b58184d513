/** Sorts a download into each student's attempts. Nothing is read yet. */
import { statSync } from "node:fs";
import { basename } from "node:path";
import { describe } from "../../../shared/roster/match.ts";
import { listed } from "../../../shared/text.ts";
import { folderNamer } from "../class-list.ts";
import { labelOf, timeOf, type Label } from "./layouts.ts";
import { Owners, type Owner } from "./owners.ts";
import { diskFolder, isFolder, openZip, type Folder, type Item } from "./tree.ts";

const MOST_ZIP_BYTES = 2 * 2 ** 30;
const MOST_ZIP_FILES = 200_000;
/** Brightspace's list of the submissions, and our own list of the class. */
const NOBODYS = /^(index\.html|students\.jsonl)$/;
/** Canvas saves a second upload of tools.py as tools-1.py, and a browser a second download as tools (1).py. */
const COPY_MARK = /(-\d+| ?\(\d+\))+(?=\.\w+$)/;

interface Part {
  readonly item: Item;
  readonly label: Label;
}

export interface Submission {
  readonly student: Owner;
  /** The latest first. None, if nothing was handed in. */
  readonly attempts: readonly { readonly date: string | undefined; readonly items: readonly Item[] }[];
  readonly isLate: boolean;
  /** Why it cannot be marked, where the download leaves a doubt. */
  readonly doubt: string | undefined;
}

export async function openDownload(path: string): Promise<{ folder: Folder; close(): void }> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return { folder: diskFolder(path), close: () => undefined };
  if (!stats?.isFile()) throw new Error(`There is no folder or zip file called ${path}.`);
  const tooLarge = (limit: string) =>
    new Error(`${path} passes the limit of ${limit}. Unpack it, and give the folder.`);
  if (stats.size > MOST_ZIP_BYTES) throw tooLarge("2 GiB");
  return openZip(basename(path), path, (count) => {
    if (count > MOST_ZIP_FILES) throw tooLarge("200,000 files");
  });
}

/** The files under the names that the student gave them, so that they can import one another. */
function itemsOf(parts: readonly Part[], student: Owner): Item[] {
  const names = parts.map(({ item, label }) => {
    const hasId = label.system === "none" && item.name.startsWith(student.id);
    return (hasId && /^[ _-]+(\p{L}.*\..*)/u.exec(item.name.slice(student.id.length))?.[1]) || label.ownName;
  });
  const plain = names.map((name) => name.replace(COPY_MARK, ""));
  return parts.flatMap(({ item, label }, i): Item[] => {
    // Moodle has a folder for the files, and another for any text that was typed in.
    if (isFolder(item)) return label.system === "moodle" ? item.list() : [item];
    const name = plain.filter((other) => other === plain[i]).length === 1 ? plain[i] : names[i];
    return name ? [{ ...item, name }] : [];
  });
}

function submissionOf(student: Owner, parts: readonly Part[]): Submission {
  const dates = [...new Set(parts.map(({ label }) => label.date))];
  const attempts = dates
    .sort((a = "", b = "") => timeOf(b) - timeOf(a))
    .map((date) => ({
      date,
      items: itemsOf(
        parts.filter(({ label }) => label.date === date),
        student,
      ),
    }));
  const senders = new Set(parts.flatMap(({ label }) => label.number ?? []));
  const isUnordered = dates.length > 1 && dates.some((date) => date !== undefined && Number.isNaN(timeOf(date)));
  const doubt =
    senders.size > 1
      ? `Work from ${senders.size} people has this name. Rename each to its student's ID.`
      : isUnordered
        ? "The dates of its attempts cannot be read. Delete all but the one to mark."
        : undefined;
  return { student, attempts, doubt, isLate: student.isLate === true || parts.some(({ label }) => label.isLate) };
}

/** With no class list, the names in the download are all that is known of the students. */
function strangers(download: readonly Part[]): (part: Part) => Owner[] {
  const made = new Map<string, Owner>();
  const newFolder = folderNamer([]);
  // Blackboard's name is TITLE_USERNAME, and either may hold a `_`. The title is what they all start with.
  const names = download.flatMap(({ label }) => (label.system === "blackboard" ? label.who : []));
  const [first = ""] = names;
  const title = [...first.matchAll(/_/g)]
    .map(({ index }) => first.slice(0, index + 1))
    .findLast((start) => names.every((name) => name.startsWith(start)));
  return ({ item, label: { system, who, number } }) => {
    const stem = isFolder(item) ? who : who.replace(/\.\w+$/, "");
    const id = {
      canvas: number ?? "",
      blackboard: who.slice(title?.length),
      moodle: who,
      brightspace: who,
      none: stem,
    }[system];
    const key = `${id} ${number}`;
    const fullName = system === "none" || system === "blackboard" ? "" : who;
    const student = made.get(key) ?? { id, fullName, ids: [], folder: newFolder(id) };
    made.set(key, student);
    return [student];
  };
}

/** One for each student, in the class list's order. `strays` has a sentence for each name that is nobody's for sure. */
export function submissionsIn(download: Folder, students: readonly Owner[]) {
  const owners = new Owners(students);
  const partsIn = (folder: Folder): Part[] => {
    const parts = folder.list().flatMap((item) => (NOBODYS.test(item.name) ? [] : { item, label: labelOf(item.name) }));
    const [only] = parts;
    if (parts.length !== 1 || !only || !isFolder(only.item) || only.label.system !== "none") return parts;
    // Zipping a folder, or cloning a class from GitHub, puts one folder around all the others.
    const { name } = only.item;
    const isAround = students.length > 0 && owners.of(only.label).length === 0;
    return isAround || /submissions$/i.test(name) || `${name}.zip` === folder.name ? partsIn(only.item) : parts;
  };

  const all = partsIn(download);
  const ownersOf = students.length > 0 ? ({ label }: Part) => owners.of(label) : strangers(all);
  const found = new Map(students.map((student): [Owner, Part[]] => [student, []]));
  const unsure = new Map<Owner, string>();
  const strays: string[] = [];
  for (const part of all) {
    const fitting = ownersOf(part);
    const [student] = fitting;
    if (student && fitting.length === 1) {
      found.set(student, [...(found.get(student) ?? []), part]);
      continue;
    }
    const whom = student ? listed(fitting.slice(0, 5).map(describe)) : "nobody in the class";
    strays.push(`${part.item.name} fits ${whom}, so it was not marked. Rename it to its student's ID.`);
    for (const each of fitting) unsure.set(each, `${part.item.name} may be theirs, or another student's.`);
  }
  const submissions = [...found].map(([student, parts]) =>
    parts.length > 0
      ? submissionOf(student, parts)
      : { student, attempts: [], isLate: false, doubt: unsure.get(student) },
  );
  return { submissions, strays };
}
