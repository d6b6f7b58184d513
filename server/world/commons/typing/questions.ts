/** Questions are answered and never acted on: `how do I sell eggs` sells none. */
import { wordsOf } from "../../../../shared/text.ts";
import { openModules, soleGame } from "../../core/closed.ts";
import { commandIn, commandOfLine } from "../../core/line/vocabulary.ts";
import type { WorldReader } from "../../core/module.ts";
import { glossaryWord } from "../help/glossary.ts";
import { patternsOf } from "./patterns.ts";
import { HINTS_ON_GAMES } from "./phrases.ts";
import { meaningsOf, readingsOf } from "./readings.ts";
import { tidied, withoutLeadIn } from "./tidy.ts";

const QUESTION =
  /^(how|what|where|why|when|which|who|is|are|am|does|did|do (i|you|we|\w+s)|should|shall|will|has|have i|explain|define|(tell|teach) me|show me how|help|(do not|don'?t) (know|understand|get))\b/i;
const HOW_TO =
  /^(?:(?:how|where|when|why) (?:do|can|can't|cant|could|should|would) (?:i|you|we)|(?:.* )?how to|(?:should|shall) (?:i|we)|(?:is there a way|is possible|do i (?:need|have)) to|help(?: me)?(?: to)?) (.+)/i;

/** Small words that are also commands, and seldom what a sentence is about. */
const NO_SUBJECT = /^(.{1,2}|help|how|who|what|where|back|down|home|set|tell|say|ask|name|look|top|time|again)$/;

/** The line in plain words, if it is a question. */
export function questionIn(reader: WorldReader, typed: string): string | undefined {
  const line = tidied(reader, withoutLeadIn(typed)).light.at(-1) ?? "";
  return QUESTION.test(line) ? line : undefined;
}

/** A module's true answer to any of these readings. With `specific`, one that goes by more than the first word. */
export function hintFor(reader: WorldReader, readings: readonly string[], specific = false): string | undefined {
  const find = (kind: "longHints" | "wordHints") =>
    openModules(reader, "hints")
      .map((module) => patternsOf(module)[kind].first(readings))
      .find(Boolean);
  const hint = find("longHints") ?? (specific ? undefined : find("wordHints"));
  const game = soleGame(reader);
  return game && HINTS_ON_GAMES.includes(hint ?? "")
    ? `This round races one game. Type: help ${game.topic ?? game.name}`
    : hint;
}

/** The `help` line for the first thing in a line that the glossary knows. */
function helpOnNoun(reader: WorldReader, words: readonly string[]): string | undefined {
  return words
    .flatMap((word) => (glossaryWord(reader, word) ? [`help ${word}`] : meaningsOf(reader, `help ${word}`)))
    .find((line) => line.startsWith("help "));
}

/** The `help` line for whatever a line seems to be about. */
export function helpAbout(reader: WorldReader, id: number, line: string): string | undefined {
  const words = wordsOf(tidied(reader, line).bare.at(-1) ?? "").filter((word) => !NO_SUBJECT.test(word));
  const stems = words.flatMap((word) => [word, word.replace(/(ing|ed|s)$/, ""), word.replace(/(ing|ed)$/, "e")]);
  // Or "need" would be taken for `ne`.
  const command = stems
    .filter((stem) => stem.length > 2 || stem === "go")
    .map((word) => commandIn(reader, id, [word]))
    .find(Boolean);
  return helpOnNoun(reader, words) ?? (command && `help ${command.name}`);
}

/** For `how do I ...`: a hint, or the `help` line for the command that does it. */
export function howTo(reader: WorldReader, id: number, question: string): { hint?: string; help?: string } {
  const deed = HOW_TO.exec(question)?.[1];
  if (deed === undefined) return {};
  const readings = readingsOf(reader, id, deed);
  const command = readings.map((each) => commandOfLine(reader, id, each)).findLast(Boolean);
  const noun = helpOnNoun(reader, wordsOf(deed));
  const hint = hintFor(reader, readings, Boolean(command ?? noun));
  if (hint) return { hint };
  if (!command) return {};
  if (command.name === "help") return { help: readings.findLast((each) => /^help\b/i.test(each)) ?? "help" };
  // `buy` and `sell` serve every game, so help on what is bought is of more use.
  return { help: (/^(buy|sell)$/.test(command.name) && noun) || `help ${command.name}` };
}
