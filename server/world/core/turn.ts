import type { EventKind } from "../../../shared/protocol.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { reasonOf } from "../../../shared/text.ts";
import type { Deed, Dialog, Hooks, Message, Module, TaskKind, Turn, WorldReader } from "./module.ts";
import { BaseReader, Moment, type Ground } from "./reader.ts";
import { Changes } from "./records/changes.ts";
import {
  ACCOUNTS,
  CHANCE,
  META,
  PLAYERS,
  USED_IDS,
  type Account,
  type Meta,
  type Player,
} from "./records/core-records.ts";
import type { Table } from "./records/table.ts";

/** An error, with the name of the module to blame for it. */
export class ModuleError extends Error {
  readonly module: string;

  constructor(module: string, cause: unknown) {
    super(reasonOf(cause), { cause });
    this.module = module;
  }
}

/** A refusal stays what it is, and so does an error that has its module already. */
export function blamed(module: string, error: unknown): unknown {
  return error instanceof Refusal || error instanceof ModuleError ? error : new ModuleError(module, error);
}

export function thingsHaveChanged(): Refusal {
  return new Refusal(
    "not_allowed",
    "Things have changed since you were asked, so nothing was done. Look, and type it again.",
  );
}

/** Gathers a turn's records and messages, and leaves the world untouched. `Turn` explains each member. */
export class OpenTurn extends BaseReader implements Turn {
  readonly nowMs: number;
  readonly changes = new Changes();
  readonly messages: Message[] = [];
  readonly lines: string[] = [];
  readonly committed: (() => void)[] = [];
  actor: number | undefined;
  dialog: Dialog | undefined;
  isVerbatim = false;
  signing: "in" | "out" | undefined;
  answering: string | undefined;
  #spent: Set<string> | undefined;
  /** While a module's part is being attempted: what each write replaced in `changes`. */
  #undo: { table: Table; id: number; before: unknown }[] | undefined;

  constructor(ground: Ground, nowMs: number, actor?: number) {
    super(ground);
    this.nowMs = nowMs;
    this.actor = actor;
  }

  get me(): number {
    if (this.actor === undefined) throw new Error("This turn has no actor.");
    return this.actor;
  }

  override find<T>(table: Table<T>, id: number): T | undefined {
    const changed = this.changes.get(table, id);
    return changed === undefined ? this.ground.records.find(table, id) : (changed ?? undefined);
  }

  /** Whatever would stop the commit, or the world from loading, is stopped here instead, while it can still be refused. */
  put<T>(table: Table<T>, id: number, record: T): void {
    let checked: T;
    try {
      if (table.kind === "") throw new Error("its module does not list it under records");
      if (table.scope === "world" ? id !== 0 : !Number.isSafeInteger(id) || id < 1) throw new Error("bad id");
      if (table.scope === "player" && table !== (ACCOUNTS as Table)) this.account(id);
      checked = table.check(record);
      for (const player of table.options.players?.(checked) ?? []) if (player !== null) this.account(player);
      for (const index of table.indexes) index.keysOf(checked);
    } catch (error) {
      throw new Error(`The record ${table.kind}:${id} would not load again (${reasonOf(error)}).`, { cause: error });
    }
    this.#write(table, id, checked);
  }

  delete(table: Table, id: number): void {
    if (this.find(table, id) === undefined) return;
    this.#write(table, id, null);
    if (table.scope === "list" && id >= this.lastId(table)) USED_IDS.update(this, { [table.kind]: id });
  }

  append<T>(table: Table<T>, record: T): number {
    let id = this.lastId(table) + 1;
    while (this.changes.get(table, id) !== undefined) id++;
    this.put(table, id, record);
    return id;
  }

  updatePlayer(id: number, change: Partial<Player>): void {
    this.put(PLAYERS, id, { ...this.player(id), ...change });
  }

  updateAccount(id: number, change: Partial<Account>): void {
    this.put(ACCOUNTS, id, { ...this.account(id), ...change });
  }

  updateMeta(change: Partial<Meta>): void {
    META.update(this, change);
  }

  deletePlayer(id: number): void {
    for (const table of new Set([...this.blueprint.tables.values(), ...this.ground.records.tables])) {
      if (table.scope === "player") this.delete(table, id);
      const { options } = table;
      if (!options.players) continue;
      for (const key of this.all(table).keys()) {
        const record = this.find(table, key);
        if (record !== undefined && options.players(record).includes(id)) this.delete(table, key);
      }
    }
  }

  reply(...lines: readonly string[]): void {
    this.lines.push(...lines);
  }

  tell(id: number, kind: EventKind, lines: readonly string[]): void {
    if (id !== this.actor) return this.send({ to: id, kind, lines });
    this.reply(...lines);
    // Bots wait for a morning event, also after their own sleep has ended the day.
    if (kind === "morning") this.send({ to: id, kind, lines: [] });
  }

  broadcast(kind: EventKind, lines: readonly string[]): void {
    this.reply(...lines);
    this.send({ to: "town", kind, lines });
  }

  send(message: Message): void {
    this.messages.push(message);
  }

  confirm(warning: readonly string[], about: unknown = warning): boolean {
    const subject = JSON.stringify(about);
    if (this.answering === undefined) {
      this.reply(...warning);
      this.dialog = { kind: "confirm", about: subject };
      return false;
    }
    if (this.answering !== subject) throw thingsHaveChanged();
    this.answering = undefined;
    return true;
  }

  moment(): WorldReader {
    return new Moment(this.ground, this.changes);
  }

  deed(deed: Deed): void {
    for (const { module, listen } of this.blueprint.noticing(deed.name)) {
      this.attempt(module, () => listen(this, deed), deed.player);
    }
  }

  random(below: number): number {
    const draws = CHANCE.of(this).draws + 1;
    CHANCE.update(this, { draws });
    return this.dice(`draw ${draws}`)(below);
  }

  spend(allowance: string): boolean {
    const { me, nowMs, presence } = this;
    if (!this.settings.limitTalk || this.#spent?.has(allowance)) return true;
    if (!presence.allows(allowance, me, nowMs)) return false;
    (this.#spent ??= new Set()).add(allowance);
    this.onCommit(() => presence.spend(allowance, me, nowMs));
    return true;
  }

  startTask<About>({ name }: TaskKind<About>, about: About, lane?: number | string): void {
    this.onCommit(() => this.ground.tasks.push({ kind: name, about, lane }));
  }

  onCommit(call: () => void): void {
    this.committed.push(call);
  }

  attempt<T>(module: Module, part: () => T, player?: number): T | undefined {
    const outer = this.#undo;
    const undo = (this.#undo = outer ?? []);
    const [writes, lines, messages, calls] = [
      undo.length,
      this.lines.length,
      this.messages.length,
      this.committed.length,
    ];
    try {
      return part();
    } catch (error) {
      for (const { table, id, before } of undo.splice(writes).toReversed()) {
        if (before === undefined) this.changes.forget(table, id);
        else this.changes.set(table, id, before);
      }
      [this.lines.length, this.messages.length, this.committed.length] = [lines, messages, calls];
      if (error instanceof Refusal && player !== undefined) this.tell(player, "notice", error.lines);
      else this.reportFault(module.name, error);
      return undefined;
    } finally {
      this.#undo = outer;
    }
  }

  callHooks(hook: keyof Hooks, call: (hooks: Hooks) => void): void {
    for (const module of this.blueprint.hooking(hook)) this.attempt(module, () => call(module.on ?? {}));
  }

  #write(table: Table, id: number, record: unknown): void {
    this.#undo?.push({ table, id, before: this.changes.get(table, id) });
    this.changes.set(table, id, record);
  }
}
