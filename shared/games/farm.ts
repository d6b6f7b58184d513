/** The chicken farm. A day is `farmStatus`, `buyGrubs`, `sellDozens` and `passNight`. */
import { DOZEN } from "../amounts.ts";
import { WEEKDAYS, weekdayNamed, weekdayOf, type Weekday } from "../calendar.ts";
import { dollars, percentOf } from "../money.ts";
import { Refusal } from "../refusal.ts";
import { DEFAULT_RULES, type Rules } from "../rules.ts";
import { counted } from "../text.ts";
import { checkedSum, requireAmount, requireCount, requireNumber } from "./arguments.ts";
import type { Move } from "./move.ts";

export interface Farm {
  /** The day being played, from 1. */
  readonly day: number;
  readonly rentCents: number;
  readonly balanceCents: number;
  readonly chickens: number;
  readonly eggs: number;
  readonly grubs: number;
}

export interface Night {
  /** The farm on the next morning. */
  readonly farm: Farm;
  readonly fed: number;
  readonly sold: number;
  readonly laid: number;
  readonly hatched: number;
  readonly rentPaidCents: number;
  readonly bankrupt: boolean;
}

export function newFarm(rules: Rules = DEFAULT_RULES): Farm {
  return {
    day: 1,
    rentCents: rules.startRentCents,
    balanceCents: checkedSum(rules.startBalanceCents),
    chickens: rules.startChickens,
    eggs: rules.startEggs,
    grubs: rules.startGrubs,
  };
}

export function nextDay(weekday: string): Weekday {
  return weekdayOf(WEEKDAYS.indexOf(weekdayNamed(weekday)) + 2);
}

export function maxGrubs(balanceCents: number, rules: Rules = DEFAULT_RULES): number {
  requireNumber(balanceCents, "The balance in cents");
  return checkedSum(Math.max(0, Math.min(rules.dailyGrubs, Math.floor(balanceCents / rules.grubCents))));
}

/** For each day, its own figure and the one that answers while that is not set. */
const DEMAND = {
  Monday: ["mondayDozens", "weekdayDozens"],
  Tuesday: ["tuesdayDozens", "weekdayDozens"],
  Wednesday: ["wednesdayDozens", "midweekDozens"],
  Thursday: ["thursdayDozens", "midweekDozens"],
  Friday: ["fridayDozens", "weekdayDozens"],
  Saturday: ["saturdayDozens", "weekendDozens"],
  Sunday: ["sundayDozens", "weekendDozens"],
} as const;

/** The dozens that customers want from one farm. */
export function eggDemand(weekday: string, rules: Rules = DEFAULT_RULES): number {
  const [own, otherwise] = DEMAND[weekdayNamed(weekday)];
  return rules[own] ?? rules[otherwise];
}

export function maxDozens(eggs: number, weekday: string, rules: Rules = DEFAULT_RULES): number {
  requireAmount(eggs, "The number of eggs");
  return checkedSum(Math.min(Math.floor(eggs / DOZEN), eggDemand(weekday, rules)));
}

/** The grubs that are eaten tonight. */
export function measureFeed(grubs: number, chickens: number, rules: Rules = DEFAULT_RULES): number {
  requireAmount(grubs, "The number of grubs");
  requireAmount(chickens, "The number of chickens");
  return checkedSum(Math.min(chickens, Math.floor(grubs / rules.feedGrubs)) * rules.feedGrubs);
}

/** The chickens that go unfed tonight. */
export function slaughterChickens(grubs: number, chickens: number, rules: Rules = DEFAULT_RULES): number {
  return chickens - measureFeed(grubs, chickens, rules) / rules.feedGrubs;
}

export function layEggs(chickens: number, rules: Rules = DEFAULT_RULES): number {
  if (requireCount(chickens, "The number of chickens") === 1) return checkedSum(rules.bestLayerEggs);
  let eggs = 0;
  for (let i = 1; i < chickens; i++) eggs += Math.floor((rules.bestLayerEggs * i * i) / (chickens - 1) ** 2);
  return checkedSum(eggs);
}

/** The eggs that hatch, of those held before tonight's laying. */
export function hatch(eggs: number, rules: Rules = DEFAULT_RULES): number {
  requireAmount(eggs, "The number of eggs");
  return checkedSum(percentOf(eggs, rules.hatchPercent));
}

/** The grubs that are lacking to feed the whole flock tonight. */
export function feedShortfall(farm: Farm, rules: Rules = DEFAULT_RULES): number {
  requireAmount(farm.chickens, "The farm's number of chickens");
  return checkedSum(Math.max(0, farm.chickens * rules.feedGrubs - farm.grubs));
}

/** It has no chickens and no eggs that will hatch, so it can only pay rent. */
export function isOver(farm: Farm, rules: Rules): boolean {
  return farm.chickens === 0 && hatch(farm.eggs, rules) === 0;
}

function requireWhole(count: number, most: number, what: string): void {
  if (!Number.isInteger(count) || count < 0) {
    throw new Refusal("bad_amount", `The number of ${what} must be whole, and not negative.`);
  }
  if (count > most) throw new Refusal("over_limit", `Today's most is ${most} ${what}. Type 0 to ${most}.`);
}

export function buyGrubs(farm: Farm, count: number, rules: Rules = DEFAULT_RULES): Move<Farm> {
  requireWhole(count, maxGrubs(farm.balanceCents, rules), "grubs");
  const cost = count * rules.grubCents;
  return {
    state: { ...farm, grubs: farm.grubs + count, balanceCents: farm.balanceCents - cost },
    lines: count === 0 ? [] : [`You bought ${counted(count, "grub")} for ${dollars(cost)}.`],
  };
}

export function sellDozens(farm: Farm, dozens: number, weekday: string, rules: Rules = DEFAULT_RULES): Move<Farm> {
  requireWhole(dozens, maxDozens(farm.eggs, weekday, rules), "dozen");
  const takings = dozens * rules.dozenCents;
  return {
    state: { ...farm, eggs: farm.eggs - dozens * DOZEN, balanceCents: farm.balanceCents + takings },
    lines: dozens === 0 ? [] : [`You sold ${dozens} dozen eggs for ${dollars(takings)}.`],
  };
}

export function nextRentCents(rentCents: number, rules: Rules): number {
  return rentCents + percentOf(rentCents, rules.rentRisePercent);
}

/** Feed, lay, hatch, and pay the rent. */
export function passNight(farm: Farm, rules: Rules = DEFAULT_RULES): Night {
  const sold = slaughterChickens(farm.grubs, farm.chickens, rules);
  const fed = farm.chickens - sold;
  const laid = layEggs(fed, rules);
  const hatched = hatch(farm.eggs, rules);
  const balanceCents = farm.balanceCents + sold * rules.chickenCents - farm.rentCents;
  const next = {
    day: farm.day + 1,
    rentCents: nextRentCents(farm.rentCents, rules),
    balanceCents,
    chickens: fed + hatched,
    eggs: farm.eggs + laid - hatched,
    grubs: farm.grubs - measureFeed(farm.grubs, farm.chickens, rules),
  };
  return { farm: next, fed, sold, laid, hatched, rentPaidCents: farm.rentCents, bankrupt: balanceCents < 0 };
}

export function farmStatus(farm: Farm, weekday: string): string {
  const stock = `${counted(farm.chickens, "chicken")}, ${counted(farm.eggs, "egg")}, ${counted(farm.grubs, "grub")}`;
  return `Day ${farm.day}, ${weekdayNamed(weekday)}: rent ${dollars(farm.rentCents)}, balance ${dollars(farm.balanceCents)}, ${stock}.`;
}

export function nightReport(night: Night): string[] {
  const { farm, fed, sold, laid, hatched, rentPaidCents } = night;
  // `join` makes one string, where a template keeps a tree of its pieces. A large town holds thousands of these at once.
  const report = [
    `Overnight: ${counted(fed, "chicken")} fed, ${sold} sold unfed, ${counted(laid, "egg")} laid, ${hatched} hatched.`,
    `Rent paid: ${dollars(rentPaidCents)}.`,
  ].join(" ");
  if (!night.bankrupt) return [report];
  return [
    report,
    `Your balance is ${dollars(farm.balanceCents)}, and the landlord wants the keys.`,
    `Your farm lasted ${counted(farm.day - 1, "day")}.`,
  ];
}
