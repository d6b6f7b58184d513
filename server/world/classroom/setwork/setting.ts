/** A teacher's commands for the whole class: what is set, for when, and in which time zone. */
import { Refusal } from "../../../../shared/refusal.ts";
import type { Terms } from "../../../../shared/setwork.ts";
import { listed, quoted } from "../../../../shared/text.ts";
import { badUsage, textAfter } from "../../core/line/arguments.ts";
import type { Command, Input, Turn } from "../../core/module.ts";
import { jobNamed, jobNames } from "../../commons/jobs/work.ts";
import { logDeed } from "../../commons/log/log.ts";
import { readDate } from "./dates.ts";
import { putTerms, SET_WORK, setJobs, termsOf, zoneOf } from "./records.ts";
import { inFull, readZone, withZone } from "./times.ts";
import { costSentence, dueSentence } from "./words.ts";

const COST = /\blate\b:?\s*-?(?<cost>\S+?)\s*(?:%|percent)?(?:\s*(?:a|per|each|\/)\s*day)?\.?(?=,?(?:\s|$))/i;

export function requireSet(turn: Turn, job: string): Terms {
  const terms = termsOf(turn, job);
  if (terms) return terms;
  const set = setJobs(turn).map((each) => each.job);
  const what = set.length > 0 ? `What is set: ${listed(set)}.` : "Nothing is.";
  throw new Refusal("not_found", `${quoted(job)} is not set. ${what} To set a job, type: assign JOB due DATE`);
}

/** Undefined while the teacher is being asked about a date that has passed. */
export function confirmedDate(turn: Turn, typed: string, unchangedMs?: number): number | undefined {
  const dueMs = readDate(typed, zoneOf(turn), turn.epochMs);
  if (dueMs >= turn.epochMs || dueMs === unchangedMs) return dueMs;
  const warning = `${withZone(dueMs, zoneOf(turn))} has passed, so whatever was handed in since then will be late.`;
  return turn.confirm([warning], dueMs) ? dueMs : undefined;
}

function readCost(typed: string): number {
  const percent = /^(off|none|free)$/i.test(typed) ? 0 : Number(/^\d+([.,]\d\d?)?$/.exec(typed)?.[0].replace(",", "."));
  if (percent <= 100) return percent;
  throw new Refusal("bad_usage", "A day late costs from 0% to 100% of full marks, as in: late 10%");
}

function listSet(turn: Turn): void {
  const lines = setJobs(turn).map((terms) => `${dueSentence(turn, terms.job, terms.dueMs)} ${costSentence(terms)}`);
  turn.reply(...(lines.length > 0 ? lines : ["Nothing is set."]), "To set a job, type: assign JOB due DATE");
}

function assign(turn: Turn, input: Input): void {
  const [job] = input.words;
  if (job === undefined) return listSet(turn);
  const [before, kept] = [termsOf(turn, job), SET_WORK.of(turn).jobs.find((each) => each.job === job)];
  const max = kept?.max ?? jobNamed(turn.blueprint, job)?.max;
  if (max === undefined) {
    const names = jobNames(turn.blueprint);
    throw new Refusal("not_found", `There is no job called ${quoted(job)}. The jobs are ${listed(names)}.`);
  }
  const rest = textAfter(input, 2);
  const [cost, date] = [COST.exec(rest)?.groups?.cost, rest.replace(COST, "").trim()];
  if (date === "" && (!before || cost === undefined)) throw badUsage(`assign ${job} due friday 5pm`);
  const latePercent = cost === undefined ? (kept?.latePercent ?? 0) : readCost(cost);
  const dueMs = date === "" ? before?.dueMs : confirmedDate(turn, date.replace(/^due\s+/i, ""), before?.dueMs);
  if (dueMs === undefined) return;
  const terms = { job, dueMs, latePercent, max };
  putTerms(turn, terms, true);
  const sentence = `${dueSentence(turn, job, dueMs)} ${costSentence(terms)}`;
  logDeed(turn, "teachers", `set ${job} for ${withZone(dueMs, zoneOf(turn))}, at ${latePercent}% a day late`);
  turn.reply(sentence);
  if (SET_WORK.of(turn).zone === null) {
    turn.reply("The class has no time zone yet. If it is not UTC, type: timezone CITY, and then set the job again.");
  }
  turn.send({ to: "town", kind: "notice", lines: [`Set work: ${sentence}`, `To read it, type: job ${job}`] });
}

function unassign(turn: Turn, { words }: Input): void {
  if (words.length !== 1) throw badUsage("unassign JOB");
  const terms = requireSet(turn, words[0] ?? "");
  putTerms(turn, terms, false);
  logDeed(turn, "teachers", `unassigned ${terms.job}`);
  turn.reply(`${terms.job} is no longer set. Its work, marks and notes are kept, and come back if you set it again.`);
}

function timezone(turn: Turn, { text }: Input): void {
  if (text !== "") {
    SET_WORK.update(turn, { zone: readZone(text) });
    logDeed(turn, "teachers", `set the time zone to ${zoneOf(turn)}`);
  }
  const zone = zoneOf(turn);
  turn.reply(`The class's time zone is ${zone}, where it is ${inFull(turn.epochMs, zone)}.`);
  const set = text === "" ? [] : setJobs(turn);
  if (set.length > 0)
    turn.reply("No deadline has moved:", ...set.map((each) => dueSentence(turn, each.job, each.dueMs)));
}

export const SETTING_COMMANDS: Command[] = [
  {
    name: "assign",
    usage: ["assign", "assign JOB due DATE", "assign JOB due DATE late PERCENT"],
    help: "Set a job for the class, change its terms, or list what is set",
    details: ["As in: assign feed due friday 5pm late 10%. Each day late then costs 10% of full marks."],
    teacher: true,
    run: assign,
  },
  {
    name: "unassign",
    usage: ["unassign JOB"],
    help: "Stop setting a job. No work is lost",
    teacher: true,
    run: unassign,
  },
  {
    name: "timezone",
    usage: ["timezone", "timezone CITY"],
    help: "See or choose the time zone that dates are in",
    teacher: true,
    run: timezone,
  },
];
