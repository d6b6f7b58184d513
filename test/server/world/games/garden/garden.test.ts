import { expect, test } from "vitest";
import { TestTown } from "../../../../support/town.ts";

const FLOWER = "You harvested a beautiful flower.";

test("a new player starts in the garden, with the welcome and a pointer to help", () => {
  const { welcome } = new TestTown().join("Ada");
  expect(welcome.lines).toEqual([
    "Welcome to Zuckerville, where the only way to win is not to play!",
    "We gave you $5 zuckerdollars to get you started! Now go plant!",
    "New in town? Type: help",
  ]);
  expect(welcome.prompt).toBe("[0 $5] Command: ");
});

test.each([
  ["plain", [], 10],
  ["fertilized after 3", ["fertilize"], 7],
])("a crop that is %s arrives unprompted, after quiet ticks", (_, lines, ripeAt) => {
  const town = new TestTown();
  const ada = town.join("Ada");
  ada.type("buy 1", "plant");
  town.tick(3);
  ada.type(...lines);
  town.tick(ripeAt - 4);
  expect(ada.heard()).toBe("");
  town.tick();
  expect(ada.heard()).toBe(FLOWER);
  expect(ada.state.garden).toMatchObject({ planted: 0, flowers: 1, crop: null });
});

test("past 20 seeds or flowers, one line sums up the rest", () => {
  const town = new TestTown();
  const ada = town.join("Ada");
  const { lines } = ada.type("deposit $20", "buy 25 seeds", "plant");
  expect(lines.slice(19)).toEqual(["Planted a seed.", "...and 5 more seeds."]);
  town.tick(10);
  expect(ada.heard().split("\n").slice(19)).toEqual([FLOWER, "...and 5 more flowers."]);
});

test("seeds grow while their owner is away, and the summary says so once", () => {
  const town = new TestTown();
  const ada = town.join("Ada");
  town.join("Bob");
  ada.type("buy 3", "plant", "quit");
  town.tick(10);
  expect(town.join("Ada").welcome.text).toMatch(/While you were away:\n +You harvested 3 beautiful flowers\./);
  expect(town.join("Ada").welcome.text).not.toMatch(/flowers/);
});

test("slips get a hint", () => {
  const ada = new TestTown().join("Ada");
  expect(ada.type("plant").text).toMatch(/no seeds.*buy 5 seeds/);
  expect(ada.type("palnt").lines).toEqual(["What did you say?", "Did you mean: plant"]);
  expect(ada.type("harvest").text).toMatch(/^The harvest comes by itself/);
  expect(ada.type("buy 5", "plant", "plant").code).toBe("plot_full");
  expect(ada.type("sell 3 flowers").text).toMatch(/No shop buys those/);
  expect(ada.type("help").text).toMatch(/no real money moves/);
  expect(ada.type("help garden").text).toMatch(/help flowers/);
});

test("fertilizing for a neighbour costs the giver and tells the owner, with trade on and no round", () => {
  const town = new TestTown();
  const [teacher, ada, bob] = [town.teacher(), town.join("Ada"), town.join("Bob")];
  expect(ada.type("fertilize Bob").code).toBe("plot_empty");
  bob.type("buy 2", "plant");
  teacher.type("allow trade off");
  expect(ada.type("fertilize Bob").code).toBe("switched_off");
  teacher.type("allow trade on");
  expect([ada.type("fertilize Bob").code, ada.type("fertilize Bob").code]).toEqual([undefined, "already_fertilized"]);
  expect(bob.heard()).toContain("Ada fertilized your plot.");
  expect([ada.state.garden.zuckerdollars, bob.state.garden.zuckerdollars]).toEqual([1, 3]);
  town.tick(5);
  expect(bob.state.garden.flowers).toBe(2);
  teacher.confirm("round start 3 scarce");
  teacher.type("resume");
  expect(ada.type("fertilize Bob").code).toBe("round_running");
});

test("with no seeds, the hint names what the purse allows", () => {
  const hint = (startZuckerdollars) => new TestTown({ rules: { startZuckerdollars } }).join("Ada").type("plant").text;
  expect([hint(2), hint(0)]).toEqual([expect.stringMatching(/buy 2 seeds$/), expect.stringMatching(/deposit \$10$/)]);
});
