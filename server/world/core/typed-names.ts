/** Finding a player's names in what other people typed, once the player is erased or renamed. */
import { nameKey } from "../../../shared/names.ts";
import type { WorldReader } from "./module.ts";
import { BY_NAME } from "./records/core-records.ts";

/** Why names must go. It is also the word that stands in their place. */
export type NameChange = "removed" | "renamed";

/** Letters, and whatever else may join them in a name. */
const WORD = /[\p{L}\p{M}\p{Nd}]+(?:['’_.\-·・־׳״་\p{Join_Control}]+[\p{L}\p{M}\p{Nd}]+)*/gu;
const BETWEEN_LETTERS = /[^\p{L}\p{M}\p{Nd}]+/gu;
/** These scripts put no spaces between words, so a name may be in the middle of what looks like one. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

const fenced = (text: string) => `-${text}-`.replaceAll(BETWEEN_LETTERS, "-");

/** The words that the town's own help and places write in small letters, such as "day", "will" and "eggs". */
function everydayWords({ blueprint: { teachers, modules, town } }: WorldReader): Set<string> {
  const texts = [teachers.commands, modules.map(({ phrases, hints }) => [phrases, hints]), [...town.places.values()]];
  return new Set(JSON.stringify(texts).split(BETWEEN_LETTERS));
}

const isAnothers = (reader: WorldReader, id: number, key: string) =>
  [...reader.indexed(BY_NAME, key)].some((other) => other !== id);

/** Every name of an erased player, or a renamed player's former ones, unless somebody else has it now. */
export function namesToBlank(reader: WorldReader, id: number, change: NameChange): string[] {
  const { name, formerNames } = reader.account(id);
  const names =
    change === "removed" ? [name, ...formerNames] : formerNames.filter((each) => nameKey(each) !== nameKey(name));
  return names.filter((each) => !isAnothers(reader, id, nameKey(each)));
}

/**
 * Blanks those names in a text, as in "hi ada" or "Ada's farm". One that is also an everyday word counts only with
 * its capital, and only in prose: "Day" goes from a note, while "nice day" and the command "sell Eggs" stay.
 */
export function nameBlanker(reader: WorldReader, id: number, change: NameChange) {
  const everyday = everydayWords(reader);
  const names = namesToBlank(reader, id, change).map((name) => ({ name, key: nameKey(name) }));
  const newKey = change === "renamed" ? nameKey(reader.name(id)) : undefined;
  function holdsName(word: string, isProse: boolean): boolean {
    const wordKey = nameKey(word);
    const holds = names.some(({ name, key }) => {
      if (everyday.has(key)) return isProse && name !== key && fenced(word).includes(fenced(name));
      return UNSPACED.test(wordKey) ? wordKey.includes(key) : fenced(wordKey).includes(fenced(key));
    });
    return holds && ![wordKey, wordKey.replace(/'s$/, "")].some((key) => key === newKey || isAnothers(reader, id, key));
  }
  return (text: string, isProse = true): string =>
    text.replaceAll(WORD, (word) => (holdsName(word, isProse) ? `(${change})` : word));
}
