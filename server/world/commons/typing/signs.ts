/** `'TEXT` and `"TEXT` say it, and `:TEXT` acts it out. */
import { wordsOf } from "../../../../shared/text.ts";
import { commandIn } from "../../core/line/vocabulary.ts";
import type { WorldReader } from "../../core/module.ts";

export const SIGN = /^\s*['"‘’“”:]/;

/** Version 1.0 ran these commands even after a stray quote, and programs may rely on that. */
const RUN_AFTER_QUOTE = new Set(
  `? accept allow announce ban buy chat code commands coop demote deposit e east emote exit farm fertilise fertilize
  garden give go help hire i ignore inspect inventory kick l lawns lock log logout look map market mow mute n north
  offer offers pace password pause plant prices quit remove rename reset resume roster round rules s say score scores
  sell set shop sleep south square start status step teacher tell time top unban unignore unlock unmute unpause upgrade
  w west whisper who withdraw`.split(/\s+/),
);

const isQuoted = (line: string) => /^\s*['"‘“].*['"’”][.!]?\s*$/.test(line);

/** The talk that a line with a sign stands for. */
export function talkIn(line: string): string {
  const typed = line.trim();
  if (!typed.startsWith(":"))
    return `say ${isQuoted(typed) ? typed.replace(/^.(.*)['"’”]([.!]?)$/, "$1$2") : typed.slice(1)}`;
  const isSmiley = /^:-?[^\s\p{Lo}]$|^:-?[()]/u.test(typed);
  return isSmiley ? `say ${typed}` : `emote ${typed.slice(1)}`;
}

/** Whether it may be a command in quotes, as one is that was copied from a handout. */
export function mayBeQuotedCommand(reader: WorldReader, id: number, line: string): boolean {
  const words = wordsOf(line);
  const [first] = words;
  return first === undefined || RUN_AFTER_QUOTE.has(first) || (isQuoted(line) && !!commandIn(reader, id, words));
}

/** What stands between a pair of quotes. */
export function insideQuotes(line: string): string | undefined {
  return isQuoted(line) ? talkIn(line).slice("say ".length) : undefined;
}
