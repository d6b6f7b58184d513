/** Whatever the rules, whatever was saved loads. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { FARMS } from "../../../server/world/games/farm/records.ts";
import { GARDENS } from "../../../server/world/games/garden/records.ts";
import { LAWNS } from "../../../server/world/games/lawns/records.ts";
import { CEILINGS } from "../../../shared/limits.ts";
import { stateSchema } from "../../../shared/protocol.ts";
import { RULE_NAMES, rulesSchema } from "../../../shared/rules.ts";
import { TestTown } from "../../support/town.ts";

const RICH = {
  rentRisePercent: 0,
  grubCents: 1,
  dailyGrubs: 10_000,
  feedGrubs: 1,
  chickenCents: 1_000_000,
  bestLayerEggs: 100,
  hatchPercent: 100,
};

test("a balance stops at its ceiling with a plain sentence, and the world opens", () => {
  const town = new TestTown({ rules: RICH });
  const ada = town.join("Ada");
  ada.type("farm start");
  let morning;
  for (let day = 0; day < 60; day++) morning = ada.type("buy grubs", "sleep anyway");
  expect(morning.lines).toContain("A farm's balance stops at $100000000000.00.");
  town.restart();
  expect(town.join("Ada").state.farm.balanceCents).toBe(CEILINGS.money);
});

/** Puts a player a step short of every ceiling, which play would take years to do. */
function nearCeilings(turn, id) {
  const { farm } = FARMS.of(turn, id);
  const books = { balanceCents: CEILINGS.money - 1, chickens: CEILINGS.goods, eggs: CEILINGS.goods - 1, grubs: 9000 };
  if (farm) turn.put(FARMS, id, { farm: { ...farm, books: { ...farm.books, ...books } } });
  GARDENS.update(turn, id, { flowers: CEILINGS.goods - 1, grown: CEILINGS.goods, deposited: CEILINGS.money - 5 });
  LAWNS.update(turn, id, { cashCents: CEILINGS.money - 1 });
}

test.each([
  ["mow", /Lawn cash stops at/],
  ["deposit 6", /deposits in all/],
  ["sell eggs", /balance stops at/],
  ["give Bob 2 flowers", /more than 1000000000 flowers/],
])("at the ceilings, %s says so", (line, sentence) => {
  const town = new TestTown();
  const [ada] = ["Ada", "Bob"]
    .map((name) => town.join(name))
    .map((player) => {
      player.type("farm start");
      town.act(player.id, (turn) => nearCeilings(turn, player.id));
      return player;
    });
  expect(ada.type(line).text).toMatch(sentence);
});

test("under extreme rules no turn fails, and what was saved loads", () => {
  const extremes = (name) => {
    const { minValue, maxValue, options } = rulesSchema.shape[name].unwrap();
    return fc.constantFrom(...(options ?? [minValue, maxValue]));
  };
  const rules = fc.record(Object.fromEntries(RULE_NAMES.map((name) => [name, extremes(name)])), { requiredKeys: [] });
  const lines = `farm start,buy grubs,buy 10000 grubs,sell eggs,sleep anyway,sleep anyway,mow,upgrade,buy 100 scissors,
    sell scissors,deposit 999999999,buy 1000 seeds,plant,offer 1 egg for 999999999999,offer 999999999 chickens for 0.01,
    offer 999999998 flowers for 1,accept 1,accept 2,accept 3,RICH,step,step,round start 3,round end,resume`.split(",");
  const steps = fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...lines)), { minLength: 80, maxLength: 80 });
  const property = fc.property(rules, steps, (chosen, moves) => {
    const town = new TestTown({ rules: chosen });
    const [teacher, ...players] = [town.teacher(), town.join("Ada"), town.join("Bob")];
    for (const [who, line] of moves) {
      if (line === "RICH") town.act(undefined, (turn) => nearCeilings(turn, players[who].id));
      else (/step|round|resume/.test(line) ? teacher : players[who]).confirm(line);
      stateSchema.parse(players[who].state);
    }
    const saved = town.records();
    town.restart();
    expect(town.records().size).toBe(saved.size);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
