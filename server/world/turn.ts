import type { EventKind, Place } from "../../shared/protocol.ts";
import type { CloseCode } from "../../shared/wire.ts";
import { Changes } from "./changes.ts";
import type { Account, Kind, Meta, Player, Records } from "./records.ts";
import { Town, type Settings } from "./town.ts";
import type { World } from "./world.ts";

export interface Message {
  /** A player's id, everybody in a place, or everybody. A crowd never includes the actor. */
  readonly to: number | Place | "town";
  readonly kind: EventKind;
  readonly lines: readonly string[];
  /** Marks talk, which those who ignore the speaker do not hear. */
  readonly speaker?: number;
  /** Signs the player out, and closes their connection. */
  readonly close?: CloseCode;
}

/** A question for the gateway to ask, since the world can neither wait nor hash a secret. */
export type Dialog = { kind: "confirm" } | { kind: "teacherKey" | "changePassword" | "issuePassword"; player: number };

/** One command or tick in progress. It gathers new records and messages, and leaves the world untouched. */
export class Turn extends Town {
  readonly world: World;
  /** A monotonic time, for telling who is idle. */
  readonly nowMs: number;
  readonly changes = new Changes();
  readonly messages: Message[] = [];
  /** The reply to the actor. */
  readonly lines: string[] = [];
  /** Undefined for a tick, and until somebody has signed in. */
  actor: number | undefined;
  dialog: Dialog | undefined;
  /** The actor signs in or out with this turn. */
  door: "in" | "out" | undefined;
  /** The allowance that this turn uses a line of. */
  spent: "talk" | "bustle" | "dealing" | undefined;

  constructor(world: World, nowMs: number, actor?: number) {
    super();
    this.world = world;
    this.nowMs = nowMs;
    this.actor = actor;
  }

  get settings(): Settings {
    return this.world.settings;
  }

  get paceAtStart(): Meta["pace"] {
    return this.world.paceAtStart;
  }

  /** The actor's id. */
  get me(): number {
    if (this.actor === undefined) throw new Error("This turn has no actor.");
    return this.actor;
  }

  /** The actor's games. */
  get mine(): Player {
    return this.player(this.me);
  }

  find<K extends Kind>(kind: K, id = 0): Records[K] | undefined {
    const changed = this.changes.get(kind, id);
    return changed === undefined ? this.world.find(kind, id) : (changed ?? undefined);
  }

  put<K extends Kind>(kind: K, id: number, record: Records[K]): void {
    this.changes.set(kind, id, record);
  }

  delete(kind: Kind, id = 0): void {
    if (this.find(kind, id)) this.changes.set(kind, id, null);
  }

  /** Stores a record under the next id, and returns that. */
  append<K extends Kind>(kind: K, record: Records[K]): number {
    let id = this.world.lastId(kind) + 1;
    while (this.changes.get(kind, id)) id++;
    this.put(kind, id, record);
    return id;
  }

  updatePlayer(id: number, change: Partial<Player>): void {
    this.put("player", id, { ...this.player(id), ...change });
  }

  updateAccount(id: number, change: Partial<Account>): void {
    this.put("account", id, { ...this.account(id), ...change });
  }

  updateMeta(change: Partial<Meta>): void {
    this.put("world", 0, { ...this.meta, ...change });
  }

  /** Uses a line of one of the actor's allowances, and says whether there was one left. */
  spend(allowance: NonNullable<Turn["spent"]>): boolean {
    const allowed = !this.settings.limitTalk || this.world.presence[allowance].allows(this.me, this.nowMs);
    if (allowed) this.spent = allowance;
    return allowed;
  }

  reply(...lines: readonly string[]): void {
    this.lines.push(...lines);
  }

  /** What the actor's own line causes goes into their reply. A morning still follows as an event, for bots. */
  tell(id: number, kind: EventKind, lines: readonly string[]): void {
    if (id !== this.actor) {
      this.messages.push({ to: id, kind, lines });
      return;
    }
    this.reply(...lines);
    if (kind === "morning") this.messages.push({ to: id, kind, lines: [] });
  }

  /** Tells everybody, the actor too. */
  broadcast(kind: EventKind, lines: readonly string[]): void {
    this.reply(...lines);
    this.messages.push({ to: "town", kind, lines });
  }
}

/** Something that happens to the world. It throws a `Refusal` to change nothing. */
export type Action = (turn: Turn) => void;
