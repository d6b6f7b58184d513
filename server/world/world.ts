import { nameKey } from "../../shared/names.ts";
import { Changes, type Visitor } from "./changes.ts";
import { Indexes } from "./indexes.ts";
import { Presence } from "./presence.ts";
import { RankingCache } from "./ranking-cache.ts";
import { KINDS, type Kind, type Meta, type Records } from "./records.ts";
import { Town, type Settings } from "./town.ts";

/** One town, in memory. Its records change only through `commit`. */
export class World extends Town {
  readonly settings: Settings;
  readonly paceAtStart: Meta["pace"];
  readonly presence = new Presence();
  readonly indexes = new Indexes();
  readonly rankings = new RankingCache(this);
  /** Rows in all the `night` records together. */
  farmDayRows = 0;
  readonly #tables: { [K in Kind]: Map<number, Records[K]> } = {
    world: new Map(),
    clock: new Map(),
    market: new Map(),
    news: new Map(),
    account: new Map(),
    player: new Map(),
    scores: new Map(),
    mail: new Map(),
    offer: new Map(),
    log: new Map(),
    night: new Map(),
  };
  readonly #lastIds = new Map<Kind, number>();
  #unsaved = new Changes();

  /** `stored` must hold each kind in order of id, since history is read oldest first. */
  constructor(settings: Settings, stored = new Changes()) {
    super();
    this.settings = settings;
    this.commit(stored);
    this.#unsaved = new Changes();
    this.paceAtStart = this.meta.pace;
  }

  find<K extends Kind>(kind: K, id = 0): Records[K] | undefined {
    return this.#tables[kind].get(id);
  }

  all<K extends Kind>(kind: K): ReadonlyMap<number, Records[K]> {
    return this.#tables[kind];
  }

  lastId(kind: Kind): number {
    return this.#lastIds.get(kind) ?? 0;
  }

  idOf(name: string): number | undefined {
    return this.indexes.idByName.get(nameKey(name));
  }

  /** Whether the timer should be ticking. */
  get isRunning(): boolean {
    return this.tickMs > 0 && !this.meta.paused && this.presence.size > 0;
  }

  commit(changes: Changes): void {
    const { dawns } = changes.get("clock", 0) ?? this.clock;
    if (dawns !== this.clock.dawns) {
      this.indexes.dawn();
      this.presence.dawn();
      this.rankings.dawn();
    }
    changes.forEach((kind, id, record) => {
      this.#reindex(kind, id, changes, dawns);
      if (record) this.#tables[kind].set(id, record);
      else this.#tables[kind].delete(id);
      if (id > this.lastId(kind)) this.#lastIds.set(kind, id);
      this.#unsaved.set(kind, id, record);
    });
  }

  seat(id: number, nowMs: number): void {
    this.presence.arrive(id, nowMs);
    this.indexes.standing[this.player(id).place].add(id);
  }

  unseat(id: number): void {
    this.presence.leave(id);
    for (const here of Object.values(this.indexes.standing)) here.delete(id);
  }

  /** What has changed since the last call. */
  takeUnsaved(): Changes {
    const unsaved = this.#unsaved;
    this.#unsaved = new Changes();
    return unsaved;
  }

  forEach(visit: Visitor): void {
    const visitKind = <K extends Kind>(kind: K) => this.all(kind).forEach((record, id) => visit(kind, id, record));
    KINDS.forEach(visitKind);
  }

  #reindex(kind: Kind, id: number, changes: Changes, dawns: number): void {
    if (kind === "player") {
      this.indexes.playerChanged(id, this.find(kind, id), changes.get(kind, id) ?? undefined, dawns);
    } else if (kind === "account") {
      this.indexes.accountChanged(id, this.find(kind, id), changes.get(kind, id) ?? undefined);
    } else if (kind === "night") {
      this.farmDayRows += (changes.get(kind, id)?.rows.length ?? 0) - (this.find(kind, id)?.rows.length ?? 0);
    }
    if (kind === "player" || kind === "scores") this.rankings.changed(id);
  }
}
