import { expect, test } from "vitest";
import { gradesSheet } from "../../../../../server/world/classroom/roster/grades.ts";
import { DROPPED, HISTORY } from "../../../../../server/world/commons/scores/history.ts";
import { scoresSheet } from "../../../../../server/world/commons/scores/sheet.ts";
import { NIGHTS } from "../../../../../server/world/games/farm/history.ts";
import { daysSheet } from "../../../../../server/world/games/farm/sheet.ts";
import { LIMITS } from "../../../../../shared/limits.ts";
import { TestTown } from "../../../../support/town.ts";

function gaps([headings, ...rows]) {
  return rows.filter((row) => row[headings.indexOf("gap_before")] === "yes");
}

function playRound(teacher, terms) {
  teacher.confirm(`round start ${terms}`);
  teacher.confirm("step");
}

test("hundreds of runs in one round change no grade, and the export shows where some were dropped", () => {
  const town = new TestTown();
  const [teacher, ada, bob] = [town.teacher(), town.join("Ada"), town.join("Bob")];
  playRound(teacher, "1");
  const grades = gradesSheet(town.world, 1);
  teacher.confirm("round start 1000 lawns");
  teacher.type("resume");
  for (let day = 1; day <= 330; day++) {
    bob.type("mow");
    // His best run is his second, of three days.
    if (day !== 2 && day !== 3) bob.confirm("reset");
    teacher.confirm("step");
  }
  teacher.confirm("round end");
  expect(gradesSheet(town.world, 1)).toEqual(grades);
  expect(ada.type("top round 1").text).toMatch(/final:\nFarms:\n.*Ada.*\n.*Bob/);
  expect(gradesSheet(town.world, 2)[2].slice(2, 7)).toEqual(["Bob", "yes", 1, 3, 3]);
  expect(HISTORY.of(town.world, bob.id).runs.length).toBeLessThan(LIMITS.spareRuns + 10);
  expect(gaps(scoresSheet(town.world, 1))).toEqual([]);
  expect(gaps(scoresSheet(town.world, 2)).map(([name, game]) => [name, game])).toEqual([["Bob", "lawns"]]);
});

test("the first round's grades outlast hundreds of rounds", () => {
  const town = new TestTown();
  const [teacher, ada] = [town.teacher(), town.join("Ada")];
  teacher.confirm("round start 1 lawns");
  teacher.type("resume");
  ada.type("mow");
  teacher.confirm("step");
  const grades = gradesSheet(town.world, 1);
  town.act(undefined, (turn) => turn.updateMeta({ roundsStarted: 300 }));
  playRound(teacher, "1");
  town.restart();
  expect([gradesSheet(town.world, 1), grades[1].slice(2, 7)]).toEqual([grades, ["Ada", "yes", 1, 1, 1]]);
  expect(gaps(scoresSheet(town.world))).toEqual([]);
});

test("a farmer's days push out only their own, and none of a round's", () => {
  const town = new TestTown({ rules: { startRentCents: 0 } });
  const [teacher, ada, bob] = [town.teacher(), town.join("Ada"), town.join("Bob")];
  playRound(teacher, "1");
  ada.type("farm start", "buy grubs");
  teacher.confirm("step");
  for (const each of [teacher, ada]) each.leave();
  const [before, grades] = [[...daysSheet(town.world)], gradesSheet(town.world, 1)];
  expect([before.length, gaps(before)]).toEqual([4, []]);
  bob.type("farm start");
  for (let day = 0; day < LIMITS.farmDays + 150; day++) bob.type("sleep anyway");
  const after = [...daysSheet(town.world)];
  expect([after.slice(0, 4).map((row) => row.slice(0, -1)), gradesSheet(town.world, 1)]).toEqual([before, grades]);
  expect(after.length - 4).toBeGreaterThanOrEqual(LIMITS.farmDays);
  expect(after.length - 4).toBeLessThanOrEqual(LIMITS.farmDays + 100);
  expect(gaps(after)).toEqual([after[4]]);
});

test("a round that was stored with parts missing is refused, not exported with blanks", () => {
  const town = new TestTown();
  const [teacher] = [town.teacher(), town.join("Ada")];
  playRound(teacher, "1");
  town.act(undefined, (turn) => {
    DROPPED.update(turn, { upToRound: 1 });
    turn.delete(NIGHTS, 1);
  });
  expect(() => gradesSheet(town.world)).toThrow("no longer kept");
  for (const sheet of [scoresSheet, daysSheet]) expect(() => sheet(town.world, 1)).toThrow("no longer kept");
});

test.each([
  ["top farm all", "top all farm"],
  ["top farm round 1", "top round 1 farm"],
  ["top 1 farm all", "top all farm"],
  ["top chickens all page 1", "top all farm"],
])("%s is %s", (line, same) => {
  const town = new TestTown();
  const [, ada] = town.race("3", "Ada");
  expect(ada.type(line)).toMatchObject({ code: undefined, lines: ada.type(same).lines });
});
