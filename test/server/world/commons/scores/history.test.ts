import { expect, test } from "vitest";
import { scoresSheet } from "../../../../../server/world/commons/scores/sheet.ts";
import { TestTown } from "../../../../support/town.ts";

test("a round's standings are whole, or said to be no longer kept", () => {
  const town = new TestTown();
  const [teacher, ada] = [town.teacher(), town.join("Ada"), town.join("Bob")];
  for (let round = 1; round <= 110; round++) {
    teacher.confirm("round start 1");
    teacher.confirm("step");
  }
  const shown = Array.from({ length: 110 }, (_, i) => ada.type(`top round ${i + 1}`).text);
  for (const text of shown) expect(text).toMatch(/no longer kept|final:\nFarms:\n.*Ada.*\n.*Bob/);
  expect([shown[4], shown[20]]).toEqual([expect.stringMatching(/no longer kept/), expect.stringMatching(/final/)]);
  const ranks = [...scoresSheet(town.world)].filter(([, game, , round]) => game === "farm" && round === 1);
  expect(ranks.map((row) => row[4])).toEqual([null, null]);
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
