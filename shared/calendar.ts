import { Refusal } from "./refusal.ts";
import { quoted } from "./text.ts";

export const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"] as const;

export type Weekday = (typeof WEEKDAYS)[number];

/** Day 1 is a Monday. */
export function weekdayOf(day: number): Weekday {
  const weekday = day >= 1 ? WEEKDAYS[(day - 1) % WEEKDAYS.length] : undefined;
  if (weekday) return weekday;
  throw new Refusal("bad_amount", `There is no day ${quoted(String(day))}. Days are whole numbers, from 1.`);
}

/** The weekday that a program means, whatever its case and spacing. */
export function weekdayNamed(name: string): Weekday {
  const weekday =
    WEEKDAYS.find((each) => each === name) ??
    WEEKDAYS.find((each) => each.toLowerCase() === String(name).trim().toLowerCase());
  if (weekday) return weekday;
  throw new Refusal("not_found", `${quoted(String(name))} is not a weekday. Give a whole name, from Monday to Sunday.`);
}
