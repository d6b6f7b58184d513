import { expect, test } from "vitest";
import { TestTown } from "../../../../support/town.ts";

const squeezed = ({ lines }) => lines.map((line) => line.trim().replaceAll(/ +/g, " "));

test("farms rank by days and then balance, with ties shared, and traders and shut farms apart", () => {
  const town = new TestTown();
  const names = ["Ada", "Bob", "Cy", "Dee", "Eve", "Flo"];
  const [ada, bob, cy, dee, eve, flo] = names.map((name) => town.join(name));
  for (const player of [ada, bob, cy, dee, eve, flo]) player.type("farm start");
  for (const player of [bob, cy, dee, eve]) player.type("buy grubs");
  ada.type("buy 20 grubs");
  dee.type("offer 1 grub for $1");
  eve.type("accept 1");
  town.tick(30);
  expect(squeezed(ada.type("top farm"))).toEqual([
    "All time:",
    "Farms:",
    "1. Bob 1 day $89.60",
    "1. Cy 1 day $89.60",
    "3. Ada 1 day $89.00",
    "4. Flo 0 days $100.00",
    "Farms that traded or were shut:",
    "1. Dee 1 day $91.60 (traded)",
    "2. Eve 1 day $88.60 (traded)",
  ]);
});

test("a second farm that shuts in its owner's absence is listed, though top was asked before", () => {
  const town = new TestTown();
  town.join("Ada").type("farm start", "sleep anyway", "farm start", "buy grubs", "sleep", "quit");
  const bob = town.join("Bob");
  expect(bob.type("top").text).not.toMatch(/shut/);
  expect(bob.type("sleep", "top").text).toMatch(/Ada +1 day.*\(shut\)/);
});

test("gardens rank by flowers grown, whoever holds them, and a long list shows your own place", () => {
  const town = new TestTown();
  const players = Array.from({ length: 12 }, (_, i) => town.join(`Gardener${i + 1}`));
  players.forEach((player, i) => player.type("deposit 20", `buy ${i + 1}`, "plant"));
  town.tick(10);
  players[11].type("give Gardener1 12 flowers");
  const lines = squeezed(players[0].type("top garden"));
  expect(lines[2]).toBe("1. Gardener12 12 flowers $20 deposited");
  expect(lines.slice(-2)).toEqual([
    "12. Gardener1 1 flower $20 deposited",
    "Page 1 of 2. For more, type: top garden 2",
  ]);
});

test("columns line up around wide letters and accents", () => {
  const town = new TestTown();
  const [ada] = ["Ada", "李明", "Zoë"].map((name) => town.join(name));
  expect(ada.type("who").lines.slice(1)).toEqual(["  Ada   garden", "  李明  garden", "  Zoë   garden"]);
});

test("a bankrupt farm sets a record only if no running farm has lasted as long", () => {
  const town = new TestTown({ rules: { startBalanceCents: 4000 } });
  const [, ada, bob, cy] = town.race("9", "Ada", "Bob", "Cy");
  ada.type("buy 800 grubs");
  bob.type("buy 500 grubs");
  town.tick(4 * 30);
  expect(cy.heard().match(/(?<=^News: ).*/gm)).toEqual([
    "Ada's farm went bankrupt after 1 day.",
    "Bob's farm went bankrupt after 2 days.",
    "Cy's farm went bankrupt after 4 days, a town record.",
  ]);
});

test("after a round of one game, top knows the others, and says where their lists are", () => {
  const town = new TestTown();
  const [teacher, ada] = town.race("2 farm", "Ada");
  teacher.type("round end");
  expect(ada.type("top garden").text).toBe(
    "Round 1 has no list for that game. For its all-time list, type: top all garden",
  );
  expect(ada.type("top xyz").text).toContain("The lists are farm, garden, lawns");
});
