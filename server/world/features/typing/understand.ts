/**
 * One command, however it was put. It runs as typed first, so a line that the commands accept is never reworded.
 * A refusal changes nothing, which makes it safe to try other readings after one.
 */
import type { RefusalCode } from "../../../../shared/refusal.ts";
import { wordsOf } from "../../../../shared/text.ts";
import { NO_IDEA } from "../../core/line/run-line.ts";
import { commandIn, takesText } from "../../core/line/vocabulary.ts";
import type { WorldReader } from "../../core/module.ts";
import type { Outcome } from "../../core/run-turn.ts";
import { helpAbout, hintFor, howTo, questionIn } from "./questions.ts";
import { readingsOf } from "./readings.ts";
import { mayHoldSecret, startsWithSecret } from "./secrets.ts";
import { mayBeQuotedCommand, talkIn, unquoted } from "./signs.ts";

/** A player at the keys. `run` plays a line exactly as it stands, as a turn of its own. */
export interface Seat {
  readonly world: WorldReader;
  readonly id: number;
  run(line: string): Outcome;
}

const MISREAD = new Set<RefusalCode | undefined>(["unknown_command", "bad_usage", "bad_amount", "not_found"]);

/** Whether it was refused for its words, and not by the rules. */
export const isMisread = ({ code }: Outcome) => MISREAD.has(code);

/** The first reading that is understood, or else the refusal of the last one that named a command. */
function tryReadings(seat: Seat, typed: string, readings: readonly string[]): Outcome | undefined {
  let outcome: Outcome | undefined;
  for (const reading of readings) {
    if (reading === typed || !commandIn(seat.world, seat.id, wordsOf(reading))) continue;
    outcome = seat.run(reading);
    if (!isMisread(outcome)) break;
  }
  return outcome;
}

function answer(seat: Seat, question: string, readings: readonly string[], refused: Outcome): Outcome {
  const { world, id } = seat;
  const hinted = hintFor(world, readings, true);
  const { hint, help } = hinted ? { hint: hinted, help: undefined } : howTo(world, id, question);
  if (hint) return { ...refused, lines: [hint] };
  const line = help ?? helpAbout(world, id, question);
  const helped = line === undefined ? undefined : seat.run(line);
  if (helped && !helped.code) return helped;
  if (/^help\b/i.test(question)) return refused;
  return { ...refused, lines: ["The town has no answer to that. For a next step, type: errands, or: help"] };
}

/** `refused` is what came of the line as typed. Whatever is still refused keeps that code, which programs match on. */
export function reread(seat: Seat, typed: string, refused: Outcome): Outcome {
  const { world, id } = seat;
  const isUnknown = refused.code === "unknown_command";
  if (mayHoldSecret(typed)) {
    const advice = "Secrets are asked for, so type just: password, or just: teacher";
    return startsWithSecret(typed) && !isUnknown ? refused : { ...refused, lines: [advice] };
  }
  const readings = readingsOf(world, id, typed);
  const question = questionIn(world, typed);
  const harmless = readings.filter((each) => !question || !commandIn(world, id, wordsOf(each))?.move);
  const tried = tryReadings(seat, typed, harmless);
  if (tried && !isMisread(tried)) return tried;
  if (question) return answer(seat, question, readings, refused);
  const isCommand = tried !== undefined || !isUnknown;
  const hint = hintFor(world, readings, isCommand);
  if (hint) return { ...refused, lines: [hint] };
  if (isCommand) {
    const isNoBetter = !tried || (tried.code === "not_found" && refused.code === "not_found");
    return isNoBetter ? refused : { ...tried, code: isUnknown ? tried.code : refused.code };
  }
  // The first word was no command, and no slip for one either.
  const help = refused.lines.includes(NO_IDEA) ? helpAbout(world, id, typed) : undefined;
  const helped = help === undefined ? undefined : seat.run(help);
  if (!helped || helped.code) return refused;
  return wordsOf(typed).length === 1
    ? helped
    : { ...refused, lines: ["That is no command, but this may help.", ...helped.lines] };
}

/** A line that starts with a quote or a colon. */
export function playSigned(seat: Seat, typed: string): Outcome {
  const { world, id } = seat;
  const isPrivate = startsWithSecret(typed);
  if (!isPrivate && !mayBeQuotedCommand(world, id, typed)) return seat.run(talkIn(typed));
  const outcome = seat.run(typed);
  // A tell that went astray must not be said aloud.
  if (!isMisread(outcome) || isPrivate || takesText(commandIn(world, id, wordsOf(typed)))) return outcome;
  const inner = unquoted(typed);
  const moves =
    inner === undefined ? [] : readingsOf(world, id, inner).filter((each) => wordsOf(each)[0] === wordsOf(inner)[0]);
  const tried = tryReadings(seat, typed, moves);
  return tried && !isMisread(tried) ? tried : seat.run(talkIn(typed));
}
