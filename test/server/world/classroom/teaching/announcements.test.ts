import { expect, test } from "vitest";
import { boardOf } from "../../../../../server/world/classroom/board/board.ts";
import { recentNews } from "../../../../../server/world/commons/news/news.ts";
import { TestTown } from "../../../../support/town.ts";

test("a teacher takes down the last announcement, or one by its words, and other news stays", () => {
  const town = new TestTown();
  const [teacher, ada] = town.race("5", "Ada");
  teacher.type("announce Typo hree", "announce off", "announce Five minutes left");
  expect(ada.heard()).toContain("Teach announces: off");
  expect(ada.type("unannounce").code).toBe("unknown_command");
  expect(teacher.type("unannounce").text).toBe("Taken off the board: Five minutes left");
  expect(teacher.type("unannounce Round").code).toBe("not_found");
  teacher.type("unannounce typo");
  expect(recentNews(town.world)).toEqual(["Round 1 has begun.", "Teach announces: off"]);
  expect(teacher.type("unannounce", "unannounce").text).toBe("No announcement is on the board.");
});

test("news never pushes an announcement off the board, and a newer one says when it does", () => {
  const town = new TestTown();
  const [teacher] = town.race("5", "Ada");
  const shown = () => boardOf(town.world, "town").announcements.map((line) => line.replace("Teach announces: ", ""));
  teacher.type("announce one", "announce two", "announce three");
  for (let round = 0; round < 8; round++) {
    teacher.type("round end");
    teacher.confirm("round start 2");
    teacher.type("resume");
  }
  expect(shown()).toEqual(["one", "two", "three"]);
  expect(boardOf(town.world, "town").news).toHaveLength(12);
  expect(teacher.type("announce four").text).toContain("Taken off the board: one");
  expect(shown()).toEqual(["two", "three", "four"]);
  teacher.type(`announce ${"a".repeat(300)}`, `announce ${"b".repeat(300)}`);
  expect(shown()).toEqual(["b".repeat(300)]);
});
