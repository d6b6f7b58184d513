/** What the gateway can ask of the modules. A query changes nothing. */
import type { Board } from "../../../../shared/board.ts";
import type { Desk, DeskStudent, DeskTournament, Watched } from "../../../../shared/desk.ts";
import type { Known } from "../../../../shared/roster/match.ts";
import type { Looks, Terms, WorkRow } from "../../../../shared/setwork.ts";

/** Money is a number of dollars, so that a spreadsheet can add it up. */
export type Row = readonly (string | number | null)[];

/**
 * A sheet copies what it needs at once, so its rows can be written out slowly while play goes on.
 * With a `round`, it has only that round's rows, and throws a `Refusal` if those have been lost.
 */
type Sheet = (round?: number) => Iterable<Row>;

/** Each query's arguments and its answer. A module's `queries` answer them. */
export interface Queries {
  /** Throws a `Refusal` unless this name could sign up now. */
  requireMaySignUp(name: string): void;
  scores: Sheet;
  days: Sheet;
  grades: Sheet;
  /** Everybody on the class list. `unused` is true until they first sign in. */
  enrolled(): (Known & { account: number; name: string; unused: boolean })[];
  /** Throws a `Refusal` unless this many more students fit. */
  requireRoomFor(newcomers: number): void;
  workPlan: Looks["plan"];
  /** Without `set`, it is all that is set now. */
  workRows(students: number[], set?: readonly Terms[]): WorkRow[];
  workBrief: Looks["brief"];
  workDate: Looks["date"];
  workOf: Looks["student"];
  workFiles: Looks["files"];
  tournament(): DeskTournament;
  board(world: string): Board;
  desk(world: string, watched: Watched, nowMs: number): { desk: Desk; students: DeskStudent[] };
}

export type Arguments = { [Name in keyof Queries]: Parameters<Queries[Name]> };
export type Answers = { [Name in keyof Queries]: ReturnType<Queries[Name]> };
