/** What each course system puts in the name of a student's file or folder. */

export interface Label {
  readonly system: "canvas" | "moodle" | "blackboard" | "brightspace" | "none";
  /** The part that names the student. For Blackboard it is the assignment's name and then their username. */
  readonly who: string;
  /** The system's own number for the student. Only Canvas's is ever in a class list. */
  readonly number?: string | undefined;
  /** The attempt's date, as it was written. */
  readonly date?: string | undefined;
  readonly isLate?: boolean;
  /** What the student called the file. It is empty for a folder, and for the system's own receipt. */
  readonly ownName: string;
}

const LAYOUTS = {
  moodle: /^(?<who>.*)_(?<number>\d+)_assignsubmission_[a-z]+(?:_(?<own>.*))?$/,
  blackboard: /^(?<who>.+_.+?)_\p{L}+_(?<date>\d{4}(?:-\d\d){5})(?:_(?<own>.+)|\.txt)$/u,
  brightspace: /^(?<number>\d+)-\d+ - (?<who>.+?) - (?<date>(?:(?! - ).)*\d{4}(?:(?! - ).)*)(?: - (?<own>.+))?$/,
  canvas: /^(?<who>[^\s.-]+?)_(?<late>late_)?(?<number>\d+)_(?:\d+_(?<own>.+)|(?:text|link)\.html)$/i,
} as const;

export function labelOf(name: string): Label {
  for (const system of ["moodle", "blackboard", "brightspace", "canvas"] as const) {
    const { who, number, date, late, own = "" } = LAYOUTS[system].exec(name)?.groups ?? {};
    if (who !== undefined) return { system, who, number, date, isLate: late !== undefined, ownName: own };
  }
  return { system: "none", who: name, ownName: name };
}

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/** Reads `2026-09-29-21-15-00`, `Sep 29, 2026 915 PM` and `29 September 2026 21_15`. Any other gives NaN. */
export function timeOf(date: string): number {
  if (/^\d{4}(-\d\d){5}$/.test(date)) return Date.parse(date.replace(/-(\d\d)-(\d\d)-(\d\d)$/, "T$1:$2:$3Z"));
  const [, day = "", year, hour, minute, half] = /^(.+?),? (\d{4}),? (\d\d?)\D?(\d\d)\s?([AP])?/i.exec(date) ?? [];
  const month = MONTHS.findIndex((each) => day.toLowerCase().includes(each));
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  return month < 0 ? NaN : Date.UTC(Number(year), month, Number(/\d+/.exec(day)?.[0]), hours, Number(minute));
}
