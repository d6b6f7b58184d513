/** `zuckerville homework`. Running it again adds what is missing, and changes nothing that is there. */
import { existsSync, lstatSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Assignment } from "../../marking/assignments.ts";
import { editionOf, rulesFileOf } from "../../marking/farm/editions.ts";
import { farmHandout, gameHandout, type Handout } from "../../marking/handouts.ts";
import { readRoster } from "../../shared/roster/index.ts";
import { answersFrom } from "../../shared/roster/match.ts";
import { loadRules } from "../../shared/rules-file.ts";
import { DEFAULT_RULES, type Rules } from "../../shared/rules.ts";
import { counted, listed, plainText } from "../../shared/text.ts";
import { addToClassList, enrol, readClassList, type Student } from "./class-list.ts";
import { readSheetFile } from "./read-sheet.ts";

export interface HandOutOptions {
  readonly out: string;
  readonly roster?: string;
  readonly secret?: string;
  readonly match?: readonly string[];
}

function say(sentence: string): void {
  console.log(plainText(sentence));
}

async function classIn(roster: string, out: string, answers: readonly string[]) {
  const { students, omissions } = await readSheetFile("roster", roster, readRoster);
  omissions.forEach(say);
  return enrol(students, readClassList(out), answersFrom(answers));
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
  const editions = students.map(({ id, firstId = id, folder }) => ({
    id,
    folder: join(out, folder),
    rules: editionOf(secret, firstId),
  }));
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

export async function handOut(assignment: Assignment, options: HandOutOptions): Promise<void> {
  const { out, roster, secret, match = [] } = options;
  const hasEditions = assignment === "chickens" && roster !== undefined;
  if (hasEditions && !secret?.trim()) {
    throw new Error("A roster needs --secret WORD, which decides each student's figures. Keep it for late enrolments.");
  }
  if (!hasEditions && secret !== undefined)
    throw new Error("--secret is for the editions of chickens, with --roster FILE.");
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new Error(`${out} is a file. Give --out a folder.`);
  const { students = [], changed = [] } = roster === undefined ? {} : await classIn(roster, out, match);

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
