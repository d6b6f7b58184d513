/** Work that is too slow for a turn. It leaves as a task, is done in another thread, and comes back as an input. */
import type { Turn, WorldReader } from "../module.ts";

export interface Task {
  /** The name of its `TaskKind`. */
  readonly kind: string;
  /** Plain data that says what it is for, such as a round's number. */
  readonly about: unknown;
  /** Whoever is waiting for it. Players take turns, and a task that nobody is waiting for comes last. */
  readonly player?: number | undefined;
}

/** A function that takes plain data and returns plain data. */
export interface Work {
  /** Its built file, from the package's root, and its name there. */
  readonly file: string;
  readonly name: string;
  /** The same request always has the same small result, so that is kept for every world on the server. */
  readonly isCached?: true;
}

/**
 * A module lists these under `tasks`. Tasks are not stored: one that must survive a restart has a record, from which
 * the module's `open` hook starts it again.
 */
export interface TaskKind<About = unknown, Request = unknown, Result = unknown> {
  readonly name: string;
  readonly work: Work;
  /** Called when the task's turn comes. The requests are worked one by one. Undefined drops a task that is not needed now. */
  prepare(reader: WorldReader, about: About): readonly Request[] | undefined;
  /** A turn with no actor, in a world that has moved on since `prepare`. */
  finish?(turn: Turn, about: About, results: readonly Result[]): void;
  /** The work threw, or its thread died. That is logged, and it is not tried again unless this starts it again. */
  fail?(turn: Turn, about: About): void;
}

export function taskKindNamed({ blueprint }: WorldReader, name: string): TaskKind {
  const kind = blueprint
    .having("tasks")
    .flatMap(({ tasks = [] }) => tasks)
    .find((each) => each.name === name);
  if (!kind) throw new Error(`No module lists the task "${name}".`);
  return kind;
}
