/** The status line's facts. A quiet tick sends nothing, so a client counts the ticks since the last state. */
import { dollars, shortDollars } from "../money.ts";
import type { ClockState, State } from "../protocol.ts";

export interface TimedState {
  readonly state: State;
  /** When `state.tick` began, on the client's monotonic clock. */
  readonly tickBeganAt: number;
}

export interface Status {
  /** `Town day 3, Wednesday`, or `Day 3 of 14, Wednesday` in a round. */
  readonly day: string;
  /** `night in 0:12`, `paused` or `no timer`. */
  readonly clock: string;
  /** How much of the day has gone, from 0 to 1. */
  readonly dayGone: number;
  readonly asleep: boolean;
  /** Null for a game that the round has closed, and for `farm` with no running farm. */
  readonly purses: Readonly<Record<"garden" | "farm" | "lawns", string | null>>;
  readonly crop: { readonly growth: number; readonly harvestGrowth: number; readonly fertilized: boolean } | null;
}

/** The whole ticks that pass on this clock in `elapsedMs`. */
export function ticksIn({ running, tickMs }: ClockState, elapsedMs: number): number {
  return running && tickMs > 0 ? Math.floor(elapsedMs / tickMs) : 0;
}

/** If the tick is the one that we counted up to, its start time is kept, so the countdown does not jump on a reply. */
export function timeState(state: State, now: number, last?: TimedState): TimedState {
  if (!last?.state.clock.running || last.state.clock.tickMs !== state.clock.tickMs) {
    return { state, tickBeganAt: now };
  }
  const ticks = ticksIn(last.state.clock, now - last.tickBeganAt);
  const agrees = last.state.tick + ticks === state.tick;
  return { state, tickBeganAt: agrees ? last.tickBeganAt + ticks * state.clock.tickMs : now };
}

/** It says whose day it is, because a farm's own `Day 4` often stands beside it. */
export function dayText({ day, weekday, round }: Pick<State, "day" | "weekday" | "round">): string {
  return `${round ? `Day ${day} of ${round.days}` : `Town day ${day}`}, ${weekday}`;
}

export function clockText({ paused, tickMs }: ClockState, ticksLeft: number): string {
  if (paused) return "paused";
  if (tickMs === 0) return "no timer";
  const seconds = Math.ceil((ticksLeft * tickMs) / 1000);
  return `night in ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A round that races one game closes the others. */
export function isOpen({ round }: State, game: string): boolean {
  return (round?.game ?? game) === game;
}

export function statusOf(latest: TimedState, now: number): Status {
  const { clock, asleep, garden, farm, lawns } = latest.state;
  const ifOpen = <T>(game: string, shown: T) => (isOpen(latest.state, game) ? shown : null);
  const crop = ifOpen("garden", garden.crop);
  // Only the server can say that a new day has begun.
  const ticks = Math.min(ticksIn(clock, now - latest.tickBeganAt), clock.ticksLeft);
  return {
    day: dayText(latest.state),
    clock: clockText(clock, clock.ticksLeft - ticks),
    dayGone: 1 - (clock.ticksLeft - ticks) / clock.dayTicks,
    asleep,
    purses: {
      garden: ifOpen("garden", `$${garden.zuckerdollars}`),
      farm: ifOpen("farm", farm && dollars(farm.balanceCents)),
      lawns: ifOpen("lawns", shortDollars(lawns.cashCents)),
    },
    crop: crop && {
      growth: Math.min(crop.harvestGrowth, crop.growth + ticks * crop.growthPerTick),
      harvestGrowth: crop.harvestGrowth,
      fertilized: crop.fertilized,
    },
  };
}
