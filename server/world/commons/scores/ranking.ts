import type { WorldReader } from "../../core/module.ts";
import { PLAYERS } from "../../core/records/core-records.ts";
import type { Run } from "../../core/score.ts";
import { termsOf } from "./terms.ts";
import { compareAlone, isRanked, runsOf, type Game } from "./history.ts";

export interface Entry {
  readonly id: number;
  run: Run;
}

export interface ListName {
  readonly game: Game;
  /** Null for all time. */
  readonly round: number | null;
  /** The all-time list of the runs that the game keeps apart. */
  readonly apart: boolean;
}

/** Past this many changes, making the list afresh is quicker than moving each entry. */
const FEW = 100;

export function listKey({ game, round, apart }: ListName): string {
  return `${game.name} ${round} ${apart}`;
}

/** One list: each player's best run on it, best first. */
export class Ranking {
  readonly #reader: WorldReader;
  readonly name: ListName;
  /** Its game was raced alone. Every racer is then listed, with those who fell short of the goal last. */
  readonly isAlone: boolean;
  readonly #byId = new Map<number, Entry>();
  #entries: Entry[] = [];

  constructor(reader: WorldReader, name: ListName, ids: Iterable<number>) {
    this.#reader = reader;
    this.name = name;
    this.isAlone = name.round !== null && termsOf(reader, name.round)?.game !== undefined;
    this.rescore(new Set(ids));
  }

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  entryOf(id: number): Entry | undefined {
    return this.#byId.get(id);
  }

  indexOf(entry: Entry): number {
    return this.#countWhile((each) => this.#compare(each, entry) < 0);
  }

  /** Equal scores share the rank of the first of them. */
  rankOf(run: Run): number {
    return this.#countWhile((each) => this.#compareRuns(each.run, run) < 0) + 1;
  }

  rescore(ids: ReadonlySet<number>): void {
    const [gone, come]: [Entry[], Entry[]] = [[], []];
    for (const id of ids) {
      const [old, run] = [this.#byId.get(id), this.#bestRun(id)];
      if (old && run && this.#compareRuns(old.run, run) === 0) {
        old.run = run;
        continue;
      }
      if (old) gone.push(old);
      if (run) come.push({ id, run });
    }
    for (const { id } of gone) this.#byId.delete(id);
    for (const entry of come) this.#byId.set(entry.id, entry);
    if (gone.length + come.length > FEW) return this.#merge(new Set(gone), come);
    for (const entry of gone) this.#entries.splice(this.indexOf(entry), 1);
    for (const entry of come) this.#entries.splice(this.indexOf(entry), 0, entry);
  }

  /** The unchanged entries are still sorted, so a binary search finds each new entry's place. */
  #merge(gone: ReadonlySet<Entry>, come: readonly Entry[]): void {
    const stayed = (this.#entries = this.#entries.filter((entry) => !gone.has(entry)));
    const merged: Entry[] = [];
    let taken = 0;
    for (const entry of come.toSorted((a, b) => this.#compare(a, b))) {
      for (const each of stayed.slice(taken, (taken = this.indexOf(entry)))) merged.push(each);
      merged.push(entry);
    }
    this.#entries = merged.concat(stayed.slice(taken));
  }

  #belongs(run: Run): boolean {
    const { game, round, apart } = this.name;
    if (round === null ? apart !== (game.score.apart?.holds(run) ?? false) : run.round !== round) return false;
    return this.isAlone ? !run.marks.includes("practice") : isRanked(game, run);
  }

  #compareRuns(a: Run, b: Run): number {
    const { game } = this.name;
    return this.isAlone ? compareAlone(game, a, b) : game.compare(a, b);
  }

  #compare(a: Entry, b: Entry): number {
    return this.#compareRuns(a.run, b.run) || a.id - b.id;
  }

  #bestRun(id: number): Run | undefined {
    let best: Run | undefined;
    for (const run of this.#reader.find(PLAYERS, id) ? runsOf(this.#reader, id, this.name.game) : []) {
      if (this.#belongs(run) && (!best || this.#compareRuns(run, best) < 0)) best = run;
    }
    return best;
  }

  /** A binary search for the end of the entries at the front that pass `test`. */
  #countWhile(test: (entry: Entry) => boolean): number {
    let [low, high] = [0, this.#entries.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const entry = this.#entries[middle];
      if (entry && test(entry)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
