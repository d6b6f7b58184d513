/** Reads the built-in town, and the files that add to it. Each fault is thrown as one sentence with its file and line. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../shared/node/package.ts";
import { quoted } from "../../shared/text.ts";
import { townNameSchema, type Town, type TownSection } from "../world/core/town.ts";
import { joinPlaces } from "./join-places.ts";
import { parseEntry } from "./parse-entry.ts";
import { readTownFile, townFault, type Entry } from "./town-file.ts";

const BUILT_IN = packagePath("server/town/built-in");

function builtInFiles(): string[] {
  const others = readdirSync(BUILT_IN).filter((name) => name.endsWith(".yaml") && name !== "places.yaml");
  return ["places.yaml", ...others.toSorted()].map((name) => join(BUILT_IN, name));
}

export function readTown(files: readonly string[], sections: readonly TownSection[]): Town {
  const names = ["places", ...sections.map(({ name }) => name)];
  const entries = new Map<string, Entry>();
  for (const entry of [...builtInFiles(), ...files].flatMap((file) => readTownFile(file, names))) {
    const { section, name } = entry;
    const badName = townNameSchema.safeParse(name).error?.issues[0];
    if (badName) throw townFault(entry.where(), `${quoted(name)} ${badName.message}`);
    const first = entries.get(`${section} ${name}`)?.where();
    if (first !== undefined) {
      const owner = first.startsWith(BUILT_IN) ? "the built-in town" : first;
      throw townFault(
        entry.where(),
        `${quoted(name)} is already among the ${section} of ${owner}. Choose another name.`,
      );
    }
    entries.set(`${section} ${name}`, entry);
  }
  const entriesIn = (section: string) => [...entries.values()].filter((entry) => entry.section === section);
  const read = new Map(
    sections.map((section) => [
      section,
      new Map(entriesIn(section.name).map((entry) => [entry.name, parseEntry(entry, section.entry)])),
    ]),
  );
  const town: Town = {
    places: joinPlaces(entriesIn("places")),
    section: <T>(section: TownSection<T>) => (read.get(section) ?? new Map()) as ReadonlyMap<string, T>,
    fault: (section, name, cause, path) => townFault(entries.get(`${section} ${name}`)?.where(path) ?? name, cause),
  };
  for (const [section, values] of read) for (const [name, value] of values) section.check?.(name, value, town);
  return town;
}
