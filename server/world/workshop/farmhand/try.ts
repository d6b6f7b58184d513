/** `try FILE`: two weeks on a copy of the games. */
import { weekdayOf } from "../../../../shared/calendar.ts";
import type { TriedDay } from "../../../../shared/protocol.ts";
import { capitalized } from "../../../../shared/text.ts";
import type { DaysRequest, PlayedDay } from "../../../../shared/workshop/days.ts";
import type { Command, Turn, WorldReader } from "../../core/module.ts";
import { HANDWORK } from "../../commons/slots/farmhands.ts";
import { codeOf, namesNoProgram, requireProgram } from "./code.ts";
import { FARMHANDS } from "./records.ts";
import { daysRequest, PLAY_DAYS } from "./request.ts";
import { trialKind, TRIALS } from "./trials.ts";
import { faultLine, movesInWords, printedLines, safeFault, withPrinted } from "./words.ts";

const DAYS = 14;

export function triedDay(reader: WorldReader, played: PlayedDay): TriedDay {
  const { day, moves, error, printed, shown } = played;
  const standing = reader.blueprint.all(HANDWORK).flatMap((game) => game.standing(played) ?? []);
  const did = error ? "Stopped by an error." : [`${capitalized(movesInWords(reader, moves))}.`, ...standing].join(" ");
  return { day, weekday: weekdayOf(day), did, printed: printedLines(printed), ...shown };
}

export function dayLines({ day, weekday, did, printed }: TriedDay): string[] {
  return withPrinted(`Day ${day}, ${weekday.slice(0, 3)}: ${did}`, printed);
}

function nextStep(turn: Turn, id: number, file: string, played: readonly PlayedDay[]): string {
  if (played.at(-1)?.error) return `To mend it, type: edit ${file}`;
  if (FARMHANDS.of(turn, id).file === file) return "That was a copy. Your farmhand does the same for real, each dawn.";
  return `That was a copy, and nothing has changed. To put it to work, type: farmhand ${file}`;
}

export const TRY = trialKind<{ file: string }, DaysRequest, readonly PlayedDay[]>({
  name: "try",
  work: PLAY_DAYS,
  prepare(reader, { id, file }) {
    const code = codeOf(reader, id, file);
    return code && [daysRequest(reader, id, code, DAYS)];
  },
  finish(turn, { id, file }, [played]) {
    if (!played) return turn.tell(id, "result", [`${file} was deleted before it could be tried.`]);
    const days = played.map((day) => triedDay(turn, day));
    const fault = played.at(-1)?.error;
    const error = fault && safeFault(fault);
    const lines = [...days.flatMap(dayLines), ...(error ? [faultLine(error)] : []), nextStep(turn, id, file, played)];
    turn.send({ to: id, kind: "result", lines, result: { file, submitted: false, days, ...(error && { error }) } });
    if (!error) turn.deed({ name: "try", player: id, thing: file });
  },
});

export const TRY_COMMAND: Command = {
  name: "try",
  usage: ["try FILE", "try JOB", "try JOB FILE"],
  help: "Run a program on a copy of your games, or on a job's open cases",
  details: ["A file's day(town) is called for two weeks of days, and you see what it printed. Nothing changes."],
  run(turn, typed) {
    const input = namesNoProgram(turn, typed.text) ? { ...typed, text: "", words: [] } : typed;
    if (turn.blueprint.all(TRIALS).some((takes) => takes(turn, input))) return;
    const file = requireProgram(turn, input.text, "try");
    TRY.start(turn, { file });
    turn.reply(`Trying ${file} for two weeks, on a copy of your games.`);
  },
};
