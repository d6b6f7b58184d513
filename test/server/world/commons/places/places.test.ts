import { expect, test } from "vitest";
import { TestTown } from "../../../../support/town.ts";

test("players move by direction, by go and by a place's name", () => {
  const ada = new TestTown().join("Ada");
  const lines = ["south", "e", "east", "go to the lawns", "market", "go north", "west", "square", "n"];
  const places = lines.map((line) => ada.type(line).view.state.place);
  expect(places.join(" ")).toBe("square coop coop lawns market square lawns square garden");
});

test.each([
  ["garden", "[0 $3] Command: ", "You bought 2 seeds."],
  ["coop", "[0 $99.90] Command: ", "You bought 2 grubs for $0.10."],
  ["market", "[0 $99.90] Command: ", "You bought 2 grubs for $0.10."],
  ["lawns", "[0 $1] Command: ", "What do you want to buy?"],
  ["square", "[0 $5] Command: ", "What do you want to buy?"],
])("the %s decides the purse and what a bare buy means", (place, prompt, text) => {
  const reply = new TestTown().join("Ada").type("farm start", "mow", place, "buy 2");
  expect(reply).toMatchObject({ prompt, text: expect.stringContaining(text) });
});

test("a reply about another purse names it", () => {
  const ada = new TestTown().join("Ada");
  expect(ada.type("farm start", "buy grubs").lines.at(-1)).toBe("(Farm balance: $99.60)");
  expect(ada.type("mow").lines.at(-1)).toBe("(Lawn cash: $1)");
  expect(ada.type("coop", "buy 9 seeds").lines).toContain("(Zuckerdollars: $5)");
});

test("look shows who is here, your business and a picture, which can be switched off", () => {
  const town = new TestTown();
  const [ada] = [town.join("Ada"), town.join("Bob")];
  ada.type("buy 2", "plant");
  town.tick(9);
  expect(ada.type("look").text).toMatch(/\(@\) \(@\).*2 seeds planted, growth 9 of 10.*Also here: Bob\./s);
  expect(ada.type("map").text).toMatch(/\[GARDEN\]/);
  expect(ada.type("set pictures off", "look").text + ada.type("map").text).not.toMatch(/[@~|]/);
});

test("comings and goings are announced only to fewer than 50, and who comes in pages", () => {
  const town = new TestTown();
  const [first] = Array.from({ length: 49 }, (_, i) => town.join(`Student${i}`));
  first.heard();
  town.join("Ada");
  town.join("Bob");
  expect(first.heard()).toBe("Ada arrives in town.");
  expect(first.type("who").lines.at(-1)).toBe("Page 1 of 3. For more, type: who 2");
  expect(first.type("who 3").lines).toEqual(["51 players in town:", "  Bob  garden"]);
});
