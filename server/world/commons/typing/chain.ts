/** Splitting a line into its commands. */
import { wordsOf } from "../../../../shared/text.ts";
import { commandIn, commandOfLine, takesText } from "../../core/line/vocabulary.ts";
import type { WorldReader } from "../../core/module.ts";
import { hintFor } from "./questions.ts";
import { isDrastic, meaningsOf, readingsOf } from "./readings.ts";
import { startsWithSecret } from "./secrets.ts";
import { SIGN } from "./signs.ts";
import { LONGEST_SENTENCE, SEMICOLON, withoutLeadIn } from "./tidy.ts";

export const MOST_PARTS = 10;

export const beforeSemicolon = (line: string) => line.split(SEMICOLON, 1).join("");

/** Whether the command at the start of `rest` takes all of it, semicolons too. */
function runsToTheEnd(reader: WorldReader, id: number, rest: string): boolean {
  // The semicolons of a JavaScript loop would get three refusals for one line.
  if (SIGN.test(rest) || startsWithSecret(rest) || /^for ?\(/.test(rest)) return true;
  const line = withoutLeadIn(rest);
  const words = wordsOf(line);
  const command = commandIn(reader, id, words);
  // A join code may hold a semicolon.
  if (words.length === 2 && command?.teacher && command.usage?.some((form) => form.endsWith(" WORD"))) return true;
  return takesText(command) || meaningsOf(reader, beforeSemicolon(line), true).length > 0;
}

/** It stops one past the limit, which is enough to refuse the line. */
export function partsOf(reader: WorldReader, id: number, line: string): string[] {
  const parts: string[] = [];
  for (let rest = line; parts.length <= MOST_PARTS;) {
    rest = rest.replace(/^[\s;；؛]+/, "");
    if (rest === "") break;
    const end = rest.search(SEMICOLON);
    const part = end < 0 || runsToTheEnd(reader, id, rest) ? rest : rest.slice(0, end);
    parts.push(part.trimEnd());
    rest = rest.slice(part.length);
  }
  return parts;
}

/** The commands in `buy 5 seeds and plant them`, or none unless the town knows every one and none is drastic. */
export function clausesOf(reader: WorldReader, id: number, line: string): string[] {
  const clauses = withoutLeadIn(line).split(/(?:[,.]?\s+(?:and then|and|then|&&?):?|[,.])\s+/i);
  if (clauses.length < 2 || clauses.length > MOST_PARTS || line.length > LONGEST_SENTENCE) return [];
  const isKnown = (clause: string, at: number) => {
    if (at < clauses.length - 1 && runsToTheEnd(reader, id, clause)) return false;
    const readings = readingsOf(reader, id, clause);
    if (readings.some((each) => isDrastic(reader, id, each))) return false;
    return readings.some((each) => commandOfLine(reader, id, each)) || hintFor(reader, readings) !== undefined;
  };
  return clauses.every(isKnown) ? clauses : [];
}
