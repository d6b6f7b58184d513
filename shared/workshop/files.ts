/** What a player's file may be called and hold, and how it is shown. The clients check these before they send one. */
import { Refusal } from "../refusal.ts";
import { quoted } from "../text.ts";

export const FILE_LIMITS = { files: 20, bytes: 32 * 1024, nameChars: 40 } as const;

export const byteLength = (text: string) => new TextEncoder().encode(text).length;

export const isProgram = (name: string) => /\.(py|js)$/.test(name);
export const isPython = (name: string) => name.endsWith(".py");

function nameFault(name: string): string | undefined {
  if (/[/\\]/.test(name)) return "there are no folders here, so it cannot hold a slash";
  if (/\s/.test(name)) return "it cannot hold a space";
  if (name.length > FILE_LIMITS.nameChars) return `it can have ${FILE_LIMITS.nameChars} characters at most`;
  if (!/^[\p{L}\p{Nd}]/u.test(name)) return "it must start with a letter or a digit";
  if (/[^\p{L}\p{M}\p{Nd}_.-]|\p{Default_Ignorable_Code_Point}|\.\./u.test(name))
    return "it can hold only letters, digits, - and _, and single dots";
  if (!/\.[a-z\d]+$/i.test(name)) return "it needs an ending, such as .py for Python or .js for JavaScript";
  return undefined;
}

export const isFileName = (typed: string) => nameFault(typed.normalize()) === undefined;

/** The name as it is kept. Its ending picks the language, so that is in small letters. */
export function checkedFileName(typed: string): string {
  const name = typed.normalize();
  const fault = nameFault(name);
  if (fault === undefined) return name.replace(/\.[^.]+$/, (ending) => ending.toLowerCase());
  const example = isFileName(`${name}.py`) ? name : "farmhand";
  throw new Refusal("bad_name", `${quoted(typed)} cannot be a file's name: ${fault}. Use one like ${example}.py`);
}

export function fileTooLarge(): Refusal {
  const limit = `${FILE_LIMITS.bytes / 1024} KiB`;
  return new Refusal("over_limit", `A file holds ${limit} at most, so that was not saved. Split it into two files.`);
}

export function requireFileFits(text: string): void {
  if (text.length > FILE_LIMITS.bytes || byteLength(text) > FILE_LIMITS.bytes) throw fileTooLarge();
}

export function linesOfFile(text: string): string[] {
  return text === "" ? [] : text.replace(/(?:\r\n?|\n)$/, "").split(/\r\n?|\n/);
}

/** Tabs stay. Whatever could steer a terminal is spelt out, since a reader should see all that the file holds. */
export function shownLines(text: string): string[] {
  return linesOfFile(text.replace(/^\uFEFF/, "")).map((line) =>
    line.replaceAll(
      /[^\P{Cc}\t]|[\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
    ),
  );
}
