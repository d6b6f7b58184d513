/**
 * What every world stores, whatever its modules. Fields named `...On` hold a `clock.dawns`, which never rewinds,
 * so "today" needs no resetting and nightfall can leave absent players alone.
 */
import { z } from "zod";
import { lookAlikeKeys, nameKey } from "../../../../shared/names.ts";
import { rulesSchema } from "../../../../shared/rules.ts";
import { count, listRecord, playerRecord, worldRecord, type RecordOf, type Table } from "./table.ts";

export const META = worldRecord(
  z.object({
    /** A teacher is one whose account holds the current generation. */
    teacherKey: z.object({ hash: z.string(), generation: count }).nullable().default(null),
    joinCode: z.string().nullable().default(null),
    /** The `--join-code` that was last applied, with null for `off`. It is not applied twice. */
    joinCodeFlag: z.string().nullable().optional(),
    locked: z.boolean().default(false),
    paused: z.boolean().default(false),
    /** A teacher's pace, and the `--tick-ms` that it replaced. Only a different flag outranks it. */
    pace: z.object({ tickMs: count, flagMs: count.optional() }).nullable().default(null),
    /** The highest id ever given. An id is never given twice, so nothing of an erased student can pass to another. */
    accountsMade: count.default(0),
    roundsStarted: count.default(0),
    round: z
      .object({ number: count, days: count, preset: z.string(), rules: rulesSchema, game: z.string().optional() })
      .nullable()
      .default(null),
  }),
);

export const CLOCK = worldRecord(z.object({ tick: count, day: count, dayTick: count, dawns: count }));

export const FIRST_DAWN: Clock = { tick: 0, day: 1, dayTick: 0, dawns: 0 };

/** All of a world's luck follows from `seed`. */
export const CHANCE = worldRecord(z.object({ seed: count.default(0), draws: count.default(0) }));

/** By kind of list, the highest number whose entry has been deleted. It is never given again. */
export const USED_IDS = worldRecord(z.record(z.string(), count));

/** By module, the students who were erased while it was not loaded. */
export const MISSED_ERASURES = worldRecord(z.record(z.string(), z.array(count)));

/** How often a teacher has had the files read again, which tells other servers to read theirs. */
export const RELOADS = worldRecord(z.object({ count: count.default(0) }));

/** Entry N + 1 holds, by kind, the `dueAt` that record N still had after its `due` hook was called for it. */
export const CALLED_DUE = listRecord(z.record(z.string(), z.int()));

/** The last good text of each teacher's own town file. */
export const ADDED_TOWN = worldRecord(
  z.object({ files: z.array(z.object({ author: count, name: z.string(), text: z.string() })).default([]) }),
);

export const ACCOUNTS = playerRecord(
  z.object({
    name: z.string(),
    formerNames: z.array(z.string()),
    passwordHash: z.string(),
    oneTimePassword: z.boolean(),
    tokenHashes: z.array(z.string()),
    /** The token of the latest sign-in, or null if that one had none. */
    latestTokenHash: z.string().nullable(),
    teacherGeneration: count.nullable(),
    muted: z.boolean(),
    banned: z.boolean(),
    ignoring: z.array(count),
    pictures: z.boolean(),
  }),
);

/** Records are never changed in place, so all new accounts can share one empty list. */
const NONE: readonly never[] = [];

export function newAccount(name: string, passwordHash: string, oneTimePassword: boolean): Account {
  return {
    name,
    formerNames: NONE,
    passwordHash,
    oneTimePassword,
    tokenHashes: NONE,
    latestTokenHash: null,
    teacherGeneration: null,
    muted: false,
    banned: false,
    ignoring: NONE,
    pictures: true,
  };
}

export const PLAYERS = playerRecord(
  z.object({
    /** The id of the place where they are. */
    room: z.string(),
    sleptOn: count.nullable(),
    /** Set while their games are part of the running round. */
    round: z.object({ number: count, late: z.boolean(), disqualified: z.literal(true).optional() }).nullable(),
  }),
);

/** A name's keys in `BY_LOOK`. In small letters most names have one, not three, which every account would pay for. */
export function looksOf(name: string): string[] {
  return [...new Set(lookAlikeKeys(name).map((key) => key.toLowerCase()))];
}

export const BY_NAME = ACCOUNTS.index(({ name }) => nameKey(name));
export const BY_FORMER_NAME = ACCOUNTS.index(({ formerNames }) => formerNames.map(nameKey));
export const BY_LOOK = ACCOUNTS.index(({ name }) => looksOf(name));
export const RACING = PLAYERS.index(({ round }) => (round ? true : null));
export const BY_SLEPT_ON = PLAYERS.index(({ sleptOn }) => sleptOn);

export const CORE_TABLES: Readonly<Record<string, Table>> = {
  world: META,
  clock: CLOCK,
  chance: CHANCE,
  account: ACCOUNTS,
  player: PLAYERS,
  usedIds: USED_IDS,
  missedErasures: MISSED_ERASURES,
  calledDue: CALLED_DUE,
  addedTown: ADDED_TOWN,
  reloads: RELOADS,
};

export type Meta = RecordOf<typeof META>;
export type Clock = RecordOf<typeof CLOCK>;
export type Account = RecordOf<typeof ACCOUNTS>;
export type Player = RecordOf<typeof PLAYERS>;
