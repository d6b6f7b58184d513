/** The one reader of town files: the built-in ones, `--town`, a teacher's and a home's. Each fault is a `TownFault`. */
import { quoted, reasonOf } from "../../../../shared/text.ts";
import {
  spotInWords,
  TownFault,
  townNameSchema,
  type Script,
  type Town,
  type TownSection,
  type Use,
} from "../../core/town.ts";
import { entriesOf, type AliasLimits, type Entry } from "./entries.ts";
import { draftOf, joinPlaces, keysIn, usesIn } from "./join-places.ts";
import { parseEntry } from "./parse-entry.ts";
import { checkReferences, type WrittenUse } from "./references.ts";

/** What a file is called in another's fault, if its own name would be no help. */
export const BUILT_IN = "the built-in town";

/** For a file that a player saves, which is read while the town waits. */
export const PLAYERS_ALIASES: AliasLimits = { aliases: 100, repeated: 32 * 1024 };

export const sectionNames = (sections: readonly TownSection[]) => ["places", ...sections.map(({ name }) => name)];

function byName(all: readonly Entry[]): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const entry of all) {
    const { section, name } = entry;
    const badName = townNameSchema.safeParse(name).error?.issues[0];
    if (badName) throw new TownFault(entry.where(), `${quoted(name)} ${badName.message}`);
    const first = entries.get(`${section} ${name}`);
    if (first) {
      const owner = first.file.name.startsWith(BUILT_IN) ? BUILT_IN : spotInWords(first.where());
      throw new TownFault(
        entry.where(),
        `${quoted(name)} is already among the ${section} of ${owner}. Choose another name.`,
      );
    }
    entries.set(`${section} ${name}`, entry);
  }
  return entries;
}

function scriptOf({ use, entry, path }: WrittenUse): [Use, Script][] {
  const [file, { author, beside }] = [use.script, entry.file];
  if (file === undefined) return [];
  const spot = entry.where([...path, "script"]);
  const { line } = spot;
  try {
    return [[use, author === undefined ? { file, line, text: beside?.(file) ?? "" } : { file, line, author }]];
  } catch (error) {
    throw new TownFault(spot, `the script ${file} cannot be read: ${reasonOf(error)}`);
  }
}

function examplesIn(all: readonly Entry[], uses: readonly WrittenUse[]): Map<string, string> {
  const examples = new Map<string, string>();
  for (const { file } of all) if (file.example) examples.set(file.example, file.text);
  for (const { use, entry } of uses)
    if (entry.file.example && use.script) examples.set(use.script, entry.file.beside?.(use.script) ?? "");
  return examples;
}

export function townOf(all: readonly Entry[], sections: readonly TownSection[], isHome = false): Town {
  const entries = byName(all);
  const entriesIn = (section: string) => all.filter((entry) => entry.section === section);
  const uses: WrittenUse[] = [];
  function readEntry(section: TownSection, entry: Entry): [string, unknown] {
    const value = parseEntry(entry, section.entry);
    if (section.useOf) uses.push({ use: section.useOf(value), entry, path: [] });
    return [entry.name, value];
  }
  const read = new Map(
    sections.map((section) => [section, new Map(entriesIn(section.name).map((entry) => readEntry(section, entry)))]),
  );
  const drafts = entriesIn("places").map(draftOf);
  uses.push(...drafts.flatMap(usesIn));
  const town: Town = {
    places: joinPlaces(drafts, uses, isHome),
    section: <T>(section: TownSection<T>) => (read.get(section) ?? new Map()) as ReadonlyMap<string, T>,
    scripts: new Map(uses.flatMap(scriptOf)),
    examples: examplesIn(all, uses),
    adding(files) {
      const added = files.flatMap((file) => entriesOf(file, sectionNames(sections), PLAYERS_ALIASES));
      return townOf([...all, ...added], sections, isHome);
    },
    fault: (section, name, cause, path) =>
      new TownFault(entries.get(`${section} ${name}`)?.where(path) ?? { file: name }, cause),
  };
  checkReferences(town, all, uses, drafts.flatMap(keysIn));
  for (const [section, values] of read) for (const [name, value] of values) section.check?.(name, value, town);
  return town;
}
