import { describe, expect, test } from "vitest";
import { TestTown } from "../../../../support/town.ts";

describe("a market share of 60", () => {
  function market(marketShare = 60) {
    const town = new TestTown({ rules: { marketShare, startEggs: 200 } });
    const [, ...farmers] = town.race("5", "Ada", "Bob", "Cy");
    return [town, ...farmers];
  }

  test("keeps each farm's share for it until midday, and then the last grubs go to one buyer", () => {
    const [town, ada, bob, cy] = market();
    expect(ada.type("buy 481 grubs").code).toBe("over_limit");
    ada.type("buy 480 grubs");
    town.tick(14);
    expect([ada, bob].map(({ state }) => state.farm.maxGrubs)).toEqual([0, 480]);
    town.tick();
    expect([ada, bob].map(({ state }) => state.farm.maxGrubs)).toEqual([320, 800]);
    bob.type("buy 800 grubs");
    expect([cy.type("buy 160 grubs").code, ada.type("buy 160 grubs").code]).toEqual([undefined, "over_limit"]);
  });

  test("opens a sleeper's share, and what rounding leaves over, to whoever comes first", () => {
    const [, ada, bob, cy] = market();
    expect([ada, bob].map((farmer) => farmer.type("sell eggs").text.split(" ")[2])).toEqual(["4", "3"]);
    cy.type("buy 400 grubs", "sleep");
    expect(bob.state.farm).toMatchObject({ maxGrubs: 560, maxDozens: 3 });
  });

  test("gives one share a day, however often a player signs in or starts again", () => {
    const town = new TestTown({ rules: { marketShare: 60, startChickens: 0 } });
    town.join("Ada").type("farm start", "buy 480 grubs", "farm start", "quit");
    expect(town.join("Ada").state.farm.maxGrubs).toBe(0);
  });

  test("differs from 100, where no farm is affected by another", () => {
    const [town, ada, bob, cy] = market(100);
    town.tick(15);
    for (const farmer of [ada, bob]) farmer.type("buy 800 grubs", "sell eggs");
    expect(cy.state.farm).toMatchObject({ maxGrubs: 800, maxDozens: 6 });
  });
});

test("a scarce round points students to trade, and the teacher to lock", () => {
  const town = new TestTown();
  const ada = town.join("Ada");
  expect(town.teacher().confirm("round start 15 scarce").text).toMatch(/second account.*type: lock/);
  expect(ada.heard()).toMatch(/are scarce.*\n.*go market/);
});

// docs/rules.md gives some of these figures.
describe("in a scarce round of 15 days", () => {
  /** The seller keeps feed for one hen, and sells as much of the rest as the buyer's flock lacks, at $0.20 a grub. */
  function sellSpareGrubs(seller, buyer) {
    const { chickens, grubs } = buyer.state.farm;
    const count = Math.min(seller.state.farm.grubs - 8, chickens * 8 - grubs);
    if (count <= 0) return;
    const { text } = seller.type(`offer ${count} grubs for ${(count * 0.2).toFixed(2)} to ${buyer.name}`);
    buyer.type(`accept ${/#(\d+)/.exec(text)[1]}`);
  }

  /** The final balances in dollars: a seller, a buyer, and two farms that keep to themselves. */
  function race(stockUp, ...teacherLines) {
    const town = new TestTown({ tickMs: 0 });
    town.teacher().type(...teacherLines);
    const [, ...bots] = town.race("15 scarce", "Seller", "Buyer", "Loner", "Hermit");
    for (let day = 0; day < 15; day++) {
      // They take turns at being first to the market.
      const queue = bots.map((_, i) => bots[(i + day) % bots.length]);
      for (const bot of queue) bot.type("sell eggs", stockUp ? `buy ${bot.state.farm.maxGrubs} grubs` : "buy grubs");
      sellSpareGrubs(bots[0], bots[1]);
      for (const bot of queue) bot.type("sleep anyway");
    }
    const { text } = bots[0].type("top farm");
    return bots.map(({ name }) => Number(new RegExp(`${name} +15 days +\\$(\\S+)`).exec(text)[1]));
  }

  test.each([
    ["buy each night's feed", false, [21.87, 18.67, 10.67, 10.67]],
    ["buy their whole share", true, [41.67, 30.47, 19.07, 19.07]],
  ])("both traders beat both loners, when all %s", (_, stockUp, expected) => {
    const balances = race(stockUp);
    expect(Math.min(...balances.slice(0, 2))).toBeGreaterThan(Math.max(...balances.slice(2)));
    expect(balances).toEqual(expected);
  });

  test("with the usual 800 grubs a day, the pair gains under 1% on the loners", () => {
    expect(race(false, "rules set dailyGrubs 800")).toEqual([357.07, 56.47, 238.67, 171.87]);
  });
});

test("farms that are left to themselves share a scarce market equally, and so end alike", () => {
  const town = new TestTown();
  const [teacher] = town.race("8 scarce", "Ada", "Bob", "Cy", "Di", "Ed");
  town.tick(8 * 30);
  expect(teacher.type("top farm").text.match(/^ +1\. /gm)).toHaveLength(5);
});
