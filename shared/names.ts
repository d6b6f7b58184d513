import { Refusal } from "./refusal.ts";
import { straightenQuotes } from "./text.ts";

const RESERVED = new Set(["teacher", "admin", "server", "all", "me", "help", "quit"]);
// Scripts such as Devanagari need combining marks; a tower of them would only deface a screen.
const SHAPE = /^(?=\p{L})(?:\p{L}\p{M}{0,3}|[\p{Nd}'-])+$/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
const LOOK_ALIKE_SCRIPTS = ["Latin", "Greek", "Cyrillic", "Armenian", "Cherokee", "Coptic", "Lisu"].map(
  (script) => new RegExp(`\\p{Script=${script}}`, "u"),
);

/** Equal for names that differ only in case or Unicode form. */
export function nameKey(name: string): string {
  return straightenQuotes(name).normalize("NFKC").toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
}

/** The name as it is stored and shown. */
export function parseName(typed: string): string {
  const name = straightenQuotes(typed).normalize("NFC").trim();
  const key = nameKey(name);
  const length = Array.from(name).length;
  if (length < 2 || length > 20 || !SHAPE.test(name) || /\s/.test(key) || INVISIBLE.test(typed)) {
    throw new Refusal(
      "bad_name",
      "A name is one word of 2 to 20 letters, digits, hyphens or apostrophes, and starts with a letter. Try: Ada",
    );
  }
  if (LOOK_ALIKE_SCRIPTS.filter((script) => script.test(key)).length > 1) {
    throw new Refusal(
      "bad_name",
      "A name cannot mix Latin, Greek and Cyrillic letters, or others that look alike. Keep to one alphabet.",
    );
  }
  if (RESERVED.has(key)) {
    throw new Refusal("bad_name", `The town keeps the word "${key}" for itself. Choose another name.`);
  }
  return name;
}

export function parseJoinCode(typed: string): string {
  const code = typed.normalize("NFC").trim();
  if (/^[\p{L}\p{M}\p{N}\p{P}\p{S}]{1,40}$/u.test(code) && !INVISIBLE.test(code)) return code;
  throw new Refusal("bad_usage", "A join code is one word of up to 40 characters, such as: tulip");
}
