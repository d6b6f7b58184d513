import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { weekdayOf } from "../../../shared/calendar.ts";
import { buyGrubs, maxDozens, maxGrubs, newFarm, passNight, sellDozens } from "../../../shared/games/farm.ts";
import { buyTool, mow, newLawns, sellTool } from "../../../shared/games/lawns.ts";
import { TOOLS } from "../../../shared/games/tools.ts";
import { farmPar, QUICK_BUDGET } from "../../../shared/par/farm.ts";
import { lawnsPar } from "../../../shared/par/lawns.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { DEFAULT_RULES, makeRules, PRESETS } from "../../../shared/rules.ts";
import { rulesOnDay } from "../../../shared/weather-prices.ts";
import { TestTown } from "../../support/town.ts";

const between = (min, max) => fc.integer({ min, max });
const upTo = (most) => Array.from({ length: most + 1 }, (_, i) => i);
const classic = () => DEFAULT_RULES;

/** Types a plan into a real round, and returns all that the town said. */
function typedIntoRound(terms, { plan }, rules = {}) {
  const [, ada] = new TestTown({ rules, tickMs: 0 }).race(terms, "Ada");
  const outcomes = plan.flatMap(({ lines }) => lines.map((line) => ada.type(line)));
  expect(outcomes.filter(({ code }) => code).map(({ text }) => text)).toEqual([]);
  return { ada, said: `${outcomes.map(({ text }) => text).join("\n")}\n${ada.heard()}` };
}

describe("the farm", () => {
  // A larger budget only adds passes to the same search, so the full one does at least as well.
  const budget = 1_000_000;

  test.each([
    [5, 9293],
    [10, 27_197],
    [15, 86_967],
  ])("%i classic days make at least %i cents, in a real round too", (days, cents) => {
    const par = farmPar({ days, rulesOn: classic, budget });
    expect(par.days).toBe(days);
    expect(par.balanceCents).toBeGreaterThanOrEqual(cents);
    // The round is a day longer, so that the farm is still there to look at.
    const { ada } = typedIntoRound(`${days + 1}`, par);
    expect(ada.state.farm).toMatchObject(par.plan.at(-1).night.farm);
    expect(ada.state.farm.balanceCents).toBe(par.balanceCents);
  });

  test("a lean farm lasts at least 46 days, in a real round too", () => {
    const par = farmPar({ days: 1000, rulesOn: () => makeRules(PRESETS.lean), budget });
    expect(par.days).toBeGreaterThanOrEqual(46);
    const { said } = typedIntoRound("100 lean", par);
    expect(said).toContain(`Your farm lasted ${par.days} days.`);
    expect(said).toContain(`Your balance is -$${(-par.balanceCents / 100).toFixed(2)},`);
  });

  /** Tries every sale and purchase on every day, with the game's own moves. */
  function exhaustive(farm, days, rulesOn) {
    if (farm.day > days || farm.balanceCents < 0) return { days: farm.day - 1, balanceCents: farm.balanceCents };
    const [rules, weekday] = [rulesOn(farm.day), weekdayOf(farm.day)];
    return upTo(maxDozens(farm.eggs, weekday, rules))
      .map((dozens) => sellDozens(farm, dozens, weekday, rules).state)
      .flatMap((sold) => upTo(maxGrubs(sold.balanceCents, rules)).map((grubs) => buyGrubs(sold, grubs, rules).state))
      .map((bought) => exhaustive(passNight(bought, rules).farm, days, rulesOn))
      .reduce((best, each) => ((each.days - best.days || each.balanceCents - best.balanceCents) > 0 ? each : best));
  }

  test("on tiny rules, in any weather, it equals an exhaustive search", () => {
    const tiny = fc.record({
      startBalanceCents: between(0, 300),
      startRentCents: between(0, 60),
      startChickens: between(0, 3),
      startEggs: between(0, 30),
      startGrubs: between(0, 3),
      grubCents: between(1, 30),
      dailyGrubs: between(1, 4),
      feedGrubs: between(1, 3),
      dozenCents: between(0, 200),
      weekdayDozens: between(0, 2),
      midweekDozens: between(0, 1),
      chickenCents: between(0, 40),
      hatchPercent: between(0, 40),
    });
    const property = fc.property(tiny, fc.nat(), (figures, seed) => {
      const byDay = upTo(4).map((day) => rulesOnDay(makeRules(figures), seed, day));
      const rulesOn = (day) => byDay[day];
      expect(farmPar({ days: 4, rulesOn })).toMatchObject(exhaustive(newFarm(rulesOn(1)), 4, rulesOn));
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test("the best finish from one of par's mornings is par, and a wasted day lowers it", () => {
    const terms = { days: 10, rulesOn: classic };
    const { farm } = farmPar({ ...terms, budget }).plan[3].night;
    const bestFinish = (from, day) => farmPar({ ...terms, from: { farm: from, day }, budget: QUICK_BUDGET });
    expect(bestFinish(farm, 5)).toMatchObject({ days: 10, balanceCents: 27_197 });
    expect(bestFinish(passNight(farm).farm, 6).balanceCents).toBeLessThan(27_197);
    expect(bestFinish(farm, 11)).toMatchObject({ days: 4, balanceCents: farm.balanceCents });
  });

  test("with no budget at all, the longest round still gets a whole plan", () => {
    const rules = makeRules({ startRentCents: 0 });
    expect(farmPar({ days: 1000, rulesOn: () => rules, budget: 0 }).plan).toHaveLength(1000);
  });
});

describe("the lawns", () => {
  test.each([
    ["fleet", 12],
    ["ladder", 24],
  ])("%s rules are won in %i days, in a real round too", (lawnRules, days) => {
    const rules = makeRules({ lawnRules });
    const par = lawnsPar({ days: 1000, rulesOn: () => rules, budget: 300_000 });
    expect(par).toMatchObject({ days, won: true });
    const { ada } = typedIntoRound("30", par, { lawnRules });
    expect(ada.state.lawns).toMatchObject({ won: true, daysWorked: days, cashCents: par.balanceCents });
  });

  /** The fewest days to a win, trying every deal in every order. */
  function exhaustive(rules) {
    let games = [newLawns()];
    for (let day = 1; ; day++) {
      const reached = new Map(
        games.map((lawns) => mow(lawns, rules).state).map((each) => [JSON.stringify(each), each]),
      );
      for (const lawns of reached.values()) {
        if (lawns.won) return day;
        for (const [deal, tool] of TOOLS.flatMap((each) => [
          [buyTool, each],
          [sellTool, each],
        ])) {
          try {
            const { state } = deal(lawns, tool, 1, rules);
            reached.set(JSON.stringify(state), state);
          } catch (error) {
            if (!(error instanceof Refusal)) throw error;
          }
        }
      }
      games = [...reached.values()];
    }
  }

  test("on tiny rules it equals an exhaustive search", () => {
    const figures = ["scissors", "pushMower", "batteryMower", "students"].flatMap((tool) => [
      [`${tool}Cents`, between(4, 9)],
      [`${tool}PayCents`, between(2, 5)],
    ]);
    const tiny = fc.record({
      ...Object.fromEntries(figures),
      resalePercent: between(0, 100),
      winCents: between(1, 12),
    });
    const property = fc.property(tiny, (changes) => {
      const rules = makeRules({ ...changes, teethPayCents: 3 });
      expect(lawnsPar({ days: 30, rulesOn: () => rules, budget: 20_000 }).days).toBe(exhaustive(rules));
    });
    fc.assert(property, { seed: 1, numRuns: 10 });
  });

  test("a round too short to win ends with the most cash", () => {
    expect(lawnsPar({ days: 5, rulesOn: classic })).toMatchObject({ days: 5, won: false, balanceCents: 500 });
  });
});
