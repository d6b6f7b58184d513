/** A request to play a program for some days on a copy of the games, and what comes of it. All of it is plain data. */
import type { Farm, Night } from "../games/farm.ts";
import type { Garden } from "../games/garden.ts";
import type { Lawns } from "../games/lawns.ts";
import type { ProgramFault, ShownGames } from "../protocol.ts";
import type { Rules } from "../rules.ts";

export const DAY_LIMITS = {
  /** In the sandbox's counted seconds. */
  workSeconds: 1,
  memoryBytes: 32 * 2 ** 20,
  outputBytes: 32 * 1024,
  /** Those that take effect. */
  moves: 200,
  /** `town.memory`, as JSON. */
  keptBytes: 16 * 1024,
} as const;

/** A player's files by name, and the one to start from. Its ending gives the language. */
export interface Code {
  readonly entry: string;
  readonly files: Readonly<Record<string, string>>;
}

export interface Games {
  readonly farm: Farm | null;
  readonly lawns: Lawns;
  readonly garden: Garden;
}

/** What is left of a day that has already begun. */
export interface Today {
  readonly grubsLeft?: number;
  readonly dozensLeft?: number;
  readonly hasMowed?: boolean;
}

export interface DaysRequest {
  readonly code: Code;
  /** One that is left out is new, and for the farm that means none. */
  readonly games: Partial<Games>;
  /** The figures for each day in turn. The last go on for any days after. */
  readonly rules: readonly [Rules, ...Rules[]];
  /** The most to play. A day with an error is the last. */
  readonly days: number;
  /** The first day's number, which gives its weekday. By default 1. */
  readonly day?: number;
  /** The garden's time: the first day's tick, and the ticks in a day. By default 0 and 30. */
  readonly tick?: number;
  readonly dayTicks?: number;
  readonly today?: Today;
  /** Makes `farm.prices` give today's and tomorrow's prices, and no tomorrow on this day. */
  readonly forecastUntil?: number;
  /** The night of a farm that did no business. It does not shut if it is fed and was seen to. By default it works. */
  readonly idleFarm?: "shuts" | "feeds itself";
  /** `town.memory` on the first morning, as JSON. */
  readonly memory?: string;
  /** With the day's number, this decides the program's own chance. */
  readonly seed?: number;
  /** The work allowed for all the days together, if that is less than each day's limit adds up to. */
  readonly workSeconds?: number;
}

/** A move that the rules allowed. */
export interface TownMove {
  readonly game: keyof Games;
  /** `start` for `town.start_farm()`, and otherwise the method's name. */
  readonly name: string;
  readonly count?: number;
  readonly tool?: string;
}

export interface PlayedDay {
  readonly day: number;
  /** As it was printed, so not yet safe to show. */
  readonly printed: string;
  /** With an error there are no moves, memory is as it was, and no night passes. */
  readonly error?: ProgramFault;
  readonly moves: readonly TownMove[];
  /** The program tried a move on the farm, if only of zero. */
  readonly sawToFarm?: boolean;
  readonly memory: string;
  /** Absent if there was no farm, or it was shut. After a bankrupt night `games.farm` is null. */
  readonly night?: Night;
  /** The games on the next morning, and the same as a program or a page sees them. */
  readonly games: Games;
  readonly shown: ShownGames;
  readonly workSeconds: number;
}
