/** Deadlines as people type them. A wrong guess would cost marks, so what could mean two things is refused. */
import { DateTime } from "luxon";
import { WEEKDAYS } from "../../../../shared/calendar.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { quoted } from "../../../../shared/text.ts";
import { inZone } from "./times.ts";

const MONTHS = "january february march april may june july august september october november december".split(" ");
const HOURS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const FILLER = /\b(?:due|on|by|at|for|to|until|the|this|end of (?:the )?day|end of|of|o'?clock)\b|,/g;
const EXAMPLES = "friday 5pm, 15 Jan 17:00 or 2027-01-15";

/** A date with no year that is further back than this is next year's. */
const RECENT_DAYS = 90;
const END_OF_DAY = { hour: 23, minute: 59, second: 59, millisecond: 999 };
type Time = typeof END_OF_DAY;

const TIMES = [
  /\b(?<hour>\d\d?)(?:[:.](?<minute>\d\d)(?::(?<second>\d\d))?)? ?(?<half>[ap])\.?m\b\.?/,
  /\b(?<hour>\d\d?)[:h](?<minute>\d\d)(?::(?<second>\d\d))?\b/,
  /\b(?<hour>\d\d?)h\b/,
  /(?<=\bat )(?<hour>\d\d?)(?:\.(?<minute>\d\d))?(?= |$)/,
  /(?<=\S )(?<hour>\d\d?)\.(?<minute>\d\d)$/,
];

const refusal = (sentence: string) => new Refusal("bad_usage", sentence);
const said = (date: DateTime, format: string) => date.setLocale("en-US").toFormat(format);

/** From 1, or 0 for a word that starts none of the names. */
const numberIn = (names: readonly string[], word = "") =>
  word.length < 3 ? 0 : names.findIndex((name) => name.toLowerCase().startsWith(word === "weds" ? "wed" : word)) + 1;

function takeTime(text: string): { time: Time | undefined; rest: string } {
  const word = /\b(?:12 ?)?(noon|midday|midnight)\b/.exec(text);
  if (word) {
    const time = word[1] === "midnight" ? END_OF_DAY : { hour: 12, minute: 0, second: 0, millisecond: 0 };
    return { time, rest: text.replace(word[0], " ") };
  }
  const pattern = TIMES.find((each) => each.test(text));
  const found = pattern?.exec(text);
  if (!pattern || !found?.groups) return { time: undefined, rest: text };
  const { hour: typed = "", minute = "0", second = "0", half } = found.groups;
  if (Number(typed) > (half ? 12 : 23) || Number(minute) > 59 || Number(second) > 59) {
    throw refusal(`There is no such time as ${found[0]}. Write it as 5pm or 17:00.`);
  }
  if (!half && /^(?:[1-7](?:[:.].*)?|[89]|1[01]|11[:.]59)$/.test(found[0])) {
    throw refusal(`${found[0]} could be morning or evening. Write ${found[0]}am or ${found[0]}pm.`);
  }
  const hour = half ? (Number(typed) % 12) + (half === "p" ? 12 : 0) : Number(typed);
  // The end of a day is shown as 23:59, so that must read back as the same instant.
  const isEnd = hour === 23 && minute === "59";
  const time = isEnd ? END_OF_DAY : { hour, minute: Number(minute), second: Number(second), millisecond: 0 };
  return { time, rest: text.replace(pattern, " ") };
}

function calendarDay(today: DateTime, day: number, month: number, typedYear: string | undefined): DateTime {
  const from = today.minus({ days: RECENT_DAYS });
  const isNextYear = month < from.month || (month === from.month && day < from.day);
  const year = typedYear ? Number(typedYear.padStart(4, "20")) : from.year + Number(isNextYear);
  const date = DateTime.utc(year, month, day);
  if (date.isValid && Math.abs(year - today.year) <= 20) return date;
  throw refusal(date.isValid ? `${year} is too far off. Check the year.` : "The calendar has no such day.");
}

function writtenDay(text: string, today: DateTime): DateTime | undefined {
  const [, year, month, day] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text) ?? [];
  if (year) return calendarDay(today, Number(day), Number(month), year);
  const figures = /^(\d\d?)[-/.](\d\d?)(?:[-/.](\d{4}|\d\d)?)?$/.exec(text);
  if (figures) {
    const [first, second] = [Number(figures[1]), Number(figures[2])];
    const date = calendarDay(today, Math.max(first, second), Math.min(first, second), figures[3]);
    if (first === second || date.day > 12) return date;
    const ways = [date.set({ day: first, month: second }), date.set({ day: second, month: first })];
    const [one, other] = ways.map((each) => said(each, "d MMMM"));
    throw refusal(`${text} is ambiguous: it could be ${one} or ${other}. Write the month as a word.`);
  }
  const named = (
    /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?[ -]?(?<month>[a-z]+)\.?(?:[ -](?<year>\d{4}))?$/.exec(text) ??
    /^(?<month>[a-z]+)\.? ?(?<day>\d\d?)(?:st|nd|rd|th)?(?: (?<year>\d{4}))?$/.exec(text)
  )?.groups;
  const number = numberIn(MONTHS, named?.month);
  return named && number > 0 ? calendarDay(today, Number(named.day), number, named.year) : undefined;
}

/** Days are reckoned in UTC, where no clock changes. `isOver` is whether the typed time has passed today. */
function dayIn(text: string, today: DateTime, isOver: boolean): DateTime | undefined {
  if (text === "today" || text === "tonight") return today;
  if (text === "tomorrow") return today.plus({ days: 1 });
  const [, amount, unit] = /^in (a|\d{1,3}) (day|week)s?$/.exec(text) ?? [];
  if (amount) return today.plus({ days: (amount === "a" ? 1 : Number(amount)) * (unit === "week" ? 7 : 1) });
  const [, next, word, rest = ""] = /^(next )?([a-z]+)\.?(?: (.*))?$/.exec(text) ?? [];
  const weekday = numberIn(WEEKDAYS, word);
  if (weekday === 0) return writtenDay(text, today);
  if (rest) {
    const date = writtenDay(rest, today);
    if (!date || date.weekday === weekday) return date;
    throw refusal(`${said(date, "d MMMM yyyy")} is a ${said(date, "cccc")}. Check the date, or the day.`);
  }
  const coming = today.plus({ days: (weekday - today.weekday + 7) % 7 || (isOver || next ? 7 : 0) });
  if (!next || weekday <= today.weekday) return coming;
  const [one, other] = [coming, coming.plus({ days: 7 })].map((each) => said(each, "d MMMM"));
  throw refusal(`Next ${said(coming, "cccc")} is ambiguous: it could be ${one} or ${other}. Write the date.`);
}

/** The instant that `typed` names in `zone`. A date alone is the end of that day. */
export function readDate(typed: string, zone: string, nowMs: number): number {
  const text = typed
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/["“”‘’]|(?<=\d)t(?=\d)|\.\s*$(?<!m\.)/g, " ")
    .replaceAll(/\p{Pd}/gu, "-")
    .replaceAll(/[a-z]+/g, (word) => (HOURS.includes(word) ? `${HOURS.indexOf(word) + 1}` : word))
    .replaceAll(/\s+/g, " ")
    .trim();
  const { time, rest } = takeTime(text);
  const now = inZone(nowMs, zone);
  // Where the clocks go back, an hour comes twice, and the student gets the later one.
  function instantOn({ year, month, day }: DateTime): number {
    const local = DateTime.fromObject({ year, month, day, ...(time ?? END_OF_DAY) }, { zone });
    return Math.max(...local.getPossibleOffsets().map((each) => each.toMillis()));
  }
  const today = DateTime.utc(now.year, now.month, now.day);
  const words = rest.replaceAll(FILLER, " ").replaceAll(/ +/g, " ").trim();
  const day = words === "" && time ? today : dayIn(words, today, instantOn(today) < nowMs);
  if (!day) throw refusal(`${quoted(typed)} is not a date that the town can read. Write it as ${EXAMPLES}.`);
  return instantOn(day);
}
