/** `zuckerville homework`. Running it again adds what is missing, and changes nothing that is there. */
import { existsSync, lstatSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { readRoster, ROSTER_LIMITS } from "../../../shared/roster/index.ts";
import { loadRules } from "../../../shared/rules-file.ts";
import { DEFAULT_RULES, type Rules } from "../../../shared/rules.ts";
import { counted, listed, plainText, reasonOf } from "../../../shared/text.ts";
import type { Assignment } from "../../../marking/assignments.ts";
import { addToClassList, folderFor, readClassList, type Student } from "../class-list.ts";
import { editionOf, rulesFileOf } from "../../../marking/farm/editions.ts";
import { farmHandout, gameHandout, type Handout } from "../../../marking/handouts.ts";

export interface HandOutOptions {
  readonly out: string;
  readonly roster?: string;
  readonly secret?: string;
}

function say(sentence: string): void {
  console.log(plainText(sentence));
}

function loadRoster(path: string) {
  try {
    if (statSync(path).size > ROSTER_LIMITS.bytes) throw new Error("It is larger than the limit of 2 MiB.");
    return readRoster(readFileSync(path)).students;
  } catch (error) {
    const reason = reasonOf(error)
      .replace(/^ENOENT.*/, "There is no such file.")
      .replace(/^EISDIR.*/, "It is a folder.");
    throw new Error(`Cannot use the roster ${path}. ${reason}`, { cause: error });
  }
}

/** Everybody on the roster, and those of them that the class list lacks or has otherwise. */
function enrol(roster: string, out: string): { students: Student[]; changed: Student[] } {
  const known = new Map(readClassList(out).map((student) => [student.id, student]));
  const taken = new Set([...known.values()].map(({ folder }) => folder.toLowerCase()));
  const students = loadRoster(roster).map(({ id, fullName, ids }) => {
    const folder = known.get(id)?.folder ?? folderFor(id, taken);
    taken.add(folder.toLowerCase());
    return { id, fullName, ids, folder };
  });
  return { students, changed: students.filter((student) => !isDeepStrictEqual(student, known.get(student.id))) };
}

/** A handout is no use beside the files of another. */
function requireSameEdition(folder: string, rules: Rules): void {
  const path = join(folder, "rules.json");
  if (!existsSync(path) || rulesFileOf(loadRules(path, readFileSync)) === rulesFileOf(rules)) return;
  throw new Error(
    `${path} has other figures, so nothing was written. Give the same --secret as before, or another --out.`,
  );
}

/** Returns the names of the files that were not there yet. */
function writeMissing(folder: string, handout: Handout): string[] {
  mkdirSync(folder, { recursive: true });
  const missing = [...handout].filter(([name]) => !lstatSync(join(folder, name), { throwIfNoEntry: false }));
  for (const [name, text] of missing) writeFileSync(join(folder, name), text, { flag: "wx" });
  return missing.map(([name]) => name);
}

function handOutOne(out: string, handout: Handout): void {
  const path = join(out, "instructions.md");
  const title = (text = "") => text.trim().split(/\r?\n/)[0];
  if (existsSync(path) && title(readFileSync(path, "utf8")) !== title(handout.get("instructions.md"))) {
    throw new Error(`${path} already exists and is about something else, so nothing was written. Give another --out.`);
  }
  const written = writeMissing(out, handout);
  const kept = [...handout.keys()].filter((name) => !written.includes(name));
  if (written.length > 0) say(`Wrote ${listed(written)} in ${out}.`);
  if (kept.length > 0) say(`Already in ${out}, and not overwritten: ${listed(kept)}.`);
}

function handOutEditions(out: string, students: readonly Student[], secret: string): void {
  const editions = students.map(({ id, folder }) => ({ id, folder: join(out, folder), rules: editionOf(secret, id) }));
  for (const { folder, rules } of editions) {
    if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new Error(`${folder} is in the way: it is a file or a link. Nothing was written.`);
    }
    requireSameEdition(folder, rules);
  }
  const written = editions.filter(({ folder, rules }) => writeMissing(folder, farmHandout(rules)).length > 0).length;
  say(`Wrote ${counted(written, "edition")} in ${out}, each in a folder named by its student's ID.`);
  if (written < editions.length)
    say(`Already there, and not overwritten: ${counted(editions.length - written, "edition")}.`);

  const owners = new Map<string, string>();
  for (const { id, rules } of editions) {
    const twin = owners.get(rulesFileOf(rules));
    if (twin === undefined) owners.set(rulesFileOf(rules), id);
    else say(`By chance, ${twin} and ${id} share the same edition.`);
  }
}

export function handOut(assignment: Assignment, { out, roster, secret }: HandOutOptions): void {
  const hasEditions = assignment === "chickens" && roster !== undefined;
  if (hasEditions && !secret?.trim()) {
    throw new Error("A roster needs --secret WORD, which decides each student's figures. Keep it for late enrolments.");
  }
  if (!hasEditions && secret !== undefined)
    throw new Error("--secret is for the editions of chickens, with --roster FILE.");
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new Error(`${out} is a file. Give --out a folder.`);
  const { students = [], changed = [] } = roster === undefined ? {} : enrol(roster, out);

  if (secret !== undefined) handOutEditions(out, students, secret.trim().normalize());
  else if (assignment !== "chickens") handOutOne(out, gameHandout(assignment));
  else {
    requireSameEdition(out, DEFAULT_RULES);
    handOutOne(out, farmHandout(DEFAULT_RULES));
  }
  addToClassList(out, changed);
  if (roster !== undefined)
    say(`Keep ${out} for marking. Its students.jsonl names the class, so do not hand that out.`);
}
