import { expect, test } from "vitest";
import { builtInBlueprint } from "../../../../../server/blueprints.ts";
import { WAYS } from "../../../../../server/world/core/town.ts";
import { PLANS } from "../../../../../server/world/life/works/plans.ts";
import { WORKS } from "../../../../../server/world/life/works/records.ts";
import { blueprintWith } from "../../../../support/town-files.ts";
import { TestTown } from "../../../../support/town.ts";

const PLACES = [...builtInBlueprint().town.places.values()].filter(({ isShutOff }) => !isShutOff);

/** The descriptions' words that name nothing to look at (model-labelled). Any other word needs an entry. */
const NO_NOUNS = new Set(
  `a all and are asleep at been below beside blue by called calls charge does each else every everything first flat good got great
  guards had has here hold holds in is it leads leans long many neat nobody of on once one only out seen slightly
  stands still takes tall taught that the there to too two up was where which white who with`.split(/\s+/),
);

function finishedTown() {
  const town = new TestTown();
  town.act(undefined, (turn) => WORKS.update(turn, { finished: PLANS.length }));
  return town;
}

test.each(PLACES)("every noun that describes the $name has a look of its own", ({ name, description, things }) => {
  const ada = finishedTown().join("Ada");
  ada.type(`go ${name}`);
  const nouns = (description.toLowerCase().match(/[a-z]+/g) ?? []).filter((word) => !NO_NOUNS.has(word));
  const unanswered = [...nouns, ...things.keys()].filter((noun) => {
    const { code, text } = ada.type(`look at the ${noun}`);
    return code !== undefined || text.startsWith("You look closer");
  });
  expect(unanswered).toEqual([]);
});

test.each(PLACES)("every exit from the $name leads back", ({ name, exits }) => {
  const ada = finishedTown().join("Ada");
  expect(exits.size).toBeGreaterThan(0);
  for (const [way, to] of exits) {
    expect(ada.type(`go ${name}`, "exits").text).toContain(`${way} to the ${to}`);
    expect(ada.type(way).view.state.room).toBe(to);
    expect(ada.type(WAYS[way].back).view.state.room).toBe(name);
    expect(ada.type("back").view.state.room).toBe(to);
    expect(ada.type("go back").view.state.room).toBe(name);
  }
});

test("the whole town's map fits a phone", () => {
  const { lines } = finishedTown().join("Ada").type("square", "map");
  const drawing = lines.slice(0, 5);
  expect(PLACES.filter(({ name }) => !drawing.join().toLowerCase().includes(name))).toMatchObject([
    { name: "old mill" },
  ]);
  expect(lines.at(-1)).toBe("Further off: old mill. Type: go old mill");
  expect(Math.max(...drawing.map((line) => line.length))).toBeLessThanOrEqual(40);
});

test.each([
  ["look stall", "A plank"],
  ["Look at the Seed-Stall.", "A plank"],
  ["x stalls", "A plank"],
  ["examine packet", "Beautiful Flower"],
  ["look in the jar", "Full of zuckerdollars"],
  ["look at the old scarecrow", "old hat"],
  ["look seedling", "Two leaves"],
  ["go to bed", "You go to sleep."],
  ["go stall", "The garden."],
  ["look plots", "One each"],
  ["look plot", "Your plot is empty"],
  ["look south", "The square. Cobbles"],
  ["look north", "only a hedge"],
  ["look statue", "Try the square. Type: go square"],
  ["look unicorn", 'You see no "unicorn" here. For what there is'],
  ["look at the garden", "You can go south"],
  ["where am i", "You are at the garden"],
  ["where is the gnome?", "go lawns"],
  ["find the landlord", "Try the coop, east from the square"],
  ["go to the mayor", "The square."],
  ["go pond", "The pond has yet to be built"],
  ["back", "You have not come from anywhere"],
])("in the garden, %s", (line, text) => {
  expect(new TestTown().join("Ada").type(line).text).toContain(text);
});

test("a player's own things show their real state, from anywhere", () => {
  const town = new TestTown();
  const ada = town.join("Ada");
  ada.type("buy 3 seeds", "plant", "farm start", "buy 5 grubs", "mow", "square");
  town.tick(4);
  expect(ada.type("look at my plot").text).toMatch(/3 seeds planted, growth 4 of 10.*in 6 seconds/s);
  expect(ada.type("x chicken").text).toMatch(/You have 1 chicken.*3 grubs short/s);
  expect(ada.type("look tools").text).toContain("$1 in cash");
  ada.type("buy grubs", "sleep");
  expect(ada.type("look flowers").text).toContain("You have 3 flowers");
  expect(ada.type("market", "look eggs").text).toMatch(/Twelve to a carton.*You have 11 eggs/s);
});

test("a round of one game points to no other", () => {
  const [, ada] = new TestTown().race("10 lawns", "Ada");
  expect(ada.type("coop", "look trough").text).toBe("The flock helps itself at nightfall, from your stock.");
  expect(ada.type("look flock").text).toContain("until the round is over");
  expect(ada.type("talk to landlord").text).toContain("shut up shop");
  expect(ada.type("lawns", "talk").text).toContain("scissors");
});

test("in a class's own place, a noun without an entry gets what was said of it", () => {
  const blueprint = blueprintWith(
    "places:\n  orchard:\n    description: Six trees and a ladder. Wasps.\n    exits: { southeast: bandstand }",
  );
  const ada = new TestTown({ blueprint }).join("Ada");
  expect(ada.type("go orchard").text).toContain('"go square"');
  expect(ada.type("look tree")).toMatchObject({
    code: undefined,
    text: expect.stringMatching(/Six trees and a ladder\.$/),
  });
  expect(ada.type("look and").code).toBe("not_found");
  expect(ada.type("square", "look wasp").text).toContain("go orchard");
});
