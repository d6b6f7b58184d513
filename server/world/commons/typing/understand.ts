/**
 * One command, however it was put. It runs as typed first, so a line that the commands accept is never reworded.
 * A refusal changes nothing, which makes it safe to try other readings after one.
 */
import { Refusal, type RefusalCode } from "../../../../shared/refusal.ts";
import { wordsOf } from "../../../../shared/text.ts";
import { NO_IDEA } from "../../core/line/run-line.ts";
import { commandIn, commandOfLine, lookUp, takesText, vocabularyOf } from "../../core/line/vocabulary.ts";
import type { Seat } from "../../core/inputs/seat.ts";
import type { Outcome } from "../../core/run-turn.ts";
import { glossaryWord } from "../help/glossary.ts";
import { helpAbout, hintFor, howTo, questionIn } from "./questions.ts";
import { isDrastic, readingsOf } from "./readings.ts";
import { isAimed, meaningHere, REWORDINGS } from "./rewordings.ts";
import { mayHoldSecret, startsWithSecret } from "./secrets.ts";
import { LEAVES_AN_EDITOR, mayBeQuotedCommand, talkIn, insideQuotes } from "./signs.ts";
import { tidied, withoutLeadIn } from "./tidy.ts";

const MISREAD = new Set<RefusalCode | undefined>(["unknown_command", "bad_usage", "bad_amount", "not_found"]);

/** Whether it was refused for its words, and not by the rules. */
export const isMisread = ({ code }: Outcome) => MISREAD.has(code);

/** An old account may share a townsperson's name. "The" picks the townsperson, even one who is not there. */
function missedTownsperson({ world }: Seat, line: string, { code }: Outcome): boolean {
  const words = wordsOf(line);
  return code === "not_found" && words.some((word, at) => words[at - 1] === "the" && world.idOf(word) !== undefined);
}

/** The first reading that is understood, or else the refusal of the last one that named a command. */
function tryReadings(seat: Seat, typed: string, readings: readonly string[]): Outcome | undefined {
  let outcome: Outcome | undefined;
  for (const reading of readings) {
    if (reading === typed || !commandOfLine(seat.world, seat.id, reading)) continue;
    if (isDrastic(seat.world, seat.id, reading)) continue;
    outcome = seat.run(reading);
    if (!isMisread(outcome) || missedTownsperson(seat, reading, outcome)) break;
  }
  return outcome;
}

/** What to type, if a line was another way of putting a command that is never run on a guess. */
function drasticAdvice({ world, id }: Seat, typed: string, readings: readonly string[]): string | undefined {
  const firstClause = (line: string) =>
    takesText(commandOfLine(world, id, line)) ? line : line.replace(/,? (?:and|then) .*/i, "");
  const meant = readings.map(firstClause).find((reading) => {
    const words = wordsOf(reading);
    const { command, nameWords } = lookUp(vocabularyOf(world, id), words);
    const isWhole =
      takesText(command) || ((!!command?.usage || words.length === nameWords) && !/[.,!?]$/.test(reading));
    return isWhole && isDrastic(world, id, reading);
  });
  return meant === undefined || meant === typed.trim() ? undefined : `Nothing was done. To do that, type: ${meant}`;
}

function answer(seat: Seat, question: string, readings: readonly string[], refused: Outcome): Outcome {
  const { world, id } = seat;
  const hinted = hintFor(world, readings, true);
  const { hint, help } = hinted ? { hint: hinted, help: undefined } : howTo(world, id, question);
  if (hint) return { ...refused, lines: [hint] };
  const line = help ?? helpAbout(world, id, question);
  const helped = line === undefined ? undefined : seat.run(line);
  if (helped && !helped.code) return helped;
  // A command such as `help` or `where` has made its own sense of the question.
  if (refused.code === "not_found") return refused;
  return { ...refused, lines: ["The town has no answer to that. For a next step, type: errands, or: help"] };
}

/** For a line that names no command, however it is read. */
function notUnderstood(seat: Seat, typed: string, refused: Outcome): Outcome {
  const { world, id } = seat;
  // This keeps the lead-in, since in "hello everybody" it is the only word with a hint.
  const greeting = hintFor(world, tidied(world, typed).light);
  if (greeting) return { ...refused, lines: [greeting] };
  const plain = tidied(world, withoutLeadIn(typed)).light.at(-1) ?? "";
  const { lines } = plain === "" || plain === typed || isDrastic(world, id, plain) ? refused : seat.run(plain);
  if (!lines.includes(NO_IDEA) && !glossaryWord(world, plain.toLowerCase())) return { ...refused, lines };
  const help = helpAbout(world, id, typed);
  const helped = help === undefined ? undefined : seat.run(help);
  const { length } = wordsOf(plain);
  if (!helped || helped.code)
    return { ...refused, lines: length > 2 ? [...lines, "To say it aloud, type: say TEXT"] : lines };
  return length === 1 ? helped : { ...refused, lines: ["That is no command, but this may help.", ...helped.lines] };
}

/** `go swimming` is `swim`, if the town has any answer to that. */
function pastimeIn({ world, id }: Seat, typed: string): string | undefined {
  const stem = /^go (\p{L}+)ing\W*$/u.exec(withoutLeadIn(typed).toLowerCase())?.[1];
  const verbs = stem === undefined ? [] : [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1")];
  return verbs.find(
    (verb) =>
      !isDrastic(world, id, verb) &&
      (commandIn(world, id, [verb]) ?? hintFor(world, [verb]) ?? meaningHere(world, id, verb)?.kind === "verb"),
  );
}

function playPastime(seat: Seat, verb: string, refused: Outcome): Outcome {
  const outcome = playUnderstood(seat, verb);
  return isMisread(outcome) ? { ...outcome, code: refused.code } : outcome;
}

/** `refused` is what came of the line as typed. Whatever is still refused keeps that code, which programs match on. */
export function reread(seat: Seat, typed: string, refused: Outcome): Outcome {
  const { world, id } = seat;
  // "I" is a command, and more often the start of a sentence.
  const isUnknown = refused.code === "unknown_command" || /^\s*i\s/i.test(typed);
  if (mayHoldSecret(typed)) {
    const advice = "Secrets are asked for, so type just: password, or just: teacher";
    return startsWithSecret(typed) && !isUnknown ? refused : { ...refused, lines: [advice] };
  }
  if (missedTownsperson(seat, typed, refused)) return refused;
  // Talk that missed its hearer must not reach a script.
  const isTalk = takesText(commandOfLine(world, id, typed));
  const meaning = isTalk ? undefined : meaningHere(world, id, typed);
  if (isAimed(meaning) && isUnknown) return seat.play(meaning.play);
  const readings = readingsOf(world, id, typed);
  const question = questionIn(world, typed);
  const harmless = readings.filter((each) => !question || !commandOfLine(world, id, each)?.move);
  const tried = tryReadings(seat, typed, harmless);
  if (tried && !isMisread(tried)) return tried;
  if (isAimed(meaning)) return seat.play(meaning.play);
  if (meaning?.kind === "hint" && isUnknown && !question) return { ...refused, lines: seat.play(meaning.play).lines };
  const pastime = pastimeIn(seat, typed);
  if (pastime) return playPastime(seat, pastime, refused);
  const [reworded] = world.blueprint.all(REWORDINGS).flatMap((reword) => reword(world, withoutLeadIn(typed), id) ?? []);
  if (reworded) return "line" in reworded ? seat.run(reworded.line) : { ...refused, lines: [reworded.hint] };
  const advice = drasticAdvice(seat, typed, readings);
  if (advice) return { ...refused, lines: [advice] };
  if (question) return answer(seat, question, readings, (isUnknown && tried) || refused);
  const hint = hintFor(world, readings, tried !== undefined || !isUnknown);
  if (hint) return { ...refused, lines: [hint] };
  if (tried) return { ...tried, code: isUnknown ? tried.code : refused.code };
  const last = isUnknown ? notUnderstood(seat, typed, refused) : refused;
  return meaning && last.lines.includes(NO_IDEA) ? { ...refused, lines: seat.play(meaning.play).lines } : last;
}

/** Plays one command as typed or, if that is not understood, as it was most likely meant. */
export function playUnderstood(seat: Seat, typed: string): Outcome {
  const outcome = seat.run(typed);
  return isMisread(outcome) ? reread(seat, typed, outcome) : outcome;
}

/** A line that starts with a quote or a colon. */
export function playSigned(seat: Seat, typed: string): Outcome {
  const { world, id } = seat;
  if (LEAVES_AN_EDITOR.test(typed)) {
    return seat.refuse(
      new Refusal("not_allowed", "No file is open, so there is none to leave. For yours, type: files"),
    );
  }
  const isPrivate = startsWithSecret(typed);
  if (!isPrivate && !mayBeQuotedCommand(world, id, typed)) return seat.run(talkIn(typed));
  const outcome = seat.run(typed);
  // A quoted `tell` to a misspelt name is still private, and must not be said aloud.
  if (!isMisread(outcome) || isPrivate || takesText(commandOfLine(world, id, typed))) return outcome;
  const inner = insideQuotes(typed);
  const moves =
    inner === undefined ? [] : readingsOf(world, id, inner).filter((each) => wordsOf(each)[0] === wordsOf(inner)[0]);
  const tried = tryReadings(seat, typed, moves);
  return tried && !isMisread(tried) ? tried : seat.run(talkIn(typed));
}
