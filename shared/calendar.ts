export const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"] as const;

export type Weekday = (typeof WEEKDAYS)[number];

/** Day 1 is a Monday. */
export function weekdayOf(day: number): Weekday {
  return WEEKDAYS[(day - 1) % WEEKDAYS.length] ?? "Monday";
}
