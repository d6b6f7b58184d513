/** English that changes no line's meaning, whatever the game. */
import { plainText, straightenQuotes } from "../../../../shared/text.ts";
import type { WorldReader } from "../../core/module.ts";
import { wholeWords, withoutDozens, withPlainNumbers } from "./numbers.ts";

const LEAD_IN = [
  "please|pls|plz|kindly|ok|okay|alright|now|just|so|well|um+|hm+|oh|hey|hi|hello|yo|then|and|also|first",
  "(?:can|could|may) (?:i|we)|(?:can|could|would|will) (?:you|u)",
  "(?:(?:i|we)(?: would|['’]?d| am|['’]?m| really)? )?(?:(?:want|wish|need|like|love|going|ready|try) to|wanna|gonna)",
  "(?:i|we)(?: will|['’]ll)|let['’]?s|let (?:me|us)|(?:it['’]?s )?time to|go (?:ahead )?and",
  "i",
].join("|");
const LEAD_INS = new RegExp(String.raw`^(?:(?:${LEAD_IN})[,.!]*\s+(?=\S)|[/>¿¡]\s*)+`, "iu");

const COURTESY = wholeWords("please|pls|plz|(?<=\\S )(?:thanks|thank you|thx|for me|(?:right )?now)");
const FILLER = wholeWords(
  "the|my|our|your|some|any|this|that|these|those|it|them|of|own|more|new|current|currently|just|really|quickly|" +
    "here|there|today|tonight|again|too|already|yet|little|nice|another",
);

/** It joins commands. Chinese and Arabic keyboards have their own. */
export const SEMICOLON = /[;；؛]/;

/** These two bound the work that one line can cause. */
export const LONGEST_SENTENCE = 120;
const MOST_NAMES = 3;

/** Without `please`, `can I`, `I want to` and the like in front. The rest is left as typed. */
export function withoutLeadIn(line: string): string {
  return plainText(line)
    .replace(LEAD_INS, "")
    .replace(/^i['’]?m\s/i, "am ");
}

const squeezed = (text: string) => text.replaceAll(/\s+/g, " ").trim();

const withoutPunctuation = (word: string) =>
  word.replaceAll(/^["'`(]+|(?:["'`).,:!?…。、؟،।]|\p{Extended_Pictographic}|\p{Emoji_Modifier})+$/gu, "");

/** In plain letters and digits, without punctuation or courtesies. */
function normalized(text: string): string {
  const words = straightenQuotes(text)
    .replaceAll(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replaceAll(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .split(/\s+/)
    .map(withoutPunctuation);
  const spelledOut = squeezed(words.join(" ")).replace(/^(what|where|who|how|when)'?s\b/i, "$1 is");
  return withPlainNumbers(squeezed(spelledOut.replace(COURTESY, "")));
}

const withoutFiller = (text: string) => withoutDozens(squeezed(normalized(text).replace(FILLER, "")));

/** The player whom a word names, as in `Bob`, `Bob.` or `Bob's`. */
function nameIn(reader: WorldReader, word: string): string | undefined {
  const bare = withoutPunctuation(word);
  return [word, bare, bare.replace(/['’]s$/i, "")].find((each) => each !== "" && reader.idOf(each) !== undefined);
}

/**
 * A line tidied lightly, and then without its filler. A player may be called Two or Please, so the forms that
 * leave a name alone come first.
 */
export function tidied(reader: WorldReader, line: string): { light: string[]; bare: string[] } {
  if (line.length > LONGEST_SENTENCE) return { light: [line], bare: [line] };
  const words = line.split(/\s+/);
  const named = words.flatMap((word, at) => {
    const name = at > 0 && nameIn(reader, word);
    return name ? [{ name, before: words.slice(0, at).join(" "), after: words.slice(at + 1).join(" ") }] : [];
  });
  const forms = (tidy: (text: string) => string) => [
    // A NUL stands in for the name while the rest is tidied, so that the name is never taken for filler.
    ...named
      .slice(0, MOST_NAMES)
      .map(({ name, before, after }) => tidy(`${before} \0 ${after}`).replace("\0", () => name)),
    tidy(line),
  ];
  return { light: forms(normalized), bare: forms(withoutFiller) };
}
