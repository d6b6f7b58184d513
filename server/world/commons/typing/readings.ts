/** What else a line may mean, once the commands have made nothing of it as it stands. */
import { wordsOf } from "../../../../shared/text.ts";
import { commandIn, commandOfLine, takesText } from "../../core/line/vocabulary.ts";
import type { WorldReader } from "../../core/module.ts";
import { patternsOf } from "./patterns.ts";
import { LONGEST_SENTENCE, tidied, withoutLeadIn } from "./tidy.ts";

const MOST_READINGS = 20;

const TRADERS = /^(stall|shop|store|seller|merchant|dealer|customers?)$/;

const SHOW = /^(?:show|check|view|see|list|open|read|display|what is|what are)(?: me)? (\S+)$/i;

/** Commands that only show something say so, as in "See the town". */
function isOnlyALook(reader: WorldReader, id: number, word: string): boolean {
  const command = commandIn(reader, id, [word.toLowerCase()]);
  return command !== undefined && !command.move && command.help.startsWith("See ");
}

/** Whether a line is a teacher's command or destroys something. Only the player's own words may run such a line. */
export function isDrastic(reader: WorldReader, id: number, line: string): boolean {
  const words = wordsOf(line);
  const command = commandIn(reader, id, words);
  return command?.teacher ?? command?.destroys?.(reader, id, words) ?? false;
}

/** What the modules' `phrases` make of a line. Those with TEXT are for a line that has not been tidied. */
export function meaningsOf({ blueprint }: WorldReader, line: string, withText = false): string[] {
  return blueprint
    .having("phrases")
    .flatMap((module) => patternsOf(module)[withText ? "textPhrases" : "phrases"].filled(line));
}

/** `wave at Bob` is `wave Bob`, and `sell eggs at market` is `sell eggs`. Selling them to Bob is another move. */
function withoutPrepositions(reader: WorldReader, line: string): string[] {
  const { blueprint } = reader;
  const [, start, last = ""] = /^(.+?) (?:in|into|at|on|to|from|for|with) (?:\p{L}+ )?(\p{L}+)$/iu.exec(line) ?? [];
  const noun = last.toLowerCase();
  const isScenery =
    TRADERS.test(noun) ||
    blueprint.town.places.has(noun) ||
    blueprint.having("glossary").some(({ glossary = {} }) => Object.hasOwn(glossary, noun));
  return [
    line.replace(/^(\S+) (?:at|to|on|in|into|with|about) (?=\p{L})/iu, "$1 "),
    ...(start?.includes(" ") && isScenery && reader.idOf(noun) === undefined ? [start] : []),
  ];
}

/** The closest to what was typed come first. Some name no command, and may still have a hint. */
export function readingsOf(reader: WorldReader, id: number, typed: string): string[] {
  const line = withoutLeadIn(typed);
  const { light, bare } = tidied(reader, line);
  const command = commandOfLine(reader, id, light.at(-1) ?? "");
  const spoken = meaningsOf(reader, line.replaceAll(/\s+/g, " "), true);
  // "show map" is the command itself, before it is a thing to look at.
  const shown = bare.flatMap((each) => SHOW.exec(each)?.[1] ?? []).filter((word) => isOnlyALook(reader, id, word));
  // Neither free text nor a teacher's command has its filler dropped or its phrases replaced.
  if (takesText(commandOfLine(reader, id, line)) && line.includes(" ")) return [...spoken, line];
  const [verb = "", object = ""] = wordsOf(light[0] ?? "");
  const isTeachersVerbOnPlayer =
    reader.idOf(object) !== undefined && reader.blueprint.teachers.byName.get(verb)?.[0]?.teacher;
  if (command?.teacher || isTeachersVerbOnPlayer) return [line, ...light];
  if (line.length > LONGEST_SENTENCE) return [...spoken, line];
  const tidy = new Set([...light, ...bare, ...shown]);
  // A set's loop also visits what is added on the way, so one phrase can lead to another.
  for (const reading of tidy) {
    if (tidy.size >= MOST_READINGS) break;
    for (const next of [...meaningsOf(reader, reading), ...withoutPrepositions(reader, reading)]) tidy.add(next);
  }
  const isSafe = (reading: string) => {
    if (reading === line || spoken.includes(reading)) return true;
    const named = commandOfLine(reader, id, reading);
    return reading !== "" && !named?.teacher && !(takesText(named) && reading.includes(" "));
  };
  return [...new Set([line, ...spoken, ...tidy])].filter(isSafe);
}
