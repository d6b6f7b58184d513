import { expect, test } from "vitest";
import { boardOf } from "../../../../../server/world/classroom/board/board.ts";
import { scoresSheet } from "../../../../../server/world/commons/scores/sheet.ts";
import { TestTown } from "../../../../support/town.ts";

const WORDS = { farm: /farm|chicken|grub|flock/i, garden: /garden|flower|seed/i, lawns: /lawn|\bmow|landscaper/i };
const MOVES = { farm: "buy grubs", garden: "buy 1 seed", lawns: "mow" };

/** Ada has all three games going. */
function busyTown() {
  const town = new TestTown({ rules: { harvestGrowth: 20 } });
  const [teacher, ada] = [town.teacher(), town.join("Ada")];
  ada.type("farm start", "buy 2 seeds", "plant", "mow");
  ada.heard();
  return { town, teacher, ada };
}

test.each([
  ["farm", "coop", "$100"],
  ["garden", "garden", "$5"],
  ["lawns", "lawns", "$0"],
])("a round of the %s starts there, and never mentions another game", (game, place, purse) => {
  const { town, teacher, ada } = busyTown();
  const said = [teacher.confirm(`round start 2 ${game}`).text, teacher.type("resume").text];
  const bob = town.join("Bob");
  expect([ada.state.place, bob.state.place]).toEqual([place, place]);
  expect(ada.type("go market").prompt).toBe(`[0 ${purse}] Command: `);
  for (const [other, move] of Object.entries(MOVES))
    expect(ada.type(move).code).toBe(other === game ? undefined : "switched_off");
  town.tick(30);
  said.push(...["status", "top", "time", "sleep"].map((line) => ada.type(line).text), teacher.type("step").text);
  said.push(bob.welcome.text, JSON.stringify(boardOf(town.world, "town").lists));
  town.tick(29);
  said.push(ada.heard());
  for (const [other, words] of Object.entries(WORDS)) {
    const inRound = said.join("\n").replaceAll(/(?<=ordinary play goes on)[^]*/gi, "");
    if (other !== game) expect(inRound).not.toMatch(words);
  }
});

test("the closed games lose nothing, and are no part of the round's results", () => {
  const { town, teacher, ada } = busyTown();
  const { farm } = ada.state;
  teacher.confirm("round start 2 lawns");
  teacher.type("resume");
  ada.type("mow", "sleep");
  town.tick(60);
  expect(ada.state.farm).toEqual(farm);
  expect(ada.type("top all farm").text).not.toContain("shut");
  expect([...scoresSheet(town.world, 1)].map((row) => row.slice(0, 5).join())).toEqual([
    "name,game,run,round,rank",
    "Ada,lawns,2,1,1",
  ]);
});

test("the lawns rank their winners first, and the rest by cash. A winner holds up no night", () => {
  const town = new TestTown({ tickMs: 0, rules: { teethPayCents: 100_000, winCents: 100 } });
  const [, ada, bob, cy] = town.race("2 lawns", "Ada", "Bob", "Cy");
  cy.type("mow", "upgrade", "upgrade", "upgrade", "upgrade");
  ada.type("mow", "upgrade");
  expect(ada.type("sleep").text).toContain("Still awake: Bob.");
  bob.type("mow", "sleep");
  bob.leave();
  expect(ada.type("sleep").text).toContain("Still awake: Bob (away).");
  expect(ada.type("top").text).toMatch(/1\. +Cy .*\(won\)\n +2\. +Bob .*\n +3\. +Ada/);
});

test.each([
  ["10 weather farm", undefined],
  ["10 days chickens lean", undefined],
  ["10 farm lawns", "not_found"],
  ["10 lean scarce", "not_found"],
  ["10 lawns weather", "not_allowed"],
])("round start %s: %s", (terms, code) => {
  expect(new TestTown().teacher().confirm(`round start ${terms}`).code).toBe(code);
});

test.each([
  ["farm", /seed|flower|garden|lawn|mow|scissors/i],
  ["garden", /grub|egg|chicken|farm|lawn|mow|scissors/i],
  ["lawns", /seed|flower|garden|grub|egg|chicken|farm/i],
])("in a round of the %s, no figure, help, answer or row names another game", (game, others) => {
  const town = new TestTown();
  const [, ada] = town.race(`3 ${game}`, "Ada");
  ada.type("go square");
  for (const line of [
    "rules",
    "help buy",
    "help shopping",
    "help top",
    "list",
    "restart",
    "offers",
    "ask mayor about games",
    "talk to mayor",
  ]) {
    expect(ada.type(line).text.replace(/.*hurries back.*/, ""), line).not.toMatch(others);
  }
  expect([...scoresSheet(town.world)].slice(1).map(([, name]) => name)).toEqual([game]);
});
