/** Work that is too slow for a turn. It leaves as a task, is done in another thread, and comes back as an input. */

export interface Task {
  /** The name of its `TaskKind`. */
  readonly kind: string;
  /** Plain data that says what it is for, such as a round's number. */
  readonly about: unknown;
  /** Whoever is waiting for it: a player's id, or a name. Lanes take turns, and a task with none comes last. */
  readonly lane?: number | string | undefined;
}

/** A function that takes plain data and returns plain data. */
export interface Work {
  /** Its built file, from the package's root, and its name there. */
  readonly file: string;
  readonly name: string;
  /** The same request always has the same small result, so that is kept for every world on the server. */
  readonly isCached?: true;
  /** It comes for a whole class at once, unasked, so it goes at a pace that leaves the machine to those who are playing. */
  readonly isRoutine?: true;
}
