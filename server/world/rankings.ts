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

function belongs(run: Run, { game, round, assisted }: ListName): boolean {
  if (run.game !== game || run.marks.includes("practice")) return false;
  if (run.game === "lawns" && run.outcome !== "won") return false;
  if (run.game === "garden" && run.flowers === 0) return false;
  if (round !== null) return run.round === round;
  return assisted === (run.marks.includes("traded") || run.marks.includes("shut"));
}

export function compareEntries(a: Entry, b: Entry): number {
  return compareRuns(a.run, b.run) || a.id - b.id;
}

/** Each player's best run on a list, for those who have one. */
export function bestEntries(town: Town, ids: Iterable<number>, name: ListName): Entry[] {
  const entries: Entry[] = [];
  for (const id of ids) {
    let best: Run | undefined;
    for (const run of town.find("player", id) ? runsOf(town, id) : []) {
      if (belongs(run, name) && (!best || compareRuns(run, best) < 0)) best = run;
    }
    if (best) entries.push({ id, run: best });
  }
  return entries;
}

/** The all-time lists and those of two rounds. */
const MOST_LISTS = 10;

/** Sorted lists, kept between uses so that `top` scores only the players who have moved since. */
export class Rankings {
  readonly #town: Town & { all(kind: "player"): ReadonlyMap<number, unknown> };
  readonly #lists = new Map<string, { name: ListName; entries: Entry[] }>();
  readonly #stale = new Set<number>();
  readonly #changedToday = new Set<number>();

  constructor(town: Town & { all(kind: "player"): ReadonlyMap<number, unknown> }) {
    this.#town = town;
  }

  changed(id: number): void {
    this.#changedToday.add(id);
    if (this.#lists.size > 0) this.#stale.add(id);
  }

  /**
   * A farm becomes "shut" without any change to its record. One that has never been shut
   * was opened today or worked last night, so its owner is among those who changed today.
   */
  dawn(): void {
    if (this.#lists.size > 0) for (const id of this.#changedToday) this.#stale.add(id);
    this.#changedToday.clear();
  }

  list(name: ListName): readonly Entry[] {
    this.#refresh();
    const key = `${name.game} ${name.round} ${name.assisted}`;
    const list = this.#lists.get(key) ?? {
      name,
      entries: bestEntries(this.#town, this.#town.all("player").keys(), name).toSorted(compareEntries),
    };
    // Setting it afresh moves it to the end, so the first list is always the one least lately used.
    this.#lists.delete(key);
    this.#lists.set(key, list);
    const [oldest] = this.#lists.keys();
    if (oldest !== undefined && this.#lists.size > MOST_LISTS) this.#lists.delete(oldest);
    return list.entries;
  }

  #refresh(): void {
    if (this.#stale.size === 0) return;
    for (const list of this.#lists.values()) {
      const kept = list.entries.filter((entry) => !this.#stale.has(entry.id));
      // Sorting a list that is nearly in order takes about one pass.
      list.entries = kept.concat(bestEntries(this.#town, this.#stale, list.name)).toSorted(compareEntries);
    }
    this.#stale.clear();
  }
}
