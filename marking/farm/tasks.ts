/** The farm's seven functions: the right answer, the cases to try, and the slips that students are known to make. */
import { WEEKDAYS } from "../../shared/calendar.ts";
import * as game from "../../shared/games/farm.ts";
import type { Rules } from "../../shared/rules.ts";
import { diceFor, range, type Dice } from "../chance.ts";

export type Value = number | string;
export type Arguments = readonly Value[];

interface TaskOn<Given extends Arguments> {
  readonly name: string;
  right(this: void, ...given: Given): Value;
  /** The smallest first. */
  readonly cases: readonly Given[];
  /** The few that `farm_tests.py` shows. */
  readonly samples: readonly Given[];
  /** Cases whose answers give away the figures that a solution was written for. They are the same in every edition. */
  readonly telltales: readonly Given[];
  /** The figures that those answers stand for. */
  readonly figuresIn?: (...answers: number[]) => Readonly<Record<string, number>>;
  /** Each has a hint, and the answer that the slip leads to. */
  readonly slips: readonly { readonly hint: string; answer(...given: Given): Value }[];
  /** A slip that gives only right answers in some editions. So that it costs the same in all, it costs nothing. */
  readonly forgiven?: {
    readonly hint: string;
    fits(tried: readonly { readonly given: Given; readonly value: Value | undefined }[]): boolean;
  };
}

export type Task = TaskOn<Arguments>;

const { floor, ceil, min, round } = Math;
const slip = <Given extends Arguments>(hint: string, answer: (...given: Given) => Value) => ({ hint, answer });

function seeded(count: number, most: number, dice: Dice): number[] {
  return range(1, count).map(() => dice(0, most));
}

function ascending(numbers: readonly number[]): number[] {
  return [...new Set(numbers)].filter((number) => number >= 0).sort((a, b) => a - b);
}

function around(number: number): number[] {
  return [number - 1, number, number + 1];
}

function nextDay(): TaskOn<[string]> {
  const shifted = (day: string, by: number) => WEEKDAYS[(WEEKDAYS.findIndex((each) => each === day) + by) % 7] ?? "";
  return {
    name: "next_day",
    right: game.nextDay,
    cases: WEEKDAYS.map((day) => [day]),
    samples: [["Monday"], ["Friday"], ["Sunday"]],
    telltales: [],
    slips: [
      slip("The farm works at weekends too: only the market closes.", (day) =>
        /^[FS]/.test(day) ? "Monday" : shifted(day, 1),
      ),
      slip("A day's name starts with a capital.", (day) => shifted(day, 1).toLowerCase()),
      slip("That is the same day. Move on by one.", (day) => day),
      slip("That is the day before.", (day) => shifted(day, 6)),
    ],
  };
}

function maxGrubs(rules: Rules, dice: Dice): TaskOn<[number]> {
  const { grubCents, dailyGrubs } = rules;
  const price = grubCents / 100;
  const all = grubCents * dailyGrubs;
  const cents = (dollars: number) => round(dollars * 100);
  const stocked = (grubs: number) => min(dailyGrubs, grubs);
  const floats =
    "Floats hold amounts such as 0.15 only nearly, so this falls just short. Work in whole cents: round(balance * 100).";
  // Floats go wrong where the money is exactly enough.
  const exact = [...range(0, 300), ...seeded(100, dailyGrubs, dice)].map((grubs) => grubs * grubCents);
  const edges = [
    ...range(0, 12).flatMap((grubs) => around(grubs * grubCents)),
    ...around(all),
    all + grubCents,
    2 * all,
  ];
  return {
    name: "max_grubs",
    right: (dollars) => game.maxGrubs(cents(dollars), rules),
    cases: ascending([...edges, ...exact, ...seeded(100, all + 1000, dice)]).map((each) => [each / 100]),
    samples: [0, grubCents - 1, 3 * grubCents, 1001, 2 * all].map((each) => [each / 100]),
    telltales: [[5.01], [500]],
    figuresIn: (some, most) => ({ grubCents: floor(501 / some), dailyGrubs: most }),
    // Dividing by 0.03, 0.06, 0.09 or 0.12 never falls short.
    forgiven: {
      hint: floats,
      fits: (tried) => tried.every(({ given: [dollars], value }) => value === stocked(floor(dollars / price))),
    },
    slips: [
      // Python's // on floats.
      slip(floats, (dollars) => stocked(round((dollars - (dollars % price)) / price))),
      slip(floats, (dollars) => stocked(floor(floor(dollars * 100) / grubCents))),
      slip(`The shop has only ${dailyGrubs} grubs a day.`, (dollars) => floor(cents(dollars) / grubCents)),
      slip("Round down: you cannot buy a grub that you can only nearly afford.", (dollars) =>
        stocked(round(dollars / price)),
      ),
      slip("Round down: you cannot buy a grub that you can only nearly afford.", (dollars) =>
        stocked(ceil(cents(dollars) / grubCents)),
      ),
      slip("You may spend your last cent.", (dollars) => stocked(Math.max(0, ceil(cents(dollars) / grubCents) - 1))),
      slip("The balance is in dollars, and this treats it as cents.", (dollars) => stocked(floor(dollars / grubCents))),
    ],
  };
}

function maxDozens(rules: Rules, dice: Dice): TaskOn<[number, string]> {
  const wanted = (day: string) => game.eggDemand(day, rules);
  const most = Math.max(...WEEKDAYS.map(wanted));
  const dozens = [...range(0, 2), ...WEEKDAYS.flatMap((day) => around(wanted(day)))];
  const eggs = ascending([...dozens.flatMap((each) => around(each * 12)), 6, ...seeded(20, 24 * most + 50, dice)]);
  const full = "Only full dozens sell, so round down.";
  return {
    name: "max_dozens",
    right: (count, day) => game.maxDozens(count, day, rules),
    cases: eggs.flatMap((count) => WEEKDAYS.map((day): [number, string] => [count, day])),
    samples: [
      [11, "Monday"],
      [23, "Tuesday"],
      [500, "Wednesday"],
      [500, "Friday"],
      [500, "Saturday"],
    ],
    telltales: WEEKDAYS.map((day) => [1200, day]),
    figuresIn: (...sold) => Object.fromEntries(WEEKDAYS.map((day, i) => [`${day.toLowerCase()}Dozens`, sold[i] ?? 0])),
    slips: [
      slip("Customers want only so many dozens a day.", (count, day) => (wanted(day) === 0 ? 0 : floor(count / 12))),
      ...[...new Set(WEEKDAYS.map(wanted))].map((demand) =>
        slip("The market is closed on Saturday and on Sunday.", (count: number, day: string) =>
          min(floor(count / 12), day.startsWith("S") && wanted(day) === 0 ? demand : wanted(day)),
        ),
      ),
      slip(full, (count, day) => min(round(count / 12), wanted(day))),
      slip(full, (count, day) => min(ceil(count / 12), wanted(day))),
      slip("Exactly 12 eggs are a dozen too.", (count, day) => min(Math.max(0, ceil(count / 12) - 1), wanted(day))),
      slip("You cannot sell more eggs than you have.", (_, day) => wanted(day)),
      slip("Return the number of dozens, not of eggs.", (count, day) => 12 * game.maxDozens(count, day, rules)),
      ...[...new Set(WEEKDAYS.map(wanted))].map((demand) =>
        slip(
          'That is another day\'s demand. Check the table, and note that day == "Monday" or "Friday" is always true.',
          (count: number, day: string) => (wanted(day) === 0 ? 0 : min(floor(count / 12), demand)),
        ),
      ),
    ],
  };
}

function feeding(rules: Rules, dice: Dice): TaskOn<[number, number]>[] {
  const serving = rules.feedGrubs;
  const edges = range(0, 6).flatMap((flock) =>
    ascending(range(0, flock + 1).flatMap((fed) => [...around(fed * serving), fed * serving + floor(serving / 2)])).map(
      (grubs): [number, number] => [grubs, flock],
    ),
  );
  const large = ascending(seeded(150, 400, dice)).map((flock): [number, number] => [
    dice(0, 2 * serving * (flock + 1)),
    flock + 7,
  ]);
  const cases = [...edges, ...large];
  const samples: [number, number][] = [
    [0, 3],
    [3 * serving, 3],
    [3 * serving - 1, 3],
    [10 * serving, 4],
  ];
  const exactly = `Exactly ${serving} grubs are enough for a chicken.`;
  const whole = `A chicken gets a full serving of ${serving} grubs, or none.`;
  const nearly = (grubs: number) => Math.max(0, ceil(grubs / serving) - 1);
  return [
    {
      name: "measure_feed",
      right: (grubs, flock) => game.measureFeed(grubs, flock, rules),
      cases,
      samples,
      telltales: [[100, 1]],
      figuresIn: (feedGrubs) => ({ feedGrubs }),
      slips: [
        slip(whole, (grubs, flock) => min(grubs, flock * serving)),
        slip("You cannot use more grubs than you have.", (_, flock) => flock * serving),
        slip("Each chicken eats one serving, however many grubs there are.", (grubs) => grubs - (grubs % serving)),
        slip("Return the grubs that are eaten, not the chickens that are fed.", (grubs, flock) =>
          min(flock, floor(grubs / serving)),
        ),
        slip("When there is too little for all, feed as many as you can.", (grubs, flock) =>
          grubs < flock * serving ? 0 : flock * serving,
        ),
        slip(exactly, (grubs, flock) => min(flock, nearly(grubs)) * serving),
      ],
    },
    {
      name: "slaughter_chickens",
      right: (grubs, flock) => game.slaughterChickens(grubs, flock, rules),
      cases,
      samples,
      telltales: [[200, 200]],
      figuresIn: (unfed) => ({ feedGrubs: floor(200 / (200 - unfed)) }),
      slips: [
        slip(
          "With grubs to spare, no chicken goes unfed. The answer is never below 0.",
          (grubs, flock) => flock - floor(grubs / serving),
        ),
        slip("Return the chickens that go unfed, not those that are fed.", (grubs, flock) =>
          min(flock, floor(grubs / serving)),
        ),
        slip(whole, (grubs, flock) => Math.max(0, flock - ceil(grubs / serving))),
        slip(whole, (grubs, flock) => Math.max(0, flock - round(grubs / serving))),
        slip(exactly, (grubs, flock) => Math.max(0, flock - nearly(grubs))),
      ],
    },
  ];
}

function layEggs(rules: Rules, dice: Dice): TaskOn<[number]> {
  const best = rules.bestLayerEggs;
  const sum = (flock: number, first: number, last: number, rounded: (eggs: number) => number) =>
    flock < 2
      ? flock * best
      : range(first, last).reduce((eggs, i) => eggs + rounded((best * i * i) / (flock - 1) ** 2), 0);
  return {
    name: "lay_eggs",
    right: (flock) => game.layEggs(flock, rules),
    cases: ascending([...range(0, 60), ...seeded(20, 400, dice)]).map((flock) => [flock]),
    samples: [[0], [1], [2], [10]],
    telltales: [],
    slips: [
      slip(`A chicken on her own lays ${best}.`, (flock) => (flock === 1 ? 0 : game.layEggs(flock, rules))),
      slip("No chickens lay no eggs.", (flock) => (flock === 0 ? best : game.layEggs(flock, rules))),
      slip("Round each chicken's eggs down, not to the nearest.", (flock) => sum(flock, 0, flock - 1, round)),
      slip("Round each chicken's eggs down, and only then add them up.", (flock) =>
        floor(sum(flock, 0, flock - 1, Number) + 1e-9),
      ),
      slip("The last chicken is missing. range(n) gives 0 to n - 1.", (flock) => sum(flock, 0, flock - 2, floor)),
      slip("That is one chicken too many. They are numbered from 0 to n - 1.", (flock) => sum(flock, 1, flock, floor)),
      slip("Only the best chicken lays that many. Use the formula for each.", (flock) => flock * best),
    ],
  };
}

function hatch(rules: Rules, dice: Dice): TaskOn<[number]> {
  const share = (eggs: number) => (eggs * rules.hatchPercent) / 100;
  const nearest = "Round to the nearest whole egg.";
  return {
    name: "hatch",
    right: (eggs) => game.hatch(eggs, rules),
    cases: ascending([...range(0, 300), ...seeded(100, 3000, dice)]).map((eggs) => [eggs]),
    samples: [0, 7, 13, 48, 100].map((eggs) => [eggs]),
    telltales: [[100]],
    figuresIn: (hatchPercent) => ({ hatchPercent }),
    // 12%, 16%, 20%, 24% or 28% of a number of eggs never ends in a half.
    forgiven: {
      hint: "In the town a half rounds up. Multiply by the whole percentage, add 50, and divide by 100 last.",
      fits: (tried) =>
        tried.every(
          ({ given: [eggs], value }) => Number.isInteger(value) && Math.abs(Number(value) - share(eggs)) <= 0.5,
        ),
    },
    slips: [
      slip(`${nearest} int() and // always round down.`, (eggs) => floor(share(eggs))),
      slip(`${nearest} This always rounds up.`, (eggs) => ceil(share(eggs))),
      slip("Return the eggs that hatch, not those that are left.", (eggs) => eggs - game.hatch(eggs, rules)),
    ],
  };
}

export function tasksOf(rules: Rules, seed = ""): Task[] {
  const dice = diceFor("cases", seed);
  return [nextDay, maxGrubs, maxDozens, feeding, layEggs, hatch].flatMap((make): Task | Task[] => make(rules, dice));
}

/** Arguments, as Python writes them. */
export function inPython(task: Task, given: Arguments): string {
  return given
    .map((value) => (task.name === "max_grubs" ? Number(value).toFixed(2) : JSON.stringify(value)))
    .join(", ");
}
