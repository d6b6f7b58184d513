/** A yes acts on what was asked about, or says that things have changed. */
import { expect, test } from "vitest";
import { TestTown } from "../../../support/town.ts";

function twoTeachers() {
  const town = new TestTown();
  return { town, a: town.teacher("Ann"), b: town.teacher("Ben"), ada: town.join("Ada"), bob: town.join("Bob") };
}

function expectNothingDone(town, player) {
  const before = town.records();
  expect(player.yes()).toMatchObject({ code: "not_allowed", text: expect.stringMatching(/have changed/) });
  expect(town.records()).toEqual(before);
}

test("remove does not erase whoever has the name by then, even after a restart has forgotten the last id", () => {
  const { town, a, b } = twoTeachers();
  a.type("remove Ada");
  b.confirm("remove Ada");
  b.type("rename Bob Ada");
  expectNothingDone(town, a);

  const last = town.join("Cy").id;
  b.confirm("remove Cy");
  town.restart();
  expect(town.join("Cy").id).toBe(last + 1);
});

test("two teachers who both say yes to step end one day", () => {
  const { town, a, b, ada } = twoTeachers();
  ada.type("farm start", "buy 1 grub");
  a.type("step");
  b.type("step");
  a.yes();
  expectNothingDone(town, b);
  expect(ada.state.day).toBe(2);
});

test("a yes to step still ends the day if the flock was fed meanwhile", () => {
  const { a, ada } = twoTeachers();
  ada.type("farm start");
  a.type("step");
  ada.type("buy grubs");
  a.yes();
  expect(ada.state.day).toBe(2);
});

test.each([
  ["round start 3", ["rules set grubCents 50"]],
  ["round start 3", ["round start 1", "round end"]],
  ["round start 3", ["demote Ann"]],
])("%s is not confirmed after %j", (line, meanwhile) => {
  const { town, a, b } = twoTeachers();
  a.type(line);
  for (const each of meanwhile) b.confirm(each);
  expectNothingDone(town, a);
});

test("disqualify does not reach into the next round", () => {
  const { town, a, b } = twoTeachers();
  b.confirm("round start 3");
  a.type("disqualify Ada");
  b.type("round end");
  b.confirm("round start 3");
  expectNothingDone(town, a);
});

test("reset does not give up the game that a round has started since", () => {
  const { town, a, ada } = twoTeachers();
  ada.type("mow", "reset");
  a.confirm("round start 3");
  a.type("resume");
  expectNothingDone(town, ada);
});
