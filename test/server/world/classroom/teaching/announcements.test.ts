import { expect, test } from "vitest";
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
