import type { Input } from "./inputs/actions.ts";
import type { Task } from "./inputs/tasks.ts";
import type { Memory, Settings } from "./module.ts";
import { Presence } from "./presence.ts";
import { BaseReader, type Fault } from "./reader.ts";
import { Changes, type Visitor } from "./records/changes.ts";
import { ACCOUNTS, CLOCK, PLAYERS } from "./records/core-records.ts";
import { HeldRecords } from "./records/held-records.ts";

function hold(stored: { forEach(visit: Visitor): void }, presence: Presence, faults: Fault[]): HeldRecords {
  const records = new HeldRecords((error) => faults.push({ module: undefined, error }));
  stored.forEach((table, id, record) => records.set(table, id, record));
  records.watch(PLAYERS, (id, before, after) => {
    if (before && before.room !== after?.room) presence.leave(id, before.room, after?.room);
  });
  return records;
}

/** One town, in memory. Its records change only through `commit`. */
export class World extends BaseReader {
  readonly #memories = new Map<Memory<unknown>, unknown>();
  #unsaved = new Changes();
  /** Called while the world still shows a day that is about to end. */
  onDayEnding: (() => void) | undefined;
  /** For whoever wants to record the inputs, and play them again. */
  onInput: ((input: Input) => void) | undefined;

  /** `stored` must hold each table in order of id, since history is read oldest first. */
  constructor(settings: Settings, stored = new Changes()) {
    const [faults, presence] = [[] as Fault[], new Presence()];
    const records = hold(stored, presence, faults);
    super({ settings, records, presence, faults, tasks: [], epochMs: 0, recall: (memory) => this.recall(memory) });
  }

  get accountCount(): number {
    return this.all(ACCOUNTS).size;
  }

  override recall<T>(memory: Memory<T>): T {
    let recalled = this.#memories.get(memory) as T | undefined;
    if (recalled === undefined) this.#memories.set(memory, (recalled = memory(this, this.ground.records)));
    return recalled;
  }

  /** Takes the settings and records of a copy of itself that was opened under other files. Everybody stays signed in. */
  become(copy: World): void {
    const { presence, faults } = this.ground;
    // A new ground, since a snapshot that is still being read needs the old one.
    this.ground = { ...this.ground, settings: copy.settings, records: hold(copy, presence, faults) };
    for (const memory of this.#memories.keys()) if (memory.length > 0) this.#memories.delete(memory);
    this.#unsaved.absorb(copy.takeUnsaved());
    faults.push(...copy.takeFaults());
  }

  setEpoch(epochMs: number): void {
    this.ground.epochMs = Math.floor(epochMs);
  }

  /** The turn has checked each record, so nothing here can fail. */
  commit(changes: Changes): void {
    const { records } = this.ground;
    const clock = changes.get(CLOCK, 0);
    if (clock) {
      if (clock.dawns !== this.clock.dawns || clock.day !== this.clock.day) this.onDayEnding?.();
      if (clock.tick !== this.clock.tick) this.#forgetDue(clock.tick);
      // The clock goes first, so that whoever watches a table knows which day its changes belong to.
      records.set(CLOCK, 0, clock);
    }
    changes.forEach((table, id, record) => {
      if (table !== CLOCK) records.set(table, id, record);
    });
    this.#unsaved.absorb(changes);
  }

  /** What has changed since the last call. */
  takeUnsaved(): Changes {
    const unsaved = this.#unsaved;
    this.#unsaved = new Changes();
    return unsaved;
  }

  /** The errors that modules have made since the last call. */
  takeFaults(): Fault[] {
    return this.ground.faults.splice(0);
  }

  /** The tasks that turns have started since the last call. */
  takeTasks(): Task[] {
    return this.ground.tasks.splice(0);
  }

  forEach(visit: Visitor): void {
    this.ground.records.forEach(visit);
  }

  /** So that a quiet tick need not look at a record whose hook left its `dueAt` as it was. */
  #forgetDue(tick: number): void {
    const { records } = this.ground;
    for (const { due } of this.blueprint.tables.values()) {
      if (due) for (const at of records.keys(due)) if (Number(at) <= tick) records.dropKey(due, at);
    }
  }
}
