/** `'TEXT` and `"TEXT` say it, and `:TEXT` acts it out. */
import { wordsOf } from "../../../../shared/text.ts";
import { commandIn } from "../../core/line/vocabulary.ts";
import type { WorldReader } from "../../core/module.ts";

export const SIGN = /^\s*['"‘’“”:]/;

/** Not meant to be acted out before the class. */
export const LEAVES_AN_EDITOR = /^\s*:(?:cancel|wq!?|q!)\s*$/;

const isQuoted = (line: string) => /^\s*['"‘“].*['"’”][.!]?\s*$/.test(line);

/** The `say` or `emote` that a line with a leading quote or colon stands for. */
export function talkIn(line: string): string {
  const typed = line.trim();
  if (!typed.startsWith(":"))
    return `say ${isQuoted(typed) ? typed.replace(/^.(.*)['"’”]([.!]?)$/, "$1$2") : typed.slice(1)}`;
  const isSmiley = /^:-?[^\s\p{Lo}]$|^:-?[()]/u.test(typed);
  return isSmiley ? `say ${typed}` : `emote ${typed.slice(1)}`;
}

/** Whether it may be a command in quotes, as from a handout. A stray quote must not make private talk public. */
export function mayBeQuotedCommand(reader: WorldReader, id: number, line: string): boolean {
  const words = wordsOf(line);
  const command = commandIn(reader, id, words);
  return words.length === 0 || (!!command && (isQuoted(line) || command.name === "tell"));
}

/** What stands between a pair of quotes. */
export function insideQuotes(line: string): string | undefined {
  return isQuoted(line) ? talkIn(line).slice("say ".length) : undefined;
}
