import { expect, test } from "vitest";
import { ribbonsOf } from "../../../../../server/world/life/ribbons/earned.ts";
import { RIBBONS } from "../../../../../server/world/commons/slots/ribbons.ts";
import { builtInBlueprint } from "../../../../../server/blueprints.ts";
import { feedUpTo, townMoves } from "../../../../support/strategies.ts";
import { TestTown } from "../../../../support/town.ts";
import { stored, street } from "../neighbours/support.ts";

const earned = (town, player) => ribbonsOf(town.world, player.id).map(({ name }) => name);

test("a ribbon comes once, in a frame of its own, and is listed among those still to earn", () => {
  const { ada, frames } = street();
  expect(ada.type("note bob hi").text).not.toContain("ribbon");
  ada.type("note cy hi", "wave bob", "smile bob", "wave cy");
  expect(frames(ada, "ribbon")).toEqual([expect.stringContaining("You earn a ribbon: Pen Pal!")]);
  const { text, lines } = ada.type("ribbons");
  expect(text).toMatch(/\[ \] Friendly Face.*\(2 so far\).*\[x\] Pen Pal/s);
  expect(lines.filter((line) => /\[.\]/.test(line))).toHaveLength(builtInBlueprint().all(RIBBONS).length);
  expect(lines.filter((line) => line.length > 79)).toEqual([]);
  ada.type("bow teach");
  expect(frames(ada, "ribbon")).toEqual([expect.stringContaining("Friendly Face")]);
});

test("one earned while away is told at the next sign-in, and lasts through a round and a restart", () => {
  const { town, teacher, ada } = street();
  ada.type("buy 1 seed", "plant");
  ada.leave();
  town.tick(10);
  expect(town.join("Ada").welcome.text).toContain("You earned a ribbon: Green Thumb!");
  teacher.confirm("round start 2");
  teacher.confirm("round end");
  town.restart();
  expect(town.join("Ada").welcome.text).not.toContain("ribbon");
  expect(town.join("Bob").type("ribbons ada").text).toBe("Ada's ribbons: Green Thumb.");
});

test("progress keeps nothing of a player who is erased", () => {
  const { town, teacher, ada, bob } = street();
  ada.type("visit bob", "wave bob", "look bob");
  teacher.confirm("remove bob");
  expect(stored(town)).not.toMatch(new RegExp(`player ${bob.id}|bob`, "i"));
});

test.each([
  [{}, true],
  [{ grubCents: 6 }, true],
  [{ rentRisePercent: 0 }, false],
  [{ sundayDozens: 5 }, false],
])("a farm that outlasts 50 days under %o earns its ribbon: %s", (rules, earns) => {
  const town = new TestTown({ rules });
  const ada = town.join("Ada");
  ada.type("farm start");
  const playUntil = (day) => {
    while (ada.state.farm.day < day) ada.type(...townMoves(feedUpTo(25), ada.state.farm));
  };
  playUntil(50);
  expect(earned(town, ada)).not.toContain("Old Hand");
  playUntil(51);
  expect(earned(town, ada).includes("Old Hand")).toBe(earns);
  expect(ada.type("news").text.includes("Ada earned the ribbon Old Hand.")).toBe(earns);
});

/** Buys push mowers for as long as `fleet` says, and otherwise climbs the ladder. */
function winLawns(player, fleet) {
  for (let day = 1; !player.state.lawns.won; day++) {
    player.type("mow");
    if (day > 5 && day <= fleet) player.type("buy scissors", ...Array(12).fill("buy push mower"));
    else player.type("upgrade", "upgrade");
    player.type("sleep");
  }
}

test("Landscaper has a ribbon for a win, and another for a quick one", () => {
  const town = new TestTown();
  const ada = town.join("Ada");
  winLawns(ada, 0);
  expect(earned(town, ada)).toEqual(["Lawn Ranger"]);
  ada.confirm("reset");
  winLawns(ada, 10);
  expect(ada.state.lawns.daysWorked).toBeLessThanOrEqual(15);
  expect(earned(town, ada)).toEqual(["Lawn Ranger", "A Cut Above"]);
});

test("money made under kinder rules earns no ribbon after they end, and a fresh run does", () => {
  const { town, teacher, ada, bob, cy } = street();
  for (const other of [bob, cy]) other.leave();
  teacher.type("rules set teethPayCents 500000");
  teacher.confirm("round start 3");
  teacher.type("resume");
  ada.type("mow");
  teacher.confirm("round end");
  teacher.type("resume");
  expect(ada.type("ribbons").text).toContain("Win Landscaper *");
  ada.type("upgrade", "upgrade", "upgrade", "upgrade");
  expect([ada.state.lawns.won, earned(town, ada)]).toEqual([true, []]);
  ada.confirm("reset");
  winLawns(ada, 0);
  expect(earned(town, ada)).toEqual(["Lawn Ranger"]);
});

test("curiosity pays: walking the town, looking at its things and talking to its folk", () => {
  const { town, ada } = street();
  const folk = ["landlord", "seed seller", "grub merchant", "tool dealer", "mayor"];
  for (const place of ["square", "coop", "lawns", "market", "garden"]) {
    const things = [...town.world.blueprint.town.places.get(place).things.keys()];
    ada.type(`go ${place}`, ...things.map((thing) => `look ${thing}`), ...folk.map((name) => `talk to ${name}`));
  }
  ada.type("alias chores mow");
  expect(earned(town, ada).toSorted()).toEqual(["Gossip", "Labour Saver", "Nosy Parker", "Wanderer"]);
});

test("a round's kinder rules do not count against the farm that follows it", () => {
  const town = new TestTown({ tickMs: 0 });
  town.teacher().type("rules set grubCents 1");
  const [teacher, ada] = town.race("2 farm", "Ada");
  expect(ada.type("buy grubs", "sleep", "ribbons").text).toContain("Not in this run");
  teacher.type("round end");
  expect(ada.type("farm start", "ribbons").text).not.toContain("Not in this run");
});
