import { expect, test } from "vitest";
import { scoresSheet } from "../../../server/world/exports.ts";
import { Ranking } from "../../../server/world/ranking.ts";
import { TestTown } from "../../support/town.ts";

const FARMS = { game: "farm", round: null, assisted: false };

function townOfFarmers(count) {
  const town = new TestTown();
  const farmers = Array.from({ length: count }, (_, i) => town.join(`Farmer${i}`));
  for (const farmer of farmers) farmer.type("farm start");
  return { town, farmers };
}

test.each([1, 30, 250])("a kept list equals a fresh one after %i players have moved", (movers) => {
  const { town, farmers } = townOfFarmers(300);
  town.world.rankings.list(FARMS);
  farmers.slice(0, movers).forEach((farmer, i) => farmer.type(`buy ${1 + ((i * 7) % 13)} grubs`));
  const kept = town.world.rankings.list(FARMS);
  expect(kept.entries).toEqual(new Ranking(town.world, FARMS, town.world.all("player").keys()).entries);
  expect(kept.rankOf(kept.entryOf(farmers[0].id).run)).toBe(300 - movers + 1);
});

test("an export shows the moment that it was asked for, however slowly it is read", () => {
  const { town, farmers } = townOfFarmers(2);
  const [atOnce, later] = [[...scoresSheet(town.world)], scoresSheet(town.world)];
  farmers[0].type("buy 8 grubs");
  expect([...later]).toEqual(atOnce);
  expect([...scoresSheet(town.world)]).not.toEqual(atOnce);
});
