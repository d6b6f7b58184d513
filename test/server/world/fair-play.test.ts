import { expect, test } from "vitest";
import { scoresSheet } from "../../../server/world/exports.ts";
import { TestTown } from "../../support/town.ts";

function scarceRound() {
  const town = new TestTown({ tickMs: 0 });
  const [teacher, ada, eve] = [town.teacher(), town.join("Ada"), town.join("Eve")];
  teacher.confirm("round start 5 scarce");
  teacher.type("resume");
  return { town, teacher, ada, eve };
}

test("a disqualified student leaves every list, cannot trade, and holds up no day", () => {
  const { teacher, ada, eve } = scarceRound();
  eve.type("buy 2 seeds", "plant");
  expect(teacher.type("disqualify Eve").dialog).toEqual({ kind: "confirm" });
  teacher.confirm("disqualify Eve");
  expect(ada.type("buy grubs", "sleep").view.clock.day).toBe(2);
  expect(eve.type("give Ada 1 flower").text).toMatch(/disqualified/);
  expect(teacher.type("round end").text).toMatch(/Ada/);
  for (const line of ["top", "top all"]) expect(ada.type(line).text).not.toMatch(/Eve/);
});

test("so does one who is disqualified after the round", () => {
  const { town, teacher, ada } = scarceRound();
  teacher.type("round end");
  teacher.confirm("disqualify Eve");
  expect(ada.type("top").text).not.toMatch(/Eve/);
  town.join("Newcomer");
  expect(teacher.type("disqualify Newcomer").code).toBe("no_round");
});

test("an offer of farm goods shows what the shops would make of them", () => {
  const { ada, eve } = scarceRound();
  eve.type("buy 1 grub", "offer 1 grub for $96 to Ada");
  expect(ada.heard()).toContain("1 grub for $96.00 ($0.05 at shop prices)");
  expect(ada.type("offers").text).toContain("($0.05 at shop prices)");
});

test("a teacher's talk has a title that no student can fake", () => {
  const { teacher, ada } = scarceRound();
  teacher.type("chat hello");
  expect(ada.heard()).toMatch(/^Teacher Teach chats: hello$/m);
  expect(teacher.type("chat off").text).toMatch(/allow chat off/);
});

test("teachers hear when the night waits only for somebody who has left", () => {
  const { teacher, ada, eve } = scarceRound();
  eve.leave();
  expect(ada.type("sleep anyway").text).toContain("Still awake: Eve (away).");
  expect(teacher.heard()).toMatch(/waiting only for Eve \(away\).*step/);
});

test("lawns carried out of a round are a new run only once they are mowed again", () => {
  const { town, teacher, ada } = scarceRound();
  const lawnRows = () => [...scoresSheet(town.world)].filter(([name, game]) => name === "Ada" && game === "lawns");
  ada.type("mow");
  teacher.type("step", "round end");
  expect(lawnRows()).toHaveLength(1);
  ada.type("mow");
  expect(lawnRows()).toHaveLength(2);
});
