import { expect, test } from "vitest";
import { boardOf } from "../../../../../server/world/classroom/board/board.ts";
import { TestTown } from "../../../../support/town.ts";

const logOf = (teacher, part = "") => teacher.type(`log ${part}`).text.replaceAll(/\[day.*?\] /g, "");

test("erasing a student changes no other's name and none of the town's words", () => {
  const town = new TestTown({ rules: { startBalanceCents: 0 } });
  const [teacher, maryAnn] = [town.teacher(), town.join("Mary-Ann")];
  const removed = ["Mary", "Will", "chats", "farm", "day"];
  for (const name of removed) town.join(name).leave();
  maryAnn.type("chat I will sell eggs", "chat Mary-Ann's are best, Mary", "farm start", "sleep anyway");
  for (const name of removed) teacher.confirm(`remove ${name}`);
  expect(logOf(teacher, "talk")).toBe(
    "Mary-Ann chats: I (removed) sell eggs\nMary-Ann chats: Mary-Ann's are best, (removed)",
  );
  expect(boardOf(town.world, "town").news).toContain("Mary-Ann's farm went bankrupt after 1 day.");
});

test.each(["ada_l", "J.R", "علی‌رضا", "O'Neil"])("%s is blanked where others typed it", (name) => {
  const town = new TestTown();
  const [teacher, bob] = [town.teacher(), town.join("Bob"), town.join(name)];
  bob.type(`chat well done, ${name}.`);
  teacher.confirm(`remove ${name}`);
  expect(logOf(teacher, "talk")).toBe("Bob chats: well done, (removed).");
});

test("a name that was taken away is free again only by a teacher's hand, or once its owner is gone", () => {
  const town = new TestTown();
  const [teacher, bob] = [town.teacher(), town.join("Bob"), town.join("Ada"), town.join("Cy")];
  teacher.type("rename Ada Grace", "rename Cy Dee");
  expect(town.join("ADA").welcome.code).toBe("name_taken");
  teacher.type("rename Bob Ada");
  bob.type("chat I am Ada now");
  teacher.confirm("remove Grace");
  expect(logOf(teacher, "talk")).toBe("Ada chats: I am Ada now");
  teacher.confirm("remove Dee");
  expect(town.join("Cy").welcome.code).toBeUndefined();
});

test("a look-alike of a name is refused, and names that differ only by case are one", () => {
  const town = new TestTown();
  const [teacher, bob] = [town.teacher("Hopper"), town.join("Bob"), town.join("İpek")];
  expect(town.join("Норрег").welcome.code).toBe("name_taken");
  expect(teacher.type("rename Bob Норрег").code).toBe("name_taken");
  expect([town.join("Ian"), town.join("lan")].map(({ welcome }) => welcome.code)).toEqual([undefined, undefined]);
  expect(bob.type("tell ipek hi").text).toBe("You tell İpek: hi");
});

test("a banned student's offers go with them, for good", () => {
  const town = new TestTown();
  const [teacher, ada, bob] = [town.teacher(), town.join("Ada"), town.join("Bob")];
  ada.type("buy 2 seeds", "offer 1 seed for 1");
  teacher.type("ban Ada", "unban Ada");
  expect(bob.type("accept 1").code).toBe("not_found");
});

test("talk cannot push trades or teachers' actions out of the log", () => {
  const town = new TestTown();
  const [teacher, ada] = [town.teacher(), town.join("Ada"), town.join("Bob")];
  ada.type("buy 1 seed", "give Bob 1 seed");
  teacher.type("mute Bob");
  for (let i = 0; i < 1100; i++) ada.type("say la");
  expect([logOf(teacher, "trades"), logOf(teacher, "teachers")]).toEqual([
    "Ada gave Bob 1 seed.",
    "Teach became a teacher.\nTeach muted Bob.",
  ]);
});

test.each(["remove Ada", "disqualify Ada"])("after %s, the town record passes to the next best", (order) => {
  const town = new TestTown();
  const [teacher, ada, bob] = town.race("9", "Ada", "Bob");
  const grow = (player, seeds) => {
    player.type("deposit 12", `buy ${seeds} seeds`, "plant");
    teacher.confirm("step");
    return boardOf(town.world, "town").news.filter((line) => line.includes(`picked ${seeds} flowers`)).length;
  };
  expect([grow(bob, 3), grow(ada, 15), grow(bob, 4)]).toEqual([0, 1, 0]);
  teacher.confirm(order);
  expect([grow(bob, 4), grow(bob, 5)]).toEqual([0, 1]);
});
