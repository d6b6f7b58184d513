import { expect, test } from "vitest";
import { suggestedMoves } from "../../../../../server/world/core/view.ts";
import { PLANS } from "../../../../../server/world/life/works/plans.ts";
import { WORKS } from "../../../../../server/world/life/works/records.ts";
import { createAccount } from "../../../../../server/world/commons/accounts/accounts.ts";
import { runPrograms } from "../../../../support/tasks.ts";
import { TestTown } from "../../../../support/town.ts";

const errandIn = ({ deliveries }) =>
  deliveries.flatMap(({ kind, lines }) => (kind === "errand" ? lines : [])).join("\n");

/** Taps the first button until the mayor's speech. Returns the lines that it typed. */
async function tapThrough(town, player, ticksPerTap = 0) {
  const taps = [];
  while (taps.length < 30) {
    const [{ line }] = suggestedMoves(town.world, player.id);
    const outcome = player.type(line);
    taps.push(line);
    expect(outcome.code, taps.join("; ")).toBeUndefined();
    if ((outcome.text + errandIn(outcome)).includes("I declare you a local")) return taps;
    if (line.startsWith("try")) await runPrograms(town);
    town.tick(ticksPerTap);
  }
  throw new Error(`The errands never ended: ${taps.join("; ")}`);
}

test("a newcomer who types only what the errands say meets all three games, a program, talk and the works", async () => {
  const town = new TestTown({ tickMs: 0 });
  const ada = town.join("Ada");
  const typed = [];
  for (let told = errandIn(ada.welcome); !told.includes("I declare you a local");) {
    for (const line of /Errand \d+ of \d+\. Type: (.+)/.exec(told)[1].split(", then: ")) {
      const outcome = ada.type(line);
      expect(outcome.code, line).toBeUndefined();
      typed.push(line);
      told = errandIn(outcome);
    }
    if (told === "") told = (await runPrograms(town), ada.type("errands").text);
  }
  expect(typed.indexOf("try flowers")).toBeLessThan(7);
  expect(typed).toEqual(
    expect.arrayContaining([
      "plant",
      "farm start",
      "buy grubs",
      "mow",
      "sleep",
      "say hello",
      "works",
      "donate flowers",
    ]),
  );
  expect(ada.type("errands").text).toContain("every errand");
});

test.each([0, 1, 7, 13, 29, 45])("taps alone finish them, at %i seconds a tap", async (seconds) => {
  const town = new TestTown();
  expect(await tapThrough(town, town.join("Ada"), seconds)).toContain("mow");
});

test.each([
  ["no zuckerdollars", { rules: { startZuckerdollars: 0 } }, () => {}],
  ["a penniless farm", { rules: { startBalanceCents: 0 } }, () => {}],
  ["a farm with no chickens", { rules: { startChickens: 0 } }, () => {}],
  ["a market that never opens", { rules: { weekdayDozens: 0, midweekDozens: 0, startEggs: 30 } }, () => {}],
  ["a classmate who never sleeps", { tickMs: 0 }, (town) => town.join("Bob")],
  ["a mute", {}, (town) => town.teacher().confirm("mute Ada")],
  ["chat off", {}, (town) => town.teacher().confirm("allow chat off")],
  ["every work finished", {}, (town) => town.act(undefined, (turn) => WORKS.update(turn, { finished: PLANS.length }))],
])("%s is no dead end", async (_, settings, spoil) => {
  const town = new TestTown(settings);
  const ada = town.join("Ada");
  spoil(town);
  expect(await tapThrough(town, ada)).toContain("works");
});

test("what is done early counts, without a word", async () => {
  const town = new TestTown();
  const ada = town.join("Ada");
  for (const line of ["mow", "farm start", "buy grubs", "say hi"]) expect(errandIn(ada.type(line))).toBe("");
  town.restart();
  const taps = await tapThrough(town, town.join("Ada"));
  expect(taps.filter((line) => ["mow", "farm start", "say hello"].includes(line))).toEqual([]);
});

test("an account from before errands gets one at its next sign-in, and is reminded only so often", () => {
  const town = new TestTown();
  town.act(undefined, (turn) => void createAccount(turn, "Ada", "hash"));
  const offers = Array.from({ length: 5 }, () => {
    const ada = town.join("Ada");
    ada.leave();
    return errandIn(ada.welcome).includes("Errand 1 of");
  });
  expect(offers).toEqual([true, true, true, false, false]);
});

test("teachers, racers and those who say so are left alone", () => {
  const town = new TestTown();
  const [bob, teacher] = [town.join("Bob"), town.teacher()];
  expect(errandIn(bob.type("errands off", "buy 1 seed"))).toBe("");
  expect(errandIn(teacher.type("buy 1 seed"))).toBe("");
  expect(errandIn(teacher.type("errands", "plant"))).toContain("scarecrow");
  const racing = new TestTown();
  const [, ada] = racing.race("10", "Ada");
  expect(errandIn(ada.type("buy 1 seed")) + errandIn(racing.join("Cy").welcome)).toBe("");
  expect(ada.type("tutorial").text).toContain("until the round is over");
});

test("an errand can be skipped, and waits through a pause", () => {
  const town = new TestTown();
  const ada = town.join("Ada");
  expect(ada.type("errands skip").text).toContain("Type: buy 5 seeds, then: plant");
  town.teacher().type("pause");
  expect(ada.type("errands").text).toContain("once the pause is over");
});
