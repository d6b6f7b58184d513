import { expect, test } from "vitest";
import { scoresSheet } from "../../../../../server/world/commons/scores/sheet.ts";
import { TestTown } from "../../../../support/town.ts";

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
  expect(teacher.type("disqualify Eve").dialog).toMatchObject({ kind: "confirm" });
  teacher.confirm("disqualify Eve");
  expect(ada.type("buy grubs", "sleep").view.day).toBe(2);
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
  teacher.confirm("step");
  teacher.type("round end");
  expect(lawnRows()).toHaveLength(1);
  ada.type("mow");
  expect(lawnRows()).toHaveLength(2);
});

test("the start of a round does not count as a day shut for an absent student's farm", () => {
  const town = new TestTown({ tickMs: 0 });
  const [teacher, bob] = [town.teacher(), town.join("Bob")];
  bob.type("farm start", "buy grubs", "sleep");
  bob.leave();
  teacher.confirm("round start 5");
  expect(teacher.type("top all farm").text).toMatch(/^Farms:\n.*Bob/m);
});

test("gifts and offers to one player leave the allowance for talk alone", () => {
  const town = new TestTown({ limitTalk: true });
  const [ada] = [town.join("Ada"), town.join("Eve")];
  ada.type("deposit 10", "buy 10", ...Array(7).fill("give Eve 1 seed"));
  expect(ada.type("offer 1 seed for $1 to Eve").code).toBeUndefined();
  expect(ada.type("say hi").code).toBeUndefined();
});
