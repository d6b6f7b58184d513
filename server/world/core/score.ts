/** How a game is ranked. A run is one go at one game. */

export type Figures = Readonly<Record<string, number>>;

export interface Run<F extends Figures = Figures> {
  readonly game: string;
  /** From 1, for each player and game. */
  readonly run: number;
  readonly round: number | null;
  /** "playing", or how it ended, such as "won". */
  readonly outcome: string;
  /** Such as "late". A run that is marked "practice" is never ranked. */
  readonly marks: readonly string[];
  readonly figures: F;
}

export interface Score<Reader, F extends Figures = Figures> {
  /** The heading of its list, such as "Gardens". */
  readonly title: string;
  /** A line for `help top`. */
  readonly help?: string;
  /** The figures that rank a run, the weightiest first. */
  readonly order: Readonly<Record<string, "most" | "fewest">>;
  /** A player's run in progress. Undefined if they have not begun, or it has been scored. */
  live(reader: Reader, id: number): { readonly figures: F; readonly marks?: readonly string[] } | undefined;
  /** A run on a list, as in `{ score: "12 days", detail: "$104.20" }`. */
  line(figures: F): { readonly score: string; readonly detail?: string };
  /** Its columns in `scores.csv`. Without this, each figure in `order` is one. */
  readonly columns?: { readonly names: readonly string[]; cells(figures: F): readonly number[] };
  /** Other words for it after `top`. */
  readonly words?: readonly string[];
  /** Whether a run belongs on the lists. Without this, every run does. */
  ranks?(run: Run<F>): boolean;
  /** Runs that had help, which have an all-time list of their own. */
  readonly apart?: { readonly title: string; holds(run: Run<F>): boolean };
  /** A round is decided by this game, so its list comes first. */
  readonly leads?: true;
  /** After a round, a racer's record stays as it is. Otherwise it goes back to its defaults. */
  readonly playsOn?: true;
  /** Whether a round must wait for this racer to sleep. Without this, it must if this game is raced alone. */
  holdsNight?(reader: Reader, id: number): boolean;
}
