/** What a game offers to the debrief, the grades and the board's chart. */
import type { BestFound, SearchRequest } from "../../../../shared/par/request.ts";
import type { WorldReader } from "../../core/module.ts";
import type { Figures } from "../../core/score.ts";
import { Slot } from "../../core/slot.ts";
import type { Terms } from "../scores/terms.ts";

export type { BestFound, SearchRequest };

/** One of a racer's days, as it closed. */
export interface PlayedDay {
  /** The round's day. */
  readonly day: number;
  /** The run's own count of days, which is lower for somebody who joined late. */
  readonly runDay: number;
  readonly balanceCents: number;
  /** The game played itself. Undefined if its history does not say. */
  readonly automatic?: boolean | undefined;
}

export interface Finish {
  readonly days: number;
  readonly balanceCents: number;
  readonly won?: boolean | undefined;
}

export interface Debrief<Day extends PlayedDay = PlayedDay> {
  /** The line above the table of days. */
  readonly heading: string;
  /** The figure to note for a racer each night, when this game is raced alone. A win ends the noting. */
  tally?(reader: WorldReader, id: number): { readonly amount: number; readonly won?: boolean | undefined };
  /** For a tally that is not cents. The board charts only money. */
  show?(amount: number): string;
  /** For a game that keeps its own days, and has no tally. `runs` has a run's number for each player. */
  history?(reader: WorldReader, runs: ReadonlyMap<number, number>): ReadonlyMap<number, readonly Day[]>;
  /** The columns after the date, in place of the usual ones. */
  readonly table?: {
    headings(name: string, hasPar: boolean): readonly string[];
    cells(own: Day | undefined, best: BestFound["plan"][number] | undefined): readonly string[];
  };
  /** Lines under the table. */
  remarks?(played: readonly Day[]): readonly string[];
  /** For a score whose figures are not called `days` and `balanceCents`. */
  finish?(figures: Figures): Finish;
  /** The best play under these terms, a search for it, or a sentence on why there is none. */
  par?(terms: Terms): BestFound | SearchRequest | string;
  /** A finish as a share of par's, where that is not just the one balance over the other. */
  share?(finish: Finish, par: Finish, terms: Terms): number | undefined;
  /** For finding the day that cost most. */
  readonly review?: {
    /** The search for the best finish from the morning of `day`. `before` is undefined on a run's first. */
    searchFrom(terms: Terms, day: number, before: Day | undefined): SearchRequest;
    /** The runs that are still going after the latest night, so that their searches can start early. */
    lastNight(reader: WorldReader, round: number): Iterable<readonly [id: number, day: Day]>;
  };
}

export const DEBRIEFS = new Slot<Debrief>();
