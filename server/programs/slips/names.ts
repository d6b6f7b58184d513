/** What was meant by a name that does not exist. */
import { TOOLS } from "../../../shared/games/tools.ts";
import { DEFAULT_RULES } from "../../../shared/rules.ts";
import { nearest, slipFor } from "../../../shared/suggest.ts";
import { listed } from "../../../shared/text.ts";
import { TOWN_NAMES, VISIT_PARTS } from "../../../shared/workshop/names.ts";
import type { Explained, Scene } from "./scene.ts";

/** Each with its brackets, if it is a move. */
export const NAMES_IN = new Map(
  Object.entries({ ...TOWN_NAMES, rules: DEFAULT_RULES }).map(([owner, names]) => [owner, Object.keys(names)]),
);

const wordOf = (name: string) => name.replace(/\(.*/, "");
const folded = (name: string) => wordOf(name).replaceAll("_", "").toLowerCase();
const pathOf = (owner: string) => (owner === "town" ? owner : `town.${owner}`);

/** Everywhere in `town` that has this name, written out in full. */
function placesOf(name: string, scene: Scene): string[] {
  return [...NAMES_IN].flatMap(([owner, names]) =>
    names.filter((each) => folded(each) === folded(name)).map((each) => `${pathOf(owner)}.${scene.spelled(each)}`),
  );
}

const MONEY = /^(money|cash|balance|dollars|funds|cashcents|balancecents|zuckerdollars)$/;

/** For `town.farm.money`. */
export function noSuchPart([typedOwner = "", name = ""]: string[], scene: Scene): string {
  const owner = typedOwner.toLowerCase();
  const names = (NAMES_IN.get(owner) ?? []).map((each) => scene.spelled(each));
  const lacks = `${pathOf(owner)} has no ${name}.`;
  if (names.includes(name)) return `${pathOf(owner)} has ${name} only when there is weather. Use town.rules.`;
  const same = names.find((each) => folded(each) === folded(name));
  if (same) return `${lacks} In ${scene.isPython ? "Python" : "JavaScript"} it is spelt ${same}`;
  const purse = MONEY.test(folded(name)) ? names.find((each) => MONEY.test(folded(each))) : undefined;
  const places = purse ? [] : placesOf(name, scene);
  if (places.length > 0) return `${lacks} Did you mean ${listed(places, "or")}?`;
  const guess = purse ?? nearest(name, names.map(wordOf));
  if (guess) return `${lacks} Did you mean ${guess}?`;
  return owner === "rules" ? `${lacks} To see what it has, print it.` : `${lacks} It has ${listed(names)}.`;
}

export function noSuchTool([name = ""]: string[]): string {
  const guess = nearest(name.toLowerCase(), TOOLS);
  const all = listed(TOOLS.map((tool) => `"${tool}"`));
  return `No tool is called ${name}. ${guess ? `Write: tools["${guess}"]` : `They are ${all}.`}`;
}

export function noSuchVisitPart([name = ""]: string[]): string {
  return `visit has no ${name}. It has ${VISIT_PARTS}.`;
}

/** For a bare name. `builtIns` are the language's own that a beginner uses. */
export function noSuchName(name: string, scene: Scene, builtIns: readonly string[]): Explained {
  if (name === "town") {
    const line = scene.lineWith(/\b(?:def|function) day\s*\((?!\s*town\b)/);
    if (line) return { line, sentence: `day needs town between its brackets. Write: ${scene.heading}` };
    const inside = scene.isPython ? "indented under" : "between the { and } of";
    return `town is known only in a function that is given it. Put this line ${inside}: ${scene.heading}`;
  }
  const unknown = `Nothing is called ${name} here.`;
  if (/^(scissors|students|(mon|tues|wednes|thurs|fri|satur|sun)day)$/i.test(name)) {
    return `${unknown} Text needs quotes round it: "${name}"`;
  }
  const known = [...scene.words, ...builtIns].filter((word) => word !== name && word.length > 2);
  const places = placesOf(name, scene);
  const guess =
    known.find((word) => folded(word) === folded(name)) ??
    (listed(places, "or") || (name.length > 2 && slipFor(name, known)));
  if (guess) return `${unknown} Did you mean ${guess}?`;
  const giving = scene.isPython ? `${name} = 0` : `let ${name} = 0`;
  return `${unknown} Give it a value first, as in ${giving}, or put it in quotes if it is text.`;
}
