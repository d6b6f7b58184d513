import { expect, test } from "vitest";
import { WEEKDAYS } from "../../shared/calendar.ts";
import * as farm from "../../shared/games/farm.ts";
import { makeRules, PRESETS } from "../../shared/rules.ts";
import { DO_NOTHING, FEED_ALL, feedUpTo, playTable } from "../support/strategies.ts";

test("the assignment's five functions", () => {
  expect(WEEKDAYS.map(farm.nextDay)).toEqual([...WEEKDAYS.slice(1), "Monday"]);
  expect([-5, 4, 15, 3999, 10_000].map((cents) => farm.maxGrubs(cents))).toEqual([0, 0, 3, 799, 800]);
  expect(WEEKDAYS.map((day) => farm.maxDozens(1000, day))).toEqual([6, 6, 9, 9, 6, 0, 0]);
  expect(farm.maxDozens(35, "Monday")).toBe(2);
  expect([farm.measureFeed(23, 5), farm.slaughterChickens(23, 5)]).toEqual([16, 3]);
  expect([farm.measureFeed(100, 5), farm.slaughterChickens(100, 5)]).toEqual([40, 0]);
});

test("laying and hatching", () => {
  expect([0, 1, 2, 3, 4, 10, 100].map((flock) => farm.layEggs(flock))).toEqual([0, 11, 11, 13, 16, 35, 326]);
  expect([0, 2, 3, 12, 13].map((eggs) => farm.hatch(eggs))).toEqual([0, 0, 1, 2, 3]);
});

test("a night hatches only yesterday's eggs, pays the rent and then raises it, half up", () => {
  const night = farm.passNight({ day: 2, rentCents: 1050, balanceCents: 2000, chickens: 3, eggs: 10, grubs: 17 });
  expect(night.farm).toEqual({ day: 3, rentCents: 1103, balanceCents: 1050, chickens: 4, eggs: 19, grubs: 1 });
});

test("a balance of exactly zero plays on", () => {
  const bankrupt = (balanceCents) => farm.passNight({ ...farm.newFarm(), chickens: 0, balanceCents }).bankrupt;
  expect([bankrupt(1000), bankrupt(999)]).toEqual([false, true]);
});

test.each([
  ["classic", "doing nothing", DO_NOTHING, /-\$9\.31.*\nYour farm lasted 9 days\.$/],
  ["classic", "feeding and selling all", FEED_ALL, /Your farm lasted 97 days\.$/],
  ["lean", "feeding and selling all", FEED_ALL, /Your farm lasted 14 days\.$/],
  ["lean", "feeding 22 at most", feedUpTo(22), /Your farm lasted 21 days\.$/],
])("%s rules, %s", (preset, _, strategy, ending) => {
  expect(playTable(strategy, { rules: makeRules(PRESETS[preset]) }).text).toMatch(ending);
});

test("a day's own demand goes before that for its part of the week", () => {
  const demand = (rules) => WEEKDAYS.map((day) => farm.maxDozens(1000, day, rules));
  expect(demand(makeRules({ mondayDozens: 3, thursdayDozens: 0, sundayDozens: 1 }))).toEqual([3, 6, 9, 0, 6, 0, 1]);
  expect(demand({ ...makeRules({}), weekdayDozens: 4 })).toEqual([4, 4, 9, 9, 4, 0, 0]);
  expect(makeRules({})).not.toHaveProperty("mondayDozens");
  expect(() => makeRules({ fridayDozens: -1 })).toThrow("fridayDozens must be a whole number from 0 to 1000");
});
