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
  /** The best 40 at most. */
  rows: Standing[];
  total: number;
}

export interface Board {
  world: string;
  joinCode: string | null;
  online: number;
  day: number;
  weekday: Weekday;
  clock: ClockState;
  round: RoundState | null;
  /** Whose standings these are: "Round 2", "Round 2, final" or "All time". */
  heading: string;
  lists: StandingsList[];
  /** The leading farms, best first, with the closing balance of each of their days. */
  chart: { name: string; days: number[]; balancesCents: number[] }[];
  /** How many of the town's works stand in the skyline. */
  works?: { finished: number };
  /** Newest last. */
  news: string[];
}

export type BoardMessage =
  /** `lanHost` is for a page opened as localhost, an address that is no use to the class. */
  | { type: "board"; board: Board; lanHost: string | null }
  | { type: "locked"; lines: readonly string[] }
  | { type: "event"; kind: "goodbye"; lines: readonly string[] };
