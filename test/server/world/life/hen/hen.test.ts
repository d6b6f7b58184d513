import { expect, test } from "vitest";
import { blueprintOf } from "../../../../../server/blueprints.ts";
import { endDay } from "../../../../../server/world/core/time.ts";
import { suggestedMoves } from "../../../../../server/world/core/view.ts";
import { HEN, whereIsHen } from "../../../../../server/world/life/hen/records.ts";
import { TestTown } from "../../../../support/town.ts";

const catches = [];
const blueprint = blueprintOf([], [{ name: "listener", onDeed: { "catch hen": (_turn, deed) => catches.push(deed) } }]);

const nextDay = (town) => town.act(undefined, endDay);
const henAt = (town) => whereIsHen(town.world)?.name;

/** The first hen has just got out, and everybody is in the square with her. */
function escape(names, settings) {
  const town = new TestTown({ blueprint, tickMs: 0, ...settings });
  const players = names.map((name) => town.join(name));
  for (const player of players) player.type("go square");
  nextDay(town);
  nextDay(town);
  catches.length = 0;
  return [town, ...players];
}

test("she gets out in the square, in a frame of its own, and shows in look and on a phone", () => {
  const town = new TestTown({ tickMs: 0 });
  const ada = town.join("Ada");
  expect(ada.type("catch hen").text).toContain("Every hen is in");
  expect(ada.type("sleep", "sleep").text).not.toContain("Houdini");
  expect(ada.heard()).toContain("She is loose in the square.");
  const buttons = () => suggestedMoves(town.world, ada.id).map(({ line }) => line);
  expect(buttons()).toContain("go square");
  for (const line of ["catch hen", "look hen"]) expect(ada.type(line).text).toContain("Type: go square");
  expect(ada.type("go square").text).toContain("Houdini, the runaway hen, is here!");
  expect(ada.type("look at the chicken").text).toContain("two moves ahead");
  expect(buttons()).toContain("catch hen");
});

test.each([
  "catch",
  "grab hen",
  "chase the hen",
  "catch chicken",
  "Catch Houdini",
  "grab her",
  "catch the runaway hen",
])("%s makes her bolt", (line) => {
  const [town, ada] = escape(["Ada"]);
  expect(ada.type(line).text).toContain(`to the ${henAt(town)}.`);
  expect(henAt(town)).not.toBe("square");
});

test("one player wears her out in five grabs, with a restart in the middle", () => {
  const [town] = escape(["Ada"]);
  const grab = () => town.join("Ada").type(`go ${henAt(town)}`, "catch hen").text;
  for (let i = 0; i < 4; i++) expect(grab()).toContain("bolts");
  town.restart();
  expect(grab()).toContain("sits down. Got her!");
  expect([henAt(town), catches]).toEqual([undefined, [{ name: "catch hen", player: 1, count: 1 }]]);
});

test.each([1, 2, 3, 4])("friends corner her in two grabs, and all share the credit (seed %i)", (seed) => {
  const [town, ada, bob, cy] = escape(["Ada", "Bob", "Cy"], { seed });
  cy.type("go coop");
  ada.type("catch hen");
  expect(henAt(town)).not.toBe("coop");
  expect(bob.heard()).toContain("one of you stay at the square");
  expect(bob.type(`go ${henAt(town)}`).text).toContain("Every way out is watched.");
  expect(bob.type("catch hen").text).toContain("Got her!");
  expect(cy.heard()).toContain("Bob, Ada and Cy cornered Houdini");
  expect(catches.map(({ player, count }) => [player, count])).toEqual([bob, ada, cy].map(({ id }) => [id, 3]));
});

test("an idle player watches nothing, and an erased one gets no credit", () => {
  const [town, ada] = escape(["Ada", "Bob"]);
  ada.type("catch hen");
  town.nowMs += 120_000;
  expect(ada.type(`go ${henAt(town)}`, "catch hen").text).toContain("to the square");
  town.teacher().confirm("remove Bob");
  expect(HEN.of(town.world).helpers).toEqual([ada.id]);
});

test("on a timer she wanders every eight ticks, unless she is cornered", () => {
  const [town, ada, bob] = escape(["Ada", "Bob"], { tickMs: 1000 });
  town.tick(7);
  expect(henAt(town)).toBe("square");
  town.tick();
  const hideout = henAt(town);
  expect(hideout).not.toBe("square");
  bob.type(`go ${hideout}`);
  town.tick(16);
  expect(henAt(town)).toBe(hideout);
  ada.leave();
  town.tick(8);
  expect(henAt(town)).toBe("square");
});

test("once grabbed at, she will not stroll past a watcher", () => {
  const [town, ada] = escape(["Ada"], { tickMs: 1000 });
  ada.type("catch hen");
  const hideout = henAt(town);
  town.tick(24);
  expect(henAt(town)).toBe(hideout);
  expect(ada.type("where is the hen?").text).toContain(`go ${hideout}`);
});

test("left alone she goes home after three days, and another is out within five", () => {
  const [town, ada] = escape(["Ada"]);
  for (let i = 0; i < 3; i++) nextDay(town);
  expect([henAt(town), ada.heard()]).toEqual([undefined, expect.stringContaining("gone home by herself")]);
  for (let i = 0; i < 5; i++) nextDay(town);
  expect(ada.heard()).toContain("Mrs Pecksniff the hen");
});

test("none is out in a round, or with nobody present", () => {
  const [town] = escape(["Ada"]);
  const [, bob] = town.race("20", "Bob");
  for (let i = 0; i < 10; i++) {
    expect(henAt(town)).toBeUndefined();
    nextDay(town);
  }
  expect(bob.type("catch hen").text).toContain("during a round");

  const idle = new TestTown();
  idle.join("Ada");
  idle.nowMs += 120_000;
  idle.tick(300);
  expect(HEN.of(idle.world).escapes).toBe(0);
});

test("in a crowd, a grab tells at most 50, and at most 50 share the credit", () => {
  const [town, ada] = escape(Array.from({ length: 120 }, (_, i) => `Pupil${i}`));
  expect(ada.type("catch hen").deliveries.flatMap(({ to }) => to).length).toBeLessThanOrEqual(50);
  ada.type(`go ${henAt(town)}`, "catch hen");
  expect(catches).toHaveLength(50);
});
