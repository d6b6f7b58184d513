/** A teacher's commands for one student's work: longer to do it, a mark and a note. */
import { Refusal } from "../../../../shared/refusal.ts";
import type { Terms } from "../../../../shared/setwork.ts";
import { badUsage, otherPlayer, textAfter, typedWord } from "../../core/line/arguments.ts";
import type { Command, Input, Turn } from "../../core/module.ts";
import { story, typed, who } from "../../core/story.ts";
import { requireStudent } from "../../commons/accounts/students.ts";
import { keepSubmissions } from "../../commons/jobs/work.ts";
import { logDeed } from "../../commons/log/log.ts";
import { notify } from "../../commons/news/mail.ts";
import { cellOf, dueFor, toHundredths } from "./marks.ts";
import { rule, zoneOf } from "./records.ts";
import { confirmedDate, requireSet } from "./setting.ts";
import { withZone } from "./times.ts";
import { markSentence } from "./words.ts";

const OFF = /^off$/i;
const MARK = /^(?<score>\d+(?:[.,]\d+)?)(?:\s*(?<percent>%)|\s*(?:\/|out of |of )\s*(?<outOf>\d+))?[,.:]?(?:\s+|$)/i;

/** Each of these commands is `VERB NAME JOB` and then something. */
function command(
  about: Pick<Command, "name" | "help"> & { usage: [string, ...string[]]; details?: string[] },
  run: (turn: Turn, id: number, terms: Terms, rest: string) => void,
): Command {
  const [usage] = about.usage;
  return {
    ...about,
    teacher: true,
    run(turn: Turn, input: Input) {
      if (input.words.length < 3) throw badUsage(usage);
      const id = requireStudent(turn, otherPlayer(turn, typedWord(input, 1), usage));
      run(turn, id, requireSet(turn, input.words[1] ?? ""), textAfter(input, 3));
    },
  };
}

function extend(turn: Turn, id: number, terms: Terms, date: string): void {
  const { job } = terms;
  const dueMs = OFF.test(date) ? undefined : confirmedDate(turn, date);
  if (dueMs === undefined && !OFF.test(date)) return;
  if (dueMs !== undefined && dueMs <= terms.dueMs) {
    throw new Refusal("not_allowed", `The class has until ${withZone(terms.dueMs, zoneOf(turn))}. Give a later date.`);
  }
  rule(turn, id, { job, dueMs });
  const until = `until ${withZone(dueFor(turn, id, terms), zoneOf(turn))} for ${job}`;
  logDeed(turn, "teachers", story`gave ${who(turn, id)} ${until}`);
  notify(turn, id, "notice", [`You have ${until}.`]);
  turn.reply(`${turn.name(id)} has ${until}.`);
}

function leaveNote(turn: Turn, id: number, { job }: Terms, note: string): void {
  rule(turn, id, { job, note });
  notify(turn, id, "notice", [story`Your teacher's note on ${job}: ${typed(note)}`]);
}

function comment(turn: Turn, id: number, terms: Terms, text: string): void {
  const [{ job }, isOff] = [terms, OFF.test(text)];
  if (isOff) rule(turn, id, { job, note: undefined });
  else leaveNote(turn, id, terms, text);
  logDeed(turn, "teachers", story`${isOff ? "took back" : "left"} a note on ${who(turn, id)}'s ${job}`);
  turn.reply(`${turn.name(id)} has ${isOff ? "no" : "your"} note on ${job}.`);
}

function readMark(text: string, { job, max }: Terms): number {
  const { score, percent, outOf = percent && 100 } = MARK.exec(text)?.groups ?? {};
  const mark = toHundredths(Number(score?.replace(",", ".")) * (outOf ? max / Number(outOf) : 1));
  if (mark <= max) return mark;
  throw new Refusal("bad_amount", `A mark for ${job} is a number from 0 to ${max}.`);
}

function mark(turn: Turn, id: number, terms: Terms, text: string): void {
  const { job, max } = terms;
  const [given, note] = OFF.test(text) ? [undefined, ""] : [readMark(text, terms), text.replace(MARK, "")];
  rule(turn, id, { job, mark: given });
  keepSubmissions(turn, id, job);
  const deed = given === undefined ? "took back the mark for" : `gave ${given} of ${max} for`;
  logDeed(turn, "teachers", story`${deed} ${who(turn, id)}'s ${job}`);
  notify(turn, id, "notice", [`Your teacher has looked at ${job}. ${markSentence(turn, id, terms)}`]);
  if (note !== "") leaveNote(turn, id, terms, note);
  const now = cellOf(turn, id, terms).mark;
  const source = given === undefined ? "from what they handed in" : "whatever else they hand in";
  turn.reply(`${turn.name(id)} has ${now === null ? "no mark" : `${now} of ${max}`} for ${job}, ${source}.`);
}

export const RULING_COMMANDS: Command[] = [
  command(
    { name: "extend", usage: ["extend NAME JOB DATE", "extend NAME JOB off"], help: "Give one student longer" },
    extend,
  ),
  command(
    {
      name: "mark",
      usage: ["mark NAME JOB N", "mark NAME JOB N TEXT", "mark NAME JOB off"],
      help: "Override a student's mark, with a note that they see",
      details: ["Lateness takes nothing from it, and a later submission does not change it."],
    },
    mark,
  ),
  command(
    {
      name: "comment",
      usage: ["comment NAME JOB TEXT", "comment NAME JOB off"],
      help: "Leave a student a private note on set work",
    },
    comment,
  ),
];
