import { expect, test } from "vitest";
import { blueprintOf } from "../../../../../server/blueprints.ts";
import { endDay } from "../../../../../server/world/core/time.ts";
import { FAIR } from "../../../../../server/world/life/fair/records.ts";
import { TestTown } from "../../../../support/town.ts";

const wins = [];
const blueprint = blueprintOf(
  [],
  [{ name: "listener", onDeed: { "win fair": (_turn, { player }) => wins.push(player) } }],
);

const nextDay = (town, days = 1) => Array.from({ length: days }, () => town.act(undefined, endDay));
const resultOf = (town) => FAIR.of(town.world).last;

function saturday(names, seed = 1) {
  const town = new TestTown({ blueprint, tickMs: 0, seed });
  const players = names.map((name) => town.join(name));
  nextDay(town, 5);
  wins.length = 0;
  return [town, ...players];
}

test("guesses are taken on Saturday alone", () => {
  const town = new TestTown({ tickMs: 0 });
  const ada = town.join("Ada");
  expect(ada.type("guess 20").text).toContain("on Saturday, in 5 days");
  nextDay(town, 5);
  expect(ada.heard()).toContain("The fair is open!");
  expect(ada.type("guess 0").code).toBeUndefined();
  nextDay(town);
  expect(ada.type("guess 20").text).toContain("in 6 days");
});

test.each(["guess", "guess 101", "guess -1", "guess 2.5", "guess 20 30", "guess turnip"])("%s is refused", (line) => {
  const [town, ada] = saturday(["Ada"]);
  const before = town.records();
  expect(ada.type(line).code).toMatch(/^bad_/);
  expect(town.records()).toEqual(before);
});

test("a guess is secret, can be changed, and outlives a restart", () => {
  const [town, ada, bob] = saturday(["Ada", "Bob"]);
  town.nowMs += 10_000;
  bob.heard();
  ada.type("guess 87", "guess 93");
  expect(bob.heard("chatter") + bob.type("fair").text).not.toMatch(/87|93/);
  town.restart();
  expect(town.join("Ada").type("fair").text).toContain("Yours is 93.");
  const back = town.join("Bob");
  nextDay(town);
  expect(back.heard()).toMatch(/empties the hat[^]*Ada 93/);
});

test.each([1, 2, 3, 4, 5])("the nearest to two thirds of the average wins, townsfolk included (seed %i)", (seed) => {
  const [town, ...players] = saturday(["Ada", "Bob", "Cy"], seed);
  players.forEach((player, i) => player.type(`guess ${15 + 5 * i}`));
  nextDay(town);
  const { nearest } = resultOf(town);
  expect(nearest).toHaveLength(8);
  const target = (nearest.reduce((sum, { guess }) => sum + guess, 0) / 8) * (2 / 3);
  const least = Math.min(...nearest.map(({ guess }) => Math.abs(guess - target)));
  const winners = nearest.filter(({ guess }) => Math.abs(guess - target) - least < 1e-9);
  expect(nearest.filter(({ won }) => won)).toEqual(winners);
  expect(wins).toEqual(winners.map(({ who }) => who).filter((who) => typeof who === "number"));
  expect(players[0].heard()).toContain(`two thirds of that is ${Number(target.toFixed(2))}.`);
});

test("a lone player who thinks two steps ahead wins some fairs, and not all", () => {
  const [town, ada] = saturday(["Ada"]);
  for (let week = 0; week < 30; week++) {
    ada.type("guess 22");
    nextDay(town, 7);
  }
  expect(wins.length).toBeGreaterThan(5);
  expect(wins.length).toBeLessThan(25);
});

test("a crowd's guesses are one bounded broadcast, ties share, and an erased student leaves the list", () => {
  const [town, ...players] = saturday(Array.from({ length: 200 }, (_, i) => `Pupil${i}`));
  for (const player of players) player.type("guess 1");
  players[199].leave();
  const [{ deliveries }] = nextDay(town);
  const results = deliveries.filter(({ lines }) => lines[0]?.includes("empties the hat"));
  expect(results.map(({ to, lines }) => [to.length, lines.length <= 6])).toEqual([[199, true]]);
  expect(wins).toHaveLength(200);
  expect(town.join("Pupil199").welcome.text).toContain("Your guess won at the fair.");
  town.teacher().confirm("remove Pupil0");
  const { text } = players[150].type("fair");
  expect(text).toMatch(/and 166 more[^]*share the win[^]*You guessed 1\./);
  expect(text).not.toContain("Pupil0");
});

test("there is no fair in a round, and a guess from before one is not judged", () => {
  const [town, ada] = saturday(["Ada"]);
  ada.type("guess 20");
  town.race("20");
  ada.heard();
  nextDay(town, 5);
  expect(ada.type("guess 20").code).toBe("round_running");
  nextDay(town);
  expect([resultOf(town), ada.heard()]).toEqual([null, expect.not.stringMatching(/fair|\bhat\b/)]);
});

test("there is no fair with nobody present", () => {
  const town = new TestTown();
  const ada = town.join("Ada");
  town.tick(7 * 30);
  expect([resultOf(town), ada.heard()]).toEqual([null, expect.not.stringContaining("The fair is open")]);
});
