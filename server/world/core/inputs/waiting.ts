import type { Memory, WorldReader } from "../module.ts";

/** How many tasks of one sort each player has waiting, so that more can be refused. Like the tasks, it is not stored. */
export class WaitingTasks {
  readonly #counts: Memory<Map<number, number>> = () => new Map();

  of(reader: WorldReader, id: number): number {
    return reader.recall(this.#counts).get(id) ?? 0;
  }

  add(reader: WorldReader, id: number, change: 1 | -1): void {
    const [counts, left] = [reader.recall(this.#counts), this.of(reader, id) + change];
    if (left > 0) counts.set(id, left);
    else counts.delete(id);
  }
}
