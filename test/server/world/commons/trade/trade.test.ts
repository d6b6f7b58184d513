import fc from "fast-check";
import { expect, test } from "vitest";
import { TestTown } from "../../../../support/town.ts";
import { OFFERS_MADE } from "../../../../../server/world/commons/trade/goods.ts";

/** Three farmers with 30 eggs and 3 seeds each. Only Bob stands at the market. */
function traders(rules = {}) {
  const town = new TestTown({ rules: { startEggs: 30, ...rules } });
  const players = ["Ada", "Bob", "Cy"].map((name) => town.join(name));
  for (const player of players) player.type("farm start", "buy 3 seeds");
  const [ada, bob, cy] = players;
  bob.type("market");
  for (const player of players) player.heard();
  return { town, players, ada, bob, cy };
}

test("an open offer is called out at the market, and exactly one player gets it", () => {
  const { ada, bob, cy } = traders();
  ada.type("coop");
  cy.heard();
  expect(ada.type("offer 24 eggs for $15").text).toMatch(/^Offer #1/);
  expect([bob.heard(), cy.heard()]).toEqual([
    "Offer #1: Ada offers 24 eggs for $15.00 ($20.00 at shop prices). To take it: accept 1",
    "",
  ]);
  expect([cy.type("accept 1").code, bob.type("accept 1").code]).toEqual([undefined, "not_found"]);
  expect(ada.heard()).toMatch(/Cy accepted offer #1/);
  expect([ada, bob, cy].map(({ state }) => [state.farm.eggs, state.farm.balanceCents])).toEqual([
    [6, 11_500],
    [30, 10_000],
    [54, 8500],
  ]);
});

test("an offer to one player is theirs alone, and seeds trade for zuckerdollars", () => {
  const { ada, bob, cy } = traders();
  ada.type("offer 3 seeds for $2 to cy");
  expect([bob.heard(), bob.type("offers").text, bob.type("accept 1").code]).toEqual([
    "",
    expect.stringMatching(/^No offers/),
    "not_found",
  ]);
  cy.type("accept #1");
  expect(cy.state).toMatchObject({ garden: { seeds: 6, zuckerdollars: 0 }, farm: { balanceCents: 10_000 } });
});

test("James' is not James", () => {
  const { town, ada } = traders();
  const [plain, quoted] = [town.join("James"), town.join("James'")];
  expect(ada.type("give 1 seed to James'", "offer 1 seed for 1 to James'").text).toMatch(/offer James' 1 seed/);
  expect([plain.state.garden.seeds, quoted.state.garden.seeds]).toEqual([0, 1]);
});

test("offers can be withdrawn, are five at most, and lapse at nightfall", () => {
  const { town, ada, bob } = traders();
  for (let i = 0; i < 5; i++) ada.type("offer 1 egg for $1");
  expect(ada.type("offer 1 egg for $1").code).toBe("over_limit");
  ada.type("withdraw 2");
  expect(bob.type("offers").text.match(/#\d/g)).toEqual(["#1", "#3", "#4", "#5"]);
  town.tick(30);
  expect(bob.type("accept 1").code).toBe("not_found");
});

test.each([
  ["give Bob 1 seed", "not_allowed"],
  ["give Nobody 1 seed", "not_found"],
  ["give Ada 4 seeds", "not_enough_goods"],
  ["give Ada 1 egg", "not_allowed"],
  ["give Cy 1 seed", "over_limit"],
  ["offer 31 eggs for $1", "not_enough_goods"],
  ["offer 1 seed for $0.50", "bad_amount"],
  ["withdraw 1", "not_allowed"],
  ["accept 1", "not_enough_goods"],
  ["accept 2", "not_enough_money"],
])("%s is refused as %s, and changes nothing", (line, code) => {
  const { town, ada, bob, cy } = traders();
  ada.type("offer 24 eggs for $1", "offer 1 chicken for $100.01", "sell eggs");
  cy.type("deposit 1000", "buy 997 seeds");
  const before = town.records();
  expect(bob.type(line).code).toBe(code);
  expect(town.records()).toEqual(before);
});

test("trade creates and destroys nothing, and a scarce market never sells more than its pool", () => {
  const count = fc.integer({ min: 1, max: 4 });
  const move = fc.oneof(
    fc.tuple(fc.constantFrom("Ada", "Bob", "Cy"), count).map(([name, n]) => `give ${name} ${n} seeds`),
    fc
      .tuple(count, fc.constantFrom("seeds", "grubs", "eggs", "chickens"), count)
      .map(([n, goods, price]) => `offer ${n} ${goods} for ${price}`),
    fc.constantFrom("accept", "accept", "accept", "withdraw"),
    fc.constantFrom("buy all", "sell eggs", "buy grubs", "sell 1 dozen"),
    fc.constantFrom("sleep anyway", "wait"),
  );
  let accepted = 0;
  const moves = fc.array(fc.tuple(fc.nat(2), move), { minLength: 60, maxLength: 120 });
  const property = fc.property(fc.integer({ min: 1, max: 99 }), moves, (marketShare, script) => {
    const { town, players } = traders({ marketShare, startEggs: 200, startBalanceCents: 1_000_000, startRentCents: 0 });
    function holdings() {
      const stocks = players.map(({ state }) => ({ ...state.garden, ...state.farm }));
      const keys = ["seeds", "zuckerdollars", "grubs", "eggs", "chickens", "balanceCents"];
      return Object.fromEntries(keys.map((key) => [key, stocks.reduce((sum, stock) => sum + stock[key], 0)]));
    }
    const sold = new Map();
    for (const [who, word] of script) {
      const player = players[who];
      const { day, weekday, farm } = player.state;
      const before = holdings();
      if (word === "wait") town.tick(8);
      else if (word === "buy all") player.type(`buy ${farm.maxGrubs} grubs`);
      else if (/^(buy|sell|sleep)/.test(word)) player.type(word);
      else {
        const { code } = player.type(/ /.test(word) ? word : `${word} ${OFFERS_MADE.of(town.world).offersMade}`);
        if (word === "accept" && !code) accepted++;
        expect(holdings()).toEqual(before);
      }
      if (player.state.day !== day) continue;
      const after = holdings();
      const today = sold.get(day) ?? { grubs: 0, eggs: 0 };
      today.grubs += after.grubs - before.grubs;
      today.eggs += before.eggs - after.eggs;
      sold.set(day, today);
      const demand = weekday.startsWith("S") ? 0 : /Wed|Thu/.test(weekday) ? 9 : 6;
      expect(today.grubs).toBeLessThanOrEqual((3 * 800 * marketShare) / 100);
      expect(today.eggs / 12).toBeLessThanOrEqual((3 * demand * marketShare) / 100);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
  expect(accepted).toBeGreaterThan(50);
});

test("an open offer is heard beside its seller, who is warned of night and told when it lapses", () => {
  const { town, ada, cy } = traders();
  expect(ada.type("offer 1 egg for $1").lines).not.toContainEqual(expect.stringMatching(/Night/));
  expect(cy.heard()).toMatch(/^Offer #1: Ada offers/);
  town.tick(25);
  expect(ada.heard()).toContain("Night falls in 5 ticks, and your offer #1 will lapse then.");
  expect(ada.type("offer 2 eggs for $1").text).toMatch(/offer #2 will lapse/);
  town.tick(5);
  expect(ada.heard()).toContain("Your offers #1 and #2 lapsed, and the goods are still yours.");
});
