import { weekdayOf, type Weekday } from "../../shared/calendar.ts";
import type { Rules } from "../../shared/rules.ts";
import { NEW_CLOCK, NEW_META, type Account, type Kind, type Meta, type Player, type Records } from "./records.ts";

const DEFAULT_TICK_MS = 1000;
export const MOST_TICK_MS = 3_600_000;

/** What the server's flags say. They hold for one run and are never stored. */
export interface Settings {
  readonly rules: Rules;
  readonly dayTicks: number;
  /** Undefined leaves the pace to the teachers. */
  readonly tickMs: number | undefined;
  readonly limitTalk: boolean;
}

/** A read-only look at the town: the `World` as it stands, or a `Turn` with its changes on top. */
export abstract class Town {
  abstract readonly settings: Settings;
  /** The teachers' pace when this run began. The flag outranks that one, and not a later one. */
  abstract readonly paceAtStart: Meta["pace"];

  abstract find<K extends Kind>(kind: K, id?: number): Records[K] | undefined;

  get meta(): Meta {
    return this.find("world") ?? NEW_META;
  }

  get clock(): Records["clock"] {
    return this.find("clock") ?? NEW_CLOCK;
  }

  get weekday(): Weekday {
    return weekdayOf(this.clock.day);
  }

  get rules(): Rules {
    return this.meta.round?.rules ?? this.settings.rules;
  }

  get tickMs(): number {
    const { pace } = this.meta;
    return (pace === this.paceAtStart ? this.settings.tickMs : undefined) ?? pace?.tickMs ?? DEFAULT_TICK_MS;
  }

  /** At least 1, also when a restart has made the days shorter than today already is. */
  get ticksLeft(): number {
    return Math.max(1, this.settings.dayTicks - this.clock.dayTick);
  }

  account(id: number): Account {
    return this.find("account", id) ?? missing("account", id);
  }

  player(id: number): Player {
    return this.find("player", id) ?? missing("player", id);
  }

  name(id: number): string {
    return this.account(id).name;
  }

  isTeacher(id: number): boolean {
    return this.account(id).teacherGeneration === this.meta.teacherKey?.generation;
  }

  isAsleep(id: number): boolean {
    return this.player(id).sleptOn === this.clock.dawns;
  }
}

function missing(kind: Kind, id: number): never {
  throw new Error(`There is no ${kind} record ${id}.`);
}
