/**
 * Everything that a world stores. Fields named `...On` hold a `clock.dawns`, which never rewinds,
 * so "today" needs no resetting and nightfall can leave absent players alone.
 */
import { z } from "zod";
import { newLawns } from "../../shared/games/lawns.ts";
import { TOOLS } from "../../shared/games/tools.ts";
import { PLACES } from "../../shared/protocol.ts";
import { rulesSchema } from "../../shared/rules.ts";

const count = z.int().nonnegative();
const switches = z.object({ chat: z.boolean(), trade: z.boolean() });
const quota = z.object({ grubs: count, dozens: count });
/** `about` lists the players that a line names, so that erasing one can find it. */
const note = z.object({ text: z.string(), about: z.array(count) });

export const GOODS = ["seed", "flower", "grub", "egg", "chicken"] as const;

const meta = z.object({
  /** A teacher is one whose account holds the current generation. */
  teacherKey: z.object({ hash: z.string(), generation: count }).nullable(),
  joinCode: z.string().nullable(),
  locked: z.boolean(),
  paused: z.boolean(),
  pace: z.object({ tickMs: count }).nullable(),
  allow: switches,
  nextRules: z.record(z.string(), z.union([z.number(), z.string()])),
  roundsStarted: count,
  offersMade: count,
  round: z
    .object({
      number: count,
      days: count,
      preset: z.string(),
      rules: rulesSchema,
      begun: z.boolean(),
      allowAfter: switches,
    })
    .nullable(),
});

const clock = z.object({ tick: count, day: count, dayTick: count, dawns: count });

const account = z.object({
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
});

const plot = z.object({ seeds: count, growth: count, since: count, fertilized: z.boolean(), ripeAt: count });

const townFarm = z.object({
  books: z.object({ day: count, rentCents: count, balanceCents: count, chickens: count, eggs: count, grubs: count }),
  run: count,
  openedOn: count,
  traded: z.boolean(),
  practice: z.boolean(),
  today: z.object({
    on: count,
    grubs: count,
    dozens: count,
    /** The owner bought, sold, accepted or slept. */
    tended: z.boolean(),
    offered: z.boolean(),
    /** What is left of its share of a scarce market. Null for a farm that does not draw on one. */
    share: quota.nullable(),
  }),
});

const player = z.object({
  place: z.enum(PLACES),
  garden: z.object({
    zuckerdollars: count,
    seeds: count,
    flowers: count,
    plot: plot.nullable(),
    grown: count,
    deposited: z.number().nonnegative(),
  }),
  farm: townFarm.nullable().default(null),
  lawns: z
    .object({
      cashCents: count,
      daysWorked: count,
      tools: z.record(z.enum(TOOLS), count),
      reached: count,
      won: z.boolean(),
    })
    .default(newLawns),
  mowedOn: count.nullable().default(null),
  sleptOn: count.nullable().default(null),
  /** Set while these games are part of the running round. */
  round: z
    .object({ number: count, late: z.boolean(), disqualified: z.literal(true).optional() })
    .nullable()
    .default(null),
});

const runFields = {
  run: count,
  round: count.nullable(),
  outcome: z.enum(["playing", "won", "bankrupt", "given up", "new round", "round over"]),
  marks: z.array(z.enum(["traded", "shut", "late", "practice"])),
};

const run = z.discriminatedUnion("game", [
  z.object({ game: z.literal("garden"), ...runFields, flowers: count, deposited: z.number().nonnegative() }),
  z.object({ game: z.literal("farm"), ...runFields, days: count, balanceCents: z.int() }),
  z.object({ game: z.literal("lawns"), ...runFields, daysWorked: count, cashCents: count }),
]);

/** One farm's day. A row of numbers rather than an object, since a night can hold thousands. */
export const FARM_DAY_COLUMNS = [
  "player",
  "run",
  "round",
  "day",
  "grubsBought",
  "dozensSold",
  "fed",
  "soldUnfed",
  "laid",
  "hatched",
  "rentCents",
  "balanceCents",
  "chickens",
  "eggs",
  "grubs",
] as const;

export const SCHEMAS = {
  world: meta,
  clock,
  /** Exists only on a day when grubs and egg demand are scarce. */
  market: z.object({ open: quota, reserved: quota, reserving: z.boolean() }),
  news: z.object({
    pending: z.array(note),
    morePending: count,
    recent: z.array(note),
    best: z.object({ farm: count.nullable(), lawns: count.nullable(), garden: count.nullable() }),
  }),
  account,
  player,
  scores: z.object({ runs: z.array(run), closed: z.object({ garden: count, farm: count, lawns: count }) }),
  /** What a player missed while away. */
  mail: z.object({ flowers: count, notes: z.array(note) }),
  /** `price` is in zuckerdollars for seeds and flowers, otherwise in cents. */
  offer: z.object({ from: count, to: count.nullable(), good: z.enum(GOODS), count, price: count }),
  log: note.extend({ tick: count, day: count }),
  night: z.object({ townDay: count, rows: z.array(z.array(z.int()).length(FARM_DAY_COLUMNS.length)) }),
};

/** Assigning to a record would be neither saved nor undone by a refusal, so it does not compile. */
type Frozen<T> = { readonly [Field in keyof T]: Frozen<T[Field]> };

export type Kind = keyof typeof SCHEMAS;
export type Records = { [K in Kind]: Frozen<z.infer<(typeof SCHEMAS)[K]>> };

export const KINDS = z.object(SCHEMAS).keyof().options;

export type Meta = Records["world"];
export type Account = Records["account"];
export type Player = Records["player"];
export type Offer = Records["offer"];
export type TownFarm = Frozen<z.infer<typeof townFarm>>;
export type Quota = Frozen<z.infer<typeof quota>>;
export type Note = Frozen<z.infer<typeof note>>;
export type Run = Frozen<z.infer<typeof run>>;
export type Game = Run["game"];
export type Good = (typeof GOODS)[number];

export const NEW_META: Meta = {
  teacherKey: null,
  joinCode: null,
  locked: false,
  paused: false,
  pace: null,
  allow: { chat: true, trade: true },
  nextRules: {},
  roundsStarted: 0,
  offersMade: 0,
  round: null,
};

export const NEW_CLOCK: Records["clock"] = { tick: 0, day: 1, dayTick: 0, dawns: 0 };

/** A player as stored. It is written on every move, so the parts that `player` has a default for are left out. */
export function storedPlayer({
  place,
  garden,
  farm,
  lawns,
  mowedOn,
  sleptOn,
  round,
}: Player): Record<keyof Player, unknown> {
  return {
    place,
    garden,
    farm: farm ?? undefined,
    lawns: lawns === newLawns() ? undefined : lawns,
    mowedOn: mowedOn ?? undefined,
    sleptOn: sleptOn ?? undefined,
    round: round ?? undefined,
  };
}
