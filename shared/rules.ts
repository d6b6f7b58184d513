import { z } from "zod";
import type { Weekday } from "./calendar.ts";
import { LIMITS } from "./limits.ts";
import { Refusal } from "./refusal.ts";
import { nearest } from "./suggest.ts";
import { quoted } from "./text.ts";

const MOST_CENTS = 100_000_000;

function wholeNumber(least: number, most: number) {
  const error = ({ input }: { input: unknown }) =>
    `must be a whole number from ${least} to ${most}${typeof input === "string" ? ", without quotes" : ""}`;
  return z.int({ error }).min(least, { error }).max(most, { error });
}

function figure(initial: number, least: number, most: number, meaning: string) {
  return wholeNumber(least, most).default(initial).describe(meaning);
}

/** Absent unless set, so that the figure for its part of the week answers for it. */
function dozensOn(weekday: Weekday, otherwise: string) {
  return wholeNumber(0, 1000).optional().describe(`Dozens wanted on ${weekday}, in place of ${otherwise}`);
}

/** Every figure of the three games. The bounds keep all arithmetic in exact whole numbers. */
export const FIGURES_BY_GAME = {
  garden: {
    startZuckerdollars: figure(5, 0, LIMITS.zuckerdollars, "Zuckerdollars to start with"),
    seedPrice: figure(1, 1, 1_000_000, "Zuckerdollars for a seed"),
    fertilizerPrice: figure(4, 0, 1_000_000, "Zuckerdollars for fertilizer"),
    harvestGrowth: figure(10, 1, 10_000, "Growth at which a plot is harvested"),
    plainGrowth: figure(1, 1, 10_000, "Growth in a time step"),
    fertilizedGrowth: figure(2, 1, 10_000, "Growth in a time step, once fertilized"),
    depositLimit: figure(50, 0, LIMITS.zuckerdollars, "Zuckerdollars that a player may deposit in a round"),
  },
  farm: {
    startBalanceCents: figure(10_000, 0, MOST_CENTS, "A new farm's balance"),
    startRentCents: figure(1000, 0, MOST_CENTS, "The first day's rent"),
    startChickens: figure(1, 0, 1000, "A new farm's chickens"),
    startEggs: figure(0, 0, 10_000, "A new farm's eggs"),
    startGrubs: figure(0, 0, 10_000, "A new farm's grubs"),
    grubCents: figure(5, 1, 100_000, "Price of a grub"),
    dailyGrubs: figure(800, 0, 10_000, "Grubs that a farm may buy in a day"),
    dozenCents: figure(1000, 0, 1_000_000, "Price of a dozen eggs"),
    weekdayDozens: figure(6, 0, 1000, "Dozens wanted on Monday, Tuesday and Friday"),
    midweekDozens: figure(9, 0, 1000, "Dozens wanted on Wednesday and Thursday"),
    weekendDozens: figure(0, 0, 1000, "Dozens wanted on Saturday and Sunday"),
    mondayDozens: dozensOn("Monday", "weekdayDozens"),
    tuesdayDozens: dozensOn("Tuesday", "weekdayDozens"),
    wednesdayDozens: dozensOn("Wednesday", "midweekDozens"),
    thursdayDozens: dozensOn("Thursday", "midweekDozens"),
    fridayDozens: dozensOn("Friday", "weekdayDozens"),
    saturdayDozens: dozensOn("Saturday", "weekendDozens"),
    sundayDozens: dozensOn("Sunday", "weekendDozens"),
    feedGrubs: figure(8, 1, 1000, "Grubs that a chicken eats in a night"),
    chickenCents: figure(100, 0, 1_000_000, "What an unfed chicken sells for"),
    bestLayerEggs: figure(11, 0, 100, "Eggs that the best chicken lays in a night"),
    hatchPercent: figure(20, 0, 100, "Share of the eggs that hatch in a night"),
    rentRisePercent: figure(5, 0, 100, "How much the rent rises each night"),
    marketShare: figure(100, 1, 100, "Percentage of the farms' grubs and egg demand that the town gets"),
  },
  lawns: {
    lawnRules: z
      .enum(["fleet", "ladder"], { error: "must be fleet or ladder" })
      .default("fleet")
      .describe("The town's Landscaper: fleet or ladder"),
    teethPayCents: figure(100, 1, MOST_CENTS, "A day's pay with no tool"),
    scissorsCents: figure(500, 1, MOST_CENTS, "Price of scissors"),
    scissorsPayCents: figure(500, 1, MOST_CENTS, "A day's pay with scissors"),
    pushMowerCents: figure(2500, 1, MOST_CENTS, "Price of a push mower"),
    pushMowerPayCents: figure(5000, 1, MOST_CENTS, "A day's pay with a push mower"),
    batteryMowerCents: figure(25_000, 1, MOST_CENTS, "Price of a battery mower"),
    batteryMowerPayCents: figure(10_000, 1, MOST_CENTS, "A day's pay with a battery mower"),
    studentsCents: figure(50_000, 1, MOST_CENTS, "Price of a team of students"),
    studentsPayCents: figure(25_000, 1, MOST_CENTS, "A day's pay with a team of students"),
    resalePercent: figure(50, 0, 100, "Share of its price that a tool sells for"),
    winCents: figure(100_000, 1, MOST_CENTS, "Cash that wins Landscaper, with a team of students"),
  },
};

export const rulesSchema = z.object({ ...FIGURES_BY_GAME.garden, ...FIGURES_BY_GAME.farm, ...FIGURES_BY_GAME.lawns });

export type Rules = Readonly<z.infer<typeof rulesSchema>>;
export type RuleName = keyof Rules;

/** Includes the figures that are absent unless set. */
export const RULE_NAMES = rulesSchema.keyof().options;
export const DEFAULT_RULES: Rules = rulesSchema.parse({});

export function unknownRule(typed: string): Refusal {
  const guess = nearest(typed, RULE_NAMES);
  const hint = guess === undefined ? 'The command "rules" lists them all.' : `Did you mean ${guess}?`;
  return new Refusal("not_found", `There is no figure called ${quoted(typed)}. ${hint}`);
}

/** Rules in which these figures are sure to be set. */
type RulesWith<Names> = Rules & Required<Pick<Rules, Names & RuleName>>;

/** `base` with some figures changed. Refuses by naming a figure that is unknown or out of range. */
export function makeRules<Changes extends object>(changes: Changes, base?: Rules): RulesWith<keyof Changes>;
export function makeRules(changes: object, base: Rules = DEFAULT_RULES): Rules {
  const unknown = Object.keys(changes).find((name) => !Object.hasOwn(rulesSchema.shape, name));
  if (unknown !== undefined) throw unknownRule(unknown);
  const parsed = rulesSchema.safeParse({ ...base, ...changes });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map((issue) => `${issue.path.join(".")} ${issue.message}.`);
  throw new Refusal("bad_amount", ...new Set(faults));
}

export const PRESET_NAMES = ["classic", "lean", "scarce", "weather"] as const;
export type Preset = (typeof PRESET_NAMES)[number];

export const PRESETS: Readonly<Record<Preset, Partial<Rules>>> = {
  classic: {},
  lean: { grubCents: 10, rentRisePercent: 10 },
  // With 800 grubs a day, equal farms gain next to nothing by trade. With feed for three hens, they do.
  scarce: { marketShare: 60, dailyGrubs: 40 },
  // Its prices move from day to day. See weather-prices.ts.
  weather: {},
};

export const PRESET_BLURBS: Readonly<Record<Preset, string>> = {
  classic: "The assignments' own figures.",
  lean: "Grubs cost twice as much, and the rent rises twice as fast.",
  scarce: "The farms share too few grubs and customers, so trade pays. It has no par.",
  weather: "Prices move each day, so copied moves lose. Best for a round that counts.",
};
