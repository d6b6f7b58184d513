import { expect, test } from "vitest";
import { scoresSheet } from "../../../../../server/world/commons/scores/sheet.ts";
import { Ranking } from "../../../../../server/world/commons/scores/ranking.ts";
import { doChore } from "../../../../../server/world/core/chores.ts";
import { TestTown } from "../../../../support/town.ts";
import { rankingOf } from "../../../../../server/world/commons/scores/ranking-cache.ts";
import { listNames } from "../../../../../server/world/commons/scores/standings.ts";
import { PLAYERS } from "../../../../../server/world/core/records/core-records.ts";

const farmsOf = ({ world }) => listNames(world, null)[0];

function townOfFarmers(count) {
  const town = new TestTown();
  const farmers = Array.from({ length: count }, (_, i) => town.join(`Farmer${i}`));
  for (const farmer of farmers) farmer.type("farm start");
  return { town, farmers };
}

test.each([1, 30, 250])("a kept list equals a fresh one after %i players have moved", (movers) => {
  const { town, farmers } = townOfFarmers(300);
  rankingOf(town.world, farmsOf(town));
  farmers.slice(0, movers).forEach((farmer, i) => farmer.type(`buy ${1 + ((i * 7) % 13)} grubs`));
  const kept = rankingOf(town.world, farmsOf(town));
  expect(kept.entries).toEqual(new Ranking(town.world, farmsOf(town), town.world.all(PLAYERS).keys()).entries);
  expect(kept.rankOf(kept.entryOf(farmers[0].id).run)).toBe(300 - movers + 1);
});

test("a large world's lists are made in slices, and are right even if players move meanwhile", () => {
  expect(doChore(townOfFarmers(30).town.world)).toBe(false);
  const { town, farmers } = townOfFarmers(2100);
  let slices = 0;
  while (doChore(town.world)) farmers[slices++].type(`buy ${slices} grubs`);
  expect(slices).toBe(8);
  const kept = rankingOf(town.world, farmsOf(town));
  expect(kept.entries).toEqual(new Ranking(town.world, farmsOf(town), town.world.all(PLAYERS).keys()).entries);
  expect(kept.entries.slice(-8).map(({ id }) => id)).toEqual(farmers.slice(0, 8).map(({ id }) => id));
});

test("an export shows the moment that it was asked for, however slowly it is read", () => {
  const { town, farmers } = townOfFarmers(2);
  const [atOnce, later] = [[...scoresSheet(town.world)], scoresSheet(town.world)];
  farmers[0].type("buy 8 grubs");
  expect([...later]).toEqual(atOnce);
  expect([...scoresSheet(town.world)]).not.toEqual(atOnce);
});
