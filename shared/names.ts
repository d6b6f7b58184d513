/** Players' names and join codes: which are allowed, and which count as the same. */
import unhomoglyph from "unhomoglyph";
import { Refusal } from "./refusal.ts";
import { isDeepSyllable, straightenQuotes } from "./text.ts";

const RESERVED = ["teacher", "admin", "server", "all", "me", "help", "quit"];
/** Unseen characters that choose the shape of their neighbours, as Persian, Sinhala and Japanese names need. */
const JOINER = String.raw`[\p{Join_Control}\p{Variation_Selector}\u180e]`;
const JOINERS = new RegExp(`${JOINER}+`, "gu");
/** A joiner has a job only after a letter from outside ASCII, and one is enough. */
const IDLE_JOINERS = new RegExp(String.raw`(^|\p{ASCII}|${JOINER})${JOINER}+`, "gu");
// After the ASCII punctuation come its counterparts inside Catalan, Japanese, Hebrew and Tibetan names.
const SHAPE = /^(?=\p{L})(?:\p{L}\p{M}*|[\p{Nd}'_.\-\u00b7\u30fb\u05be\u05f3\u05f4\u0f0b])+$/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
const ASCII = /^\p{ASCII}*$/u;
const LOOK_ALIKE_SCRIPTS = ["Latin", "Greek", "Cyrillic", "Armenian", "Cherokee", "Coptic", "Lisu"].map(
  (script) => new RegExp(`\\p{Script=${script}}`, "u"),
);

const withoutJoiners = (text: string) => text.replaceAll(JOINERS, "");
/** Phones and word processors curl apostrophes and lengthen hyphens. */
const straightened = (text: string) => straightenQuotes(text).replaceAll(/[\u2010-\u2013]/g, "-");

/** Ignores only case and Unicode form. A stored town may hold two names, such as İpek and Ipek, that only this tells apart. */
export function caselessName(name: string): string {
  return straightenQuotes(name).normalize("NFKC").toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
}

/** Equal for names, or join codes, that differ only in case, joiners or Unicode form. */
export function nameKey(name: string): string {
  if (ASCII.test(name)) return name.toLowerCase();
  return (
    caselessName(withoutJoiners(straightened(name)))
      .normalize("NFD")
      // Turkish İ is the capital of i. Greek capitals drop their accent, and have a single sigma.
      .replaceAll(/i\u0307+/g, "i")
      .replaceAll(/(\p{Script=Greek}\u0308?)\u0301/gu, "$1")
      .replaceAll("ς", "σ")
      .normalize("NFC")
  );
}

/**
 * What a name looks like by Unicode's table of confusable letters (UTS 39), in each way that it may be capitalised.
 * Two names can look alike only if they share a key, so an index of keys finds the few to give to `looksAlike`.
 */
export function lookAlikeKeys(name: string): string[] {
  const written = withoutJoiners(straightened(name)).normalize("NFKC");
  const lower = written.toLowerCase();
  const title = lower.replace(/^./u, (first) => first.toUpperCase());
  const forms = new Set([written, lower, title, written.toUpperCase(), nameKey(name)]);
  return [...new Set(Array.from(forms, (form) => unhomoglyph(form.normalize("NFD")).normalize("NFD")))];
}

/** Whether one name could pass for the other. The table also confuses Ian with lan, but a class can hold both. */
export function looksAlike(a: string, b: string): boolean {
  if (ASCII.test(withoutJoiners(straightened(a + b)))) return nameKey(a) === nameKey(b);
  const keys = lookAlikeKeys(a);
  return lookAlikeKeys(b).some((key) => keys.includes(key));
}

function reserved(word: string): Refusal {
  return new Refusal("bad_name", `The town keeps the word "${word}" for itself. Choose another name.`);
}

/** The name as it is stored and shown. Signing in comes through here, so no name that was ever stored is refused. */
export function parseName(typed: string): string {
  const name = straightened(typed).trim().replaceAll(IDLE_JOINERS, "$1").normalize("NFC");
  const seen = withoutJoiners(name);
  const key = caselessName(seen);
  const length = Array.from(seen).length;
  // Most scripts put at most three marks on a letter. A tower of them would only deface a screen.
  const tower = seen.match(/\p{M}{4,}/gu)?.some((marks) => !isDeepSyllable(marks));
  if (
    length < 2 ||
    length > 20 ||
    tower ||
    !SHAPE.test(seen) ||
    /\s/.test(key) ||
    INVISIBLE.test(withoutJoiners(typed))
  ) {
    throw new Refusal(
      "bad_name",
      "A name is one word of 2 to 20 letters, digits or the signs - ' _ . and starts with a letter. Try: Ada",
    );
  }
  if (LOOK_ALIKE_SCRIPTS.filter((script) => script.test(key)).length > 1) {
    throw new Refusal(
      "bad_name",
      "A name cannot mix Latin, Greek and Cyrillic letters, or others that look alike. Keep to one alphabet.",
    );
  }
  if (RESERVED.includes(key)) throw reserved(key);
  return name;
}

/** Whether a name, such as Teacher_Hopper, MrT3acher or Admin2, claims one of the town's own titles. */
function titleIn(name: string): string | undefined {
  const letters = name.replaceAll("3", "e").replaceAll("4", "a").replaceAll(/\P{L}/gu, "");
  if (lookAlikeKeys(letters).some((key) => key.toLowerCase().includes("teacher"))) return "teacher";
  // These two are short enough to be inside a real name, so they count only as a word of their own.
  const words = name.replaceAll(/(\p{Ll})(\p{Lu})/gu, "$1 $2").split(/[^\p{L}\p{M}]+/u);
  return ["admin", "server"].find((title) => words.some((word) => looksAlike(title, word)));
}

/** For a sign-up or a rename: also refuses what could pass for one of the town's own words. */
export function parseNewName(typed: string): string {
  const name = parseName(typed);
  const word = RESERVED.find((each) => looksAlike(each, name)) ?? titleIn(name);
  if (word !== undefined) throw reserved(word);
  return name;
}

export function parseJoinCode(typed: string): string {
  const code = typed.normalize("NFC").trim();
  const seen = withoutJoiners(code);
  if (/^[\p{L}\p{M}\p{N}\p{P}\p{S}]{1,40}$/u.test(seen) && !INVISIBLE.test(seen)) {
    return code.replaceAll(IDLE_JOINERS, "$1");
  }
  throw new Refusal("bad_usage", "A join code is one word of up to 40 characters, such as: tulip");
}
