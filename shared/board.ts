/**
 * What the projector page is sent, over a WebSocket at its own address.
 * While the board is locked, the page sends the join code or the teacher key as a plain text frame.
 */
import type { Weekday } from "./calendar.ts";
import type { ClockState, RoundState } from "./protocol.ts";

export interface Standing {
  /** Equal scores share a rank. */
  rank: number;
  name: string;
  /** Such as "12 days". */
  score: string;
  /** Such as "$104.20". */
  detail: string;
  /** Such as "traded", "late" or "bankrupt". */
  marks: readonly string[];
}

export interface StandingsList {
  game: string;
  title: string;
  /** The best 200 at most. */
  rows: Standing[];
  total: number;
}

/** The closing balance of each day. */
export interface Curve {
  days: number[];
  balancesCents: number[];
}

/** A round that is over. */
export interface Finale {
  round: number;
  /** The game that decided it. */
  game: string;
  /** Par, or why there is none. */
  parLine: string;
  /** Par's days, from day 1 and up to day 100. Empty while there is no par. */
  days: {
    move: string;
    parCents: number;
    /** The class's middle balance. */
    medianCents: number | null;
    /** How many students lost more on this day than on any other. */
    costliestFor: number;
  }[];
  /** Those of the best 200, without their names. */
  curves: Curve[];
}

export interface Runner {
  rank: number;
  name: string;
  points: number;
  /** From 0 at the start to 1 at the finish, which is where the winner ends. */
  along: number;
  /** What ended this season for it. */
  mishap?: "bankrupt" | "stopped" | undefined;
}

/** One moment of a tournament. */
export interface Race {
  job: string;
  /** `playing` is while the programs are run, and `resting` is between two seasons. */
  stage: "playing" | "ready" | "running" | "resting" | "podium";
  /** Such as "Season 2 of 6, day 14". */
  heading: string;
  remark: string;
  /** From 0 to 1, of the playing and then of the race. */
  progress: number;
  fullPoints: number;
  entrants: number;
  /** The best 200 at most, best first. */
  runners: Runner[];
}

export interface Board {
  world: string;
  joinCode: string | null;
  /** A board stays up when the code changes, but one that was not given the teacher key is not told the new code. */
  signUps: "open" | "closed" | "with a new code";
  online: number;
  day: number;
  weekday: Weekday;
  clock: ClockState;
  round: RoundState | null;
  /** Whose standings these are: "Round 2", "Round 2, final" or "All time". */
  heading: string;
  lists: StandingsList[];
  /** The leading farms, best first. */
  chart: (Curve & { name: string })[];
  /** Present when the standings are those of a round that is over. */
  finale?: Finale & { isDebrief: boolean };
  /** Present while a tournament has the board. */
  race?: Race;
  /** How many of the town's works stand in the skyline. */
  works?: { finished: number };
  /** Newest last, as are the announcements. */
  news: string[];
  announcements: string[];
}

export type BoardMessage =
  /** `lanHost` is for a page opened as localhost, an address that is no use to the class. */
  | { type: "board"; board: Board; lanHost: string | null }
  | { type: "locked"; lines: readonly string[] }
  | { type: "event"; kind: "goodbye"; lines: readonly string[] };
