import { counted } from "../../../../shared/text.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { Slot } from "../../core/slot.ts";
import { dateOf } from "../../core/time.ts";

/** What a game has to say about the day, and about night falling now. */
export interface DayPart {
  /** Lines for `time`, such as that its own count of days is not the town's. */
  notes?(reader: WorldReader, id: number): readonly string[];
  /** Throws a `Refusal` if the actor should do something first. `sleep anyway` does not ask. */
  checkBeforeSleep?(turn: Turn): void;
  /** Throws a `Refusal` if night would cost the actor something while they are in a side world. */
  checkBeforeLeaving?(turn: Turn): void;
  /** What a teacher should know before ending the day for everybody. */
  warnTeacher?(turn: Turn): readonly string[];
}

export const DAY_PARTS = new Slot<DayPart>();

export function timeLine(reader: WorldReader): string {
  const { tickMs, ticksLeft, meta, clock } = reader;
  const timer = `Night falls in ${counted(ticksLeft, "tick")} (${counted(Math.ceil((ticksLeft * tickMs) / 1000), "second")}).`;
  const outlook = tickMs === 0 ? "There is no timer: night falls when everybody has typed sleep." : timer;
  const round = meta.round ? `Round ${meta.round.number}. ` : "";
  return `${round}It is ${dateOf(reader)}, tick ${clock.tick}. ${meta.paused ? "The town is paused." : outlook}`;
}

export function pacing(reader: WorldReader): string {
  const exact = (reader.tickMs * reader.settings.dayTicks) / 1000;
  // A day that was asked for in seconds is a whole number of ticks, and so a few milliseconds off.
  const seconds = exact < 5 ? exact : Math.round(exact * 10) / 10;
  return seconds === 0
    ? "There is no timer: a day ends when everybody has slept."
    : `A day lasts ${counted(seconds, "second")}.`;
}

/** When something `ticks` away will happen, as in "in 4 seconds". */
export function whenDue({ tickMs, ticksLeft, settings }: WorldReader, ticks: number): string {
  if (tickMs > 0) return `in ${counted(Math.ceil((ticks * tickMs) / 1000), "second")}`;
  return `after ${counted(1 + Math.max(0, Math.ceil((ticks - ticksLeft) / settings.dayTicks)), "night")} of sleep`;
}
