import { weekdayOf, type Weekday } from "../../../shared/calendar.ts";
import { nameKey, caselessName } from "../../../shared/names.ts";
import type { Rules } from "../../../shared/rules.ts";
import { diceFor, type Dice } from "./chance.ts";
import type { Task } from "./inputs/tasks.ts";
import type { Blueprint, Memory, Settings, WorldReader } from "./module.ts";
import type { Presence } from "./presence.ts";
import type { Changes } from "./records/changes.ts";
import {
  ACCOUNTS,
  ADDED_TOWN,
  BY_NAME,
  CHANCE,
  CLOCK,
  FIRST_DAWN,
  META,
  newAccount,
  PLAYERS,
  RACING,
  USED_IDS,
} from "./records/core-records.ts";
import type { Account, Clock, Meta, Player } from "./records/core-records.ts";
import type { HeldRecords } from "./records/held-records.ts";
import type { Index, IndexKey, Table } from "./records/table.ts";
import { CENTRE } from "./town.ts";

const DEFAULT_TICK_MS = 1000;
export const MOST_TICK_MS = 3_600_000;

/** The teacher's desk acts under this id. It is a teacher with no records, so it is on no list and never in town. */
export const DESK = 0;
const DESK_PLAYER: Player = { room: CENTRE, sleptOn: null, round: null };
const DESK_ACCOUNT: Account = { ...newAccount("The teacher's desk", "", false), pictures: false };

function deskAccount({ teacherKey }: Meta): Account {
  return { ...DESK_ACCOUNT, teacherGeneration: teacherKey?.generation ?? null };
}

export interface Fault {
  /** Undefined for the core's own. */
  readonly module: string | undefined;
  readonly error: unknown;
}

/** What a world shares with its turns and snapshots. */
export interface Ground {
  readonly settings: Settings;
  readonly records: HeldRecords;
  readonly presence: Presence;
  /** Errors that the engine has yet to log. */
  readonly faults: Fault[];
  /** Slow work that the engine has yet to start. */
  readonly tasks: Task[];
  epochMs: number;
  recall<T>(memory: Memory<T>): T;
}

/** Reads a world as it stands. A turn and a snapshot each put other records on top. */
export class BaseReader implements WorldReader {
  ground: Ground;

  constructor(ground: Ground) {
    this.ground = ground;
  }

  find<T>(table: Table<T>, id: number): T | undefined {
    return this.ground.records.find(table, id);
  }

  all<T>(table: Table<T>): ReadonlyMap<number, T> {
    return this.ground.records.all(table);
  }

  get settings(): Settings {
    return this.ground.settings;
  }

  get blueprint(): Blueprint {
    const { blueprint } = this.ground.settings;
    const added = this.find(ADDED_TOWN, 0);
    return added ? blueprint.adding(added.files) : blueprint;
  }

  get presence(): Presence {
    return this.ground.presence;
  }

  get meta(): Meta {
    return META.of(this);
  }

  get clock(): Clock {
    return this.find(CLOCK, 0) ?? FIRST_DAWN;
  }

  get weekday(): Weekday {
    return weekdayOf(this.clock.day);
  }

  get epochMs(): number {
    return this.ground.epochMs;
  }

  get rules(): Rules {
    return this.meta.round?.rules ?? this.settings.rules;
  }

  get tickMs(): number {
    const { pace } = this.meta;
    const flagMs = this.settings.tickMs;
    return (flagMs === pace?.flagMs ? undefined : flagMs) ?? pace?.tickMs ?? DEFAULT_TICK_MS;
  }

  /** At least 1, also when a restart has made the days shorter than today already is. */
  get ticksLeft(): number {
    return Math.max(1, this.settings.dayTicks - this.clock.dayTick);
  }

  get isRunning(): boolean {
    return this.tickMs > 0 && !this.meta.paused && this.presence.size > 0;
  }

  get racers(): ReadonlySet<number> {
    return this.indexed(RACING, true);
  }

  account(id: number): Account {
    return this.find(ACCOUNTS, id) ?? (id === DESK ? deskAccount(this.meta) : noSuchPlayer(id));
  }

  player(id: number): Player {
    return this.find(PLAYERS, id) ?? (id === DESK ? DESK_PLAYER : noSuchPlayer(id));
  }

  name(id: number): string {
    return this.account(id).name;
  }

  idOf(name: string): number | undefined {
    const ids = [...this.indexed(BY_NAME, nameKey(name))];
    if (ids.length < 2) return ids[0];
    // An old town may hold both İpek and Ipek, and each must still be able to sign in.
    const exact = caselessName(name);
    return ids.find((id) => caselessName(this.all(ACCOUNTS).get(id)?.name ?? "") === exact) ?? ids[0];
  }

  isTeacher(id: number): boolean {
    return this.account(id).teacherGeneration === this.meta.teacherKey?.generation;
  }

  isAsleep(id: number): boolean {
    return this.player(id).sleptOn === this.clock.dawns;
  }

  lastId(table: Table): number {
    return Math.max(this.ground.records.lastId(table), USED_IDS.of(this)[table.kind] ?? 0);
  }

  unloadedModules(): Set<string> {
    const unloaded = [...this.ground.records.tables].filter(({ kind }) => !this.blueprint.tables.has(kind));
    return new Set(unloaded.flatMap(({ kind }) => /^\w+(?=\.)/.exec(kind) ?? []));
  }

  indexed(index: Index, key: IndexKey): ReadonlySet<number> {
    return this.ground.records.ids(index, key);
  }

  indexKeys(index: Index): Iterable<IndexKey> {
    return this.ground.records.keys(index);
  }

  dice(label: string): Dice {
    return diceFor(CHANCE.of(this).seed, label);
  }

  recall<T>(memory: Memory<T>): T {
    return this.ground.recall(memory);
  }

  snapshot(tables: readonly Table[]): WorldReader {
    return new Snapshot(this.ground, [META, CLOCK, ACCOUNTS, PLAYERS, ...tables]);
  }

  reportFault(module: string | undefined, error: unknown): void {
    this.ground.faults.push({ module, error });
  }
}

/** Records are never changed in place, so a shallow copy of a table is enough. */
class Snapshot extends BaseReader {
  readonly #copies: ReadonlyMap<Table, ReadonlyMap<number, unknown>>;

  constructor(ground: Ground, tables: readonly Table[]) {
    super(ground);
    this.#copies = new Map(tables.map((table) => [table, new Map(ground.records.all(table))]));
  }

  override find<T>(table: Table<T>, id: number): T | undefined {
    return this.all(table).get(id);
  }

  override all<T>(table: Table<T>): ReadonlyMap<number, T> {
    return (this.#copies.get(table) as ReadonlyMap<number, T> | undefined) ?? super.all(table);
  }
}

/** Much quicker to make than a `Snapshot`, since it copies arrays. Lists and `all` are not held still. */
export class Moment extends BaseReader {
  readonly #copies: (unknown[] | undefined)[];

  constructor(ground: Ground, changes: Changes) {
    super(ground);
    const copies = (this.#copies = ground.records.copyById());
    changes.forEach(({ scope, number }, id, record) => {
      if (scope !== "list") (copies[number] ??= [])[id] = record ?? undefined;
    });
  }

  override find<T>(table: Table<T>, id: number): T | undefined {
    return table.scope === "list" ? super.find(table, id) : (this.#copies[table.number]?.[id] as T | undefined);
  }
}

function noSuchPlayer(id: number): never {
  throw new Error(`There is no player with the id ${id}.`);
}
