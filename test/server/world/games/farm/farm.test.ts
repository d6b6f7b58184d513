import { describe, expect, test } from "vitest";
import { DO_NOTHING, FEED_ALL, playTable, townMoves } from "../../../../support/strategies.ts";
import { TestTown } from "../../../../support/town.ts";

function farmer(rules = {}) {
  const town = new TestTown({ rules });
  const ada = town.join("Ada");
  ada.type("coop", "farm start");
  return { town, ada };
}

test.each([
  [9, DO_NOTHING],
  [97, FEED_ALL],
])("the farm of %i days goes as at the table, morning by morning", (days, strategy) => {
  const { ada } = farmer();
  const mornings = [];
  let night;
  while (ada.state.farm) {
    mornings.push(ada.type("farm").lines[0]);
    night = ada.type(...townMoves(strategy, ada.state.farm));
  }
  expect(mornings).toEqual(playTable(strategy).mornings);
  expect(night.lines).toContain(`Your farm lasted ${days} days.`);
  expect(night.prompt).toBe(`[${days * 30} $0] Command: `);
});

test("$0.15 buys 3 grubs", () => {
  const { ada } = farmer({ startBalanceCents: 15 });
  expect(ada.type("buy 4 grubs")).toMatchObject({
    code: "not_enough_money",
    text: expect.stringMatching(/buy 3 grubs/),
  });
  expect(ada.type("buy grubs").lines).toEqual([
    "You bought 3 grubs for $0.15.",
    "Tonight's feed is still 5 grubs short.",
  ]);
});

test("purchases and sales work in any order, and add up against the day's limits", () => {
  const { ada } = farmer({ startEggs: 200 });
  ada.type("sell 24 eggs", "buy 500 grubs", "sell 3 dozen", "buy 299");
  expect(ada.state.farm).toMatchObject({ maxGrubs: 1, maxDozens: 1, balanceCents: 11_005 });
  expect(["buy 2", "sell 2", "sell 13 eggs"].map((line) => ada.type(line).code)).toEqual([
    "over_limit",
    "over_limit",
    "bad_amount",
  ]);
  expect(ada.type("prices").text).toMatch(/still buy 1 grub and sell 1 dozen/);
  expect(ada.type("sell eggs").text).toBe("You sold 1 dozen eggs for $10.00.");
  ada.type("sleep");
  expect(ada.state.farm).toMatchObject({ maxGrubs: 800, maxDozens: 6 });
});

test("a farm counts its own days, on the town's weekday", () => {
  const ada = new TestTown({ rules: { startEggs: 12 } }).join("Ada");
  for (let day = 1; day <= 5; day++) ada.type("sleep");
  expect(ada.type("farm start").text).toMatch(/^Day 1, Saturday: /m);
  expect(ada.type("sell eggs").code).toBe("market_closed");
});

test.each([
  [{ startChickens: 1 }, "farm_running"],
  [{ startChickens: 0, startEggs: 3 }, "farm_running"],
  [{ startChickens: 0, startEggs: 2 }, undefined],
])("starting again over a farm with %j: %s", (rules, code) => {
  expect(farmer(rules).ada.type("farm start").code).toBe(code);
});

test("a farm given up is scored as it stands", () => {
  const { ada } = farmer();
  expect(ada.type("sleep anyway", "farm start").text).toMatch(/Your farm lasted 1 day\./);
  expect(ada.type("top farm").text).toMatch(/Ada +1 day +\$91\.00/);
});

describe("nobody loses a farm by being away", () => {
  /** Ada's farm is on its second day, and Bob keeps the clock running. */
  function secondMorning() {
    const { town, ada } = farmer({ startEggs: 20 });
    ada.type("buy 8 grubs", "sleep");
    return { town, ada, bob: town.join("Bob") };
  }

  test.each([
    ["bought and left", ["buy 1 grub", "quit"], 3],
    ["sold and left", ["sell 1 dozen", "quit"], 3],
    ["offered and left", ["offer 1 egg for $1", "quit"], 2],
    ["slept and left", ["sleep anyway", "quit"], 3],
    ["stayed, and only talked", ["look", "say hi", "help"], 2],
    ["stayed, and typed nothing", [], 2],
    ["looked and left", ["look", "quit"], 2],
  ])("its owner %s", (_, lines, farmDay) => {
    const { town, ada } = secondMorning();
    ada.type(...lines);
    town.tick(30);
    expect(ada.state.farm.day).toBe(farmDay);
  });

  test("one who comes in just before nightfall, with no feed, loses nothing and is told", () => {
    const { town, ada } = secondMorning();
    const before = ada.state.farm;
    ada.leave();
    town.tick(3 * 30 - 1);
    expect(town.join("Ada").welcome.text).toMatch(/shut for 2 days/);
    ada.type("look");
    town.tick();
    expect(ada.heard()).toMatch(/shut for the day/);
    expect(ada.state.farm).toEqual(before);
  });

  test("the summary counts only days shut in the owner's absence, and counts them once", () => {
    const { town, ada } = secondMorning();
    town.tick(3 * 30);
    ada.leave();
    town.tick(30);
    expect(town.join("Ada").welcome.text).toMatch(/shut for 1 day,/);
    town.restart();
    expect(town.join("Ada").welcome.text).not.toMatch(/shut/);
  });

  test("a fed farm works while its owner is present, and shuts once they are idle", () => {
    const { town, ada } = farmer();
    ada.type("buy 800 grubs");
    town.tick(10 * 30);
    expect(ada.state.farm.day).toBe(4);
  });

  test("a farm opened just before nightfall keeps its chicken", () => {
    const { town, ada } = farmer();
    town.tick(30);
    expect(ada.state.farm).toMatchObject({ day: 1, chickens: 1 });
  });
});

test("time tells the farm's day from the town's, and a morning says when a farm is over", () => {
  const { town, ada } = farmer();
  expect(ada.type("buy grubs", "sleep").text).not.toMatch(/town is on day|is over/);
  town.tick(30);
  expect(ada.type("time").text).toMatch(/The town is on day 3\..* its day 2\./);
  const starved = farmer().ada.type("sleep anyway");
  expect(starved.text).toContain("this farm is over. To begin again, type: farm start");
});
