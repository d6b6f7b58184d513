import type { Game, Run } from "./records.ts";
import { compareRuns, runsOf } from "./runs.ts";
import type { Town } from "./town.ts";

export interface Entry {
  readonly id: number;
  readonly run: Run;
}

export interface ListName {
  readonly game: Game;
  /** Null for all time. */
  readonly round: number | null;
  /** The all-time list of farms that traded or were ever shut. */
  readonly assisted: boolean;
}

/** Past this many changes, sorting afresh is quicker than moving each entry. */
const FEW = 100;

export function listKey({ game, round, assisted }: ListName): string {
  return `${game} ${round} ${assisted}`;
}

export function isAssisted(run: Run): boolean {
  return run.marks.includes("traded") || run.marks.includes("shut");
}

function belongs(run: Run, { round, assisted }: ListName): boolean {
  if (run.marks.includes("practice")) return false;
  if (run.game === "lawns" && run.outcome !== "won") return false;
  if (run.game === "garden" && run.flowers === 0) return false;
  return round === null ? assisted === isAssisted(run) : run.round === round;
}

function compareEntries(a: Entry, b: Entry): number {
  return compareRuns(a.run, b.run) || a.id - b.id;
}

/** One list: each player's best run on it, best first. */
export class Ranking {
  readonly #town: Town;
  readonly #name: ListName;
  readonly #byId = new Map<number, Entry>();
  #entries: Entry[] = [];

  constructor(town: Town, name: ListName, ids: Iterable<number>) {
    this.#town = town;
    this.#name = name;
    this.rescore(new Set(ids));
  }

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  entryOf(id: number): Entry | undefined {
    return this.#byId.get(id);
  }

  indexOf(entry: Entry): number {
    return this.#countWhile((each) => compareEntries(each, entry) < 0);
  }

  /** Equal scores share the rank of the first of them. */
  rankOf(run: Run): number {
    return this.#countWhile((each) => compareRuns(each.run, run) < 0) + 1;
  }

  rescore(ids: ReadonlySet<number>): void {
    const oneByOne = ids.size <= FEW;
    for (const id of ids) {
      const old = this.#byId.get(id);
      const run = this.#bestRun(id);
      const entry = run && { id, run };
      if (entry) this.#byId.set(id, entry);
      else this.#byId.delete(id);
      if (oneByOne && old) this.#entries.splice(this.indexOf(old), 1);
      if (oneByOne && entry) this.#entries.splice(this.indexOf(entry), 0, entry);
    }
    if (oneByOne) return;
    const moved = [...ids].flatMap((id) => this.#byId.get(id) ?? []);
    // Those who have not moved are still in order, which the sort makes use of.
    this.#entries = [...this.#entries.filter(({ id }) => !ids.has(id)), ...moved].toSorted(compareEntries);
  }

  #bestRun(id: number): Run | undefined {
    let best: Run | undefined;
    for (const run of this.#town.find("player", id) ? runsOf(this.#town, id, this.#name.game) : []) {
      if (belongs(run, this.#name) && (!best || compareRuns(run, best) < 0)) best = run;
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
