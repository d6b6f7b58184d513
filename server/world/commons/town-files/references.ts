/** Checks that whatever a verb, a door, an item or a quest names is there. */
import { quoted } from "../../../../shared/text.ts";
import { TownFault, type Town, type Use, type Verb } from "../../core/town.ts";
import { guessOr, type Entry, type Path } from "./entries.ts";
import { ITEMS, QUESTS } from "./sections.ts";

/** A use, and where it is written. */
export interface WrittenUse {
  readonly use: Use;
  readonly entry: Entry;
  readonly path: Path;
}

export interface WrittenKey {
  readonly key: string;
  readonly entry: Entry;
  readonly path: Path;
}

function chainOf(verb: Verb, path: Path): { verb: Verb; path: Path }[] {
  return [{ verb, path }, ...(verb.otherwise ? chainOf(verb.otherwise, [...path, "otherwise"]) : [])];
}

/** Every verb, and every `otherwise` of one. */
export function verbsIn(uses: readonly WrittenUse[]): { verb: Verb; entry: Entry; path: Path }[] {
  return uses.flatMap(({ use, entry, path }) =>
    [...new Map([...use.verbs].map(([word, verb]) => [verb, word]))]
      .flatMap(([verb, word]) => chainOf(verb, [...path, "verbs", word]))
      .map((each) => ({ ...each, entry })),
  );
}

/** A script may set any flag, or lead to any place, so less can be checked in a file that has one. */
export const hasScript = (uses: readonly WrittenUse[], { file }: Entry) =>
  uses.some(({ use, entry }) => use.script !== undefined && entry.file === file);

export function checkReferences(
  town: Town,
  entries: readonly Entry[],
  uses: readonly WrittenUse[],
  keys: readonly WrittenKey[],
): void {
  const verbs = verbsIn(uses);
  const items = new Set(town.section(ITEMS).keys());
  const flags = new Set(verbs.flatMap(({ verb }) => verb.set));
  const kinds = {
    place: { names: new Set(town.places.keys()), advice: "Add it under places." },
    item: { names: items, advice: "Add it under items." },
    flag: { names: flags, advice: "Give some verb a set for it." },
    "item or flag": {
      names: new Set([...items, ...flags]),
      advice: "Add it under items, or give some verb a set for it.",
    },
  };
  function require(kind: keyof typeof kinds, name: string | undefined, entry: Entry, path: Path): void {
    const { names, advice } = kinds[kind];
    if (name === undefined || names.has(name) || (kind.endsWith("flag") && hasScript(uses, entry))) return;
    throw new TownFault(entry.where(path), `${quoted(name)} is no ${kind}. ${guessOr(name, names, advice)}`);
  }
  for (const { verb, entry, path } of verbs) {
    for (const name of verb.give) require("item", name, entry, [...path, "give"]);
    for (const field of ["needs", "take"] as const)
      for (const name of verb[field]) require("item or flag", name, entry, [...path, field]);
    require("place", verb.go, entry, [...path, "go"]);
    const item = verb.set.find((name) => items.has(name));
    if (item)
      throw new TownFault(
        entry.where([...path, "set"]),
        `${quoted(item)} is an item. Use give, or another name for the flag.`,
      );
  }
  for (const entry of entries) {
    const { section, name } = entry;
    if (section === "items") require("place", town.section(ITEMS).get(name)?.place, entry, ["place"]);
    const quest = section === "quests" ? town.section(QUESTS).get(name) : undefined;
    quest?.steps.forEach(({ flag }, i) => require("flag", flag, entry, ["steps", i, "flag"]));
  }
  for (const { key, entry, path } of keys) require("item or flag", key, entry, path);
}
