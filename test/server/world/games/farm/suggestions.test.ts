/** The town leads no farm to ruin without saying so first. */
import { expect, test } from "vitest";
import { exitsOf, placeOf } from "../../../../../server/world/core/places.ts";
import { suggestedMoves } from "../../../../../server/world/core/view.ts";
import { TestTown } from "../../../../support/town.ts";
import { setWorks } from "../../life/works/site.ts";

const buttons = (town, { id }) => suggestedMoves(town.world, id).map(({ line }) => line);

/** How many of ten farms, opened a day apart while the pond is built, fail if each does `daily` after its chores. */
function bankruptcies(daily) {
  const town = new TestTown({ tickMs: 0 });
  const teacher = town.teacher();
  const farmers = Array.from({ length: 10 }, (_, i) => town.join(`Farmer${i}`));
  setWorks(town, { finished: 1 });
  for (let day = 0; day < 30; day++) {
    farmers[day]?.type("farm start", "go square");
    for (const farmer of farmers.slice(0, day + 1)) {
      farmer.type("buy grubs", "sell eggs");
      daily(farmer, town);
    }
    teacher.confirm("step");
  }
  return farmers.filter(({ state }) => !state.farm).length;
}

test("daily gifts of eggs ruin only farms whose owners overrule the warning", () => {
  expect(bankruptcies((farmer) => farmer.type("donate eggs"))).toBe(0);
  expect(bankruptcies((farmer) => farmer.type("donate eggs anyway"))).toBe(9);
});

test("farms that press every button of the works all last, and still give eggs", () => {
  const pressed = [];
  function pressAll(farmer, town) {
    const lines = buttons(town, farmer).filter((line) => /^(donate|build)/.test(line));
    pressed.push(...lines);
    farmer.type(...lines);
  }
  expect(bankruptcies(pressAll)).toBe(0);
  expect(pressed).toContain("donate eggs");
});

test("eggs that a farm needs are not asked for, and are given only after a warning", () => {
  const town = new TestTown({ tickMs: 0 });
  const ada = town.join("Ada");
  ada.type("farm start", "go square", "buy grubs", "sleep");
  expect(buttons(town, ada)).not.toContain("donate eggs");
  expect(ada.type("works").text).not.toContain("donate eggs");
  expect(ada.type("donate eggs").text).toMatch(/bankrupt \d+ days? sooner.\n.*donate 6 eggs anyway/);
  expect(ada.state.farm.eggs).toBe(11);
  ada.type("donate 6 eggs anyway");
  expect(ada.state.farm.eggs).toBe(5);
});

function market() {
  const town = new TestTown({ rules: { startEggs: 24 } });
  const [ada, bob] = [town.join("Ada"), town.join("Bob")];
  for (const each of [ada, bob]) each.type("farm start");
  return [town, ada, bob];
}

test.each([["withdraw 1"], ["quit"], ["look"]])("an offer that nobody took costs nothing, after: %s", (line) => {
  const [town, ada] = market();
  const before = ada.state.farm;
  ada.type("offer 2 eggs for $1", line);
  town.tick(30);
  expect(ada.state.farm).toEqual(before);
});

test("business that makes an unfed farm work says so", () => {
  const [town, ada, bob] = market();
  ada.type("offer 2 eggs for $1");
  const replies = [bob.type("accept 1"), bob.type("sell eggs")];
  for (const { text } of replies) expect(text).toContain("unfed chickens are sold. Type: buy grubs");
  town.tick(30);
  expect(ada.state.farm.day).toBe(2);
});

test("an offer that is taken after its seller has left costs no chickens", () => {
  const [town, ada, bob] = market();
  ada.type("offer 2 eggs for $1", "quit");
  bob.type("accept 1");
  town.tick(30);
  expect(ada.state.farm).toMatchObject({ day: 1, chickens: 1, eggs: 22 });
});

test("a phone has a button for a fair offer and none for a ruinous one, and for every exit", () => {
  const [town, ada, bob] = market();
  ada.type("offer 2 eggs for $1", "offer 1 egg for $99");
  expect(buttons(town, bob).filter((line) => line.startsWith("accept"))).toEqual(["accept 1"]);
  expect(buttons(town, ada)).not.toContain("accept 1");
  bob.type("go square");
  const ways = exitsOf(town.world, placeOf(town.world, bob.id)).map(({ way }) => way);
  expect(buttons(town, bob)).toEqual(expect.arrayContaining(ways));
  bob.type("go lawns", "mow");
  expect(buttons(town, bob)).toContain("reset");
});
