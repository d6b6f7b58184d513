/** The town says a thing once, when it can be acted on. */
import { expect, test } from "vitest";
import { TestTown, TOWN_LIFE } from "../../support/town.ts";

const times = (text, pattern) => text.split("\n").filter((line) => pattern.test(line)).length;

test("night is announced once, and only to a farmer who would lose chickens and can prevent it", () => {
  const town = new TestTown();
  const players = ["Short", "Fed", "Untended", "Asleep"].map((name) => town.join(name));
  for (const [i, line] of ["buy 1 grub", "buy grubs", "look", "sleep anyway"].entries()) {
    players[i].type("farm start", line);
  }
  town.tick(29);
  expect(players.map((player) => player.heard().match(/^Night is near.*/gm))).toEqual([
    ["Night is near, and your flock is 7 grubs short. Type: buy grubs"],
    null,
    null,
    null,
  ]);
});

test("a farm that is left alone says so once, and again only after it has worked", () => {
  const town = new TestTown();
  const ada = town.join("Ada");
  ada.type("farm start", "name chicken Henrietta");
  for (let evening = 0; evening < 2; evening++) {
    expect(ada.type("buy grubs", "sleep").text).toMatch(/^Day \d.*\nHenrietta/m);
    town.tick(300);
    const heard = ada.heard();
    expect([/shut/, /Night is near|^Day |town is on day|Henrietta/].map((each) => times(heard, each))).toEqual([1, 0]);
  }
});

test("a farm is not marked as shut for the nights before its first day's work", () => {
  const town = new TestTown();
  const ada = town.join("Ada");
  town.tick(29);
  ada.type("farm start");
  town.tick(31);
  expect(ada.type("buy grubs", "sleep", "top farm").text).toMatch(/Ada +1 day +\$89\.60$/);
  town.tick(30);
  expect(ada.type("top farm").text).toMatch(/\(shut\)/);
});

test("no remark is heard twice in a sitting, and whoever is idle hears only the dawn", () => {
  const town = new TestTown();
  const [ada, bob] = [town.join("Ada"), town.join("Bob")];
  town.tick(120);
  bob.heard();
  for (let day = 0; day < 40; day++) {
    ada.type("time");
    town.tick(30);
  }
  const remarks = ada.heard("chatter").match(/^The (seed seller|mayor) .*/gm);
  expect(remarks.length).toBeGreaterThan(5);
  expect([...new Set(remarks)]).toEqual(remarks);
  expect(bob.heard(...TOWN_LIFE).replaceAll(/^The sun rises.*\n?/gm, "")).toBe("");
});

test("an errand's last step is shown on the first arrival only", () => {
  const ada = new TestTown().join("Ada");
  ada.type("buy 5 seeds", "plant", "look scarecrow", "errands skip");
  ada.heard();
  ada.type("go coop", "go square", "go coop");
  expect(ada.heard("errand")).toMatch(/^Errand 5 of \d+\. Type: talk to landlord$/);
});

test("help is short, and every command is one line away", () => {
  const ada = new TestTown().join("Ada");
  const { lines, text } = ada.type("help");
  expect(lines.length).toBeLessThanOrEqual(9);
  expect(text).toContain("type: commands");
  expect(ada.type("commands").text).toMatch(/fertilize[^]*facepalm/);
});

test.each([
  ["market", "pet the cat", "She purrs"],
  ["market", "juggle cat", "That does nothing. Try: use cat to pet"],
  ["garden", "pet the cat", 'You see no "cat" here. Try the market.'],
  ["garden", "go fishing", "only rod in town"],
  ["lawns", "go fishing", "The gnome does not lend it."],
  ["old mill", "go swimming", "The heron looks at you"],
  ["square", "go shopping", "scissors"],
  ["square", "go resetting", "Go where?"],
  ["square", "go nothing", "Go where?"],
  ["garden", "open door", 'You see no "door" here. Try the coop.'],
  ["coop", "open door", "A hen looks out"],
  ["home", "Open the door.", "north to the garden"],
  ["home", "look door", "no notes"],
  ["garden", "buy sprinkler", 'No shop sells "sprinkler".'],
  ["square", "sit on the bench", "Two pigeons move up."],
  ["garden", "tickle the awning", "That does nothing to the awning."],
])("at the %s, %s is answered about itself", (place, line, answer) => {
  expect(new TestTown().join("Ada").type(`go ${place}`, line).text).toContain(answer);
});
