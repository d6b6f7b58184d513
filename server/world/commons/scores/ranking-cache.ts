import { LRUCache } from "lru-cache";
import { slice } from "../../core/line/arguments.ts";
import type { Memory, WorldReader } from "../../core/module.ts";
import { PLAYERS } from "../../core/records/core-records.ts";
import type { Table } from "../../core/records/table.ts";
import { BOTS } from "./bots.ts";
import { DROPPED, gamesOf, HISTORY } from "./history.ts";
import { listKey, Ranking, type ListName } from "./ranking.ts";
import { latestRound, listNames } from "./standings.ts";

/** Scoring this many players at once is a stall that others would notice. */
const LARGE_WORLD = 2000;
const SLICE = 250;

/** The tables that a player's runs are read from. */
export function scoredTables(reader: WorldReader): Table[] {
  return [HISTORY, DROPPED, BOTS, ...gamesOf(reader).flatMap(({ records }) => records?.player ?? [])];
}

/** Sorted lists, kept between uses so that `top` scores only the players who have moved since. */
class RankingCache {
  readonly #world: WorldReader;
  readonly #lists: LRUCache<string, Ranking>;
  readonly #stale = new Set<number>();
  readonly #changedToday: Set<number>;
  #dawns: number;

  constructor(world: WorldReader) {
    this.#world = world;
    // Room for the all-time lists and those of two rounds.
    this.#lists = new LRUCache({ max: 4 * gamesOf(world).length + 1 });
    this.#dawns = world.clock.dawns;
    this.#changedToday = new Set(world.all(PLAYERS).keys());
  }

  changed(id: number): void {
    this.#noticeDawn();
    this.#changedToday.add(id);
    this.#stale.add(id);
  }

  list(name: ListName): Ranking {
    this.#noticeDawn();
    for (const each of this.#lists.values()) each.rescore(this.#stale);
    this.#stale.clear();
    const list = this.#lists.get(listKey(name)) ?? new Ranking(this.#world, name, this.#world.all(PLAYERS).keys());
    this.#lists.set(listKey(name), list);
    return list;
  }

  /** Scores a slice of the players, if that many are waiting for it. */
  prepare(names: readonly ListName[]): boolean {
    this.#noticeDawn();
    const missing = names.filter((name) => !this.#lists.has(listKey(name)));
    for (const name of missing) this.#lists.set(listKey(name), new Ranking(this.#world, name, []));
    if (missing.length > 0) for (const id of this.#world.all(PLAYERS).keys()) this.#stale.add(id);
    if (this.#stale.size < SLICE) return false;
    const ids = new Set(slice(this.#stale, 0, SLICE));
    for (const each of this.#lists.values()) each.rescore(ids);
    for (const id of ids) this.#stale.delete(id);
    return true;
  }

  /**
   * A farm is marked "shut" on the first night that it misses, which changes no record. So whoever changed during a
   * day is scored again after its night.
   */
  #noticeDawn(): void {
    const { dawns } = this.#world.clock;
    if (dawns === this.#dawns) return;
    this.#dawns = dawns;
    for (const id of this.#changedToday) this.#stale.add(id);
    this.#changedToday.clear();
  }
}

const RANKINGS: Memory<RankingCache> = (world, records) => {
  const cache = new RankingCache(world);
  for (const table of [PLAYERS, ...scoredTables(world)]) records.watch(table, (id) => cache.changed(id));
  return cache;
};

/** A list as the world stood before this turn. */
export function rankingOf(reader: WorldReader, name: ListName): Ranking {
  return reader.recall(RANKINGS).list(name);
}

/** A chore: in a large world, keeps the lists that `top` and the board show nearly up to date. */
export function prepareRankings(reader: WorldReader): boolean {
  if (reader.all(PLAYERS).size < LARGE_WORLD) return false;
  return reader.recall(RANKINGS).prepare(listNames(reader, latestRound(reader)));
}
