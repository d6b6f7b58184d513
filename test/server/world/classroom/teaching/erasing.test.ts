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
    "Mary-Ann chats: I will sell eggs\nMary-Ann chats: Mary-Ann's are best, (removed)",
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

const aliasesOf = (player) => player.type("alias").lines.map((line) => line.trim().replace(/ +/g, " "));

test.each(["eggs", "Eggs", "Day", "Routine"])("erasing a student called %s takes only their name", (name) => {
  const town = new TestTown();
  const [teacher, ada, bob] = [town.teacher(), town.join("Ada"), town.join("Bob"), town.join(name)];
  const harmless = [
    "day buy grubs; sell Eggs; sleep",
    "routine offer 3 eggs for $1 to Bob",
    "gm say nice day for eggs",
  ];
  ada.type(...harmless.map((each) => `alias ${each}`), `alias hey mow; tell ${name.toLowerCase()} hi`);
  ada.type("note Bob a nice day for eggs", "describe me I sell eggs all day");
  teacher.confirm(`remove ${name}`);
  expect(aliasesOf(ada)).toEqual([...harmless, "hey mow; tell (removed) hi"]);
  expect(bob.type("notes").text).toContain('"a nice day for eggs"');
  expect(bob.type("look Ada").text).toContain("I sell eggs all day");
});

test("a name that is also an everyday word goes where it has its capital", () => {
  const town = new TestTown();
  const [teacher, ada] = [town.teacher(), town.join("Ada"), town.join("Day")];
  ada.type("chat good day, Day");
  teacher.confirm("remove Day");
  expect(logOf(teacher, "talk")).toBe("Ada chats: good day, (removed)");
});

test("after a renaming, the old name shows only in the log's line about that", () => {
  const town = new TestTown();
  const [teacher, ada, bob, rude] = [town.teacher(), town.join("Ada"), town.join("Bob"), town.join("Stinker")];
  bob.type("alias hey tell stinker hi", "note Ada ask Stinker", "describe me a friend of Stinker's");
  ada.leave();
  rude.type("buy 1 seed", "give Ada 1 seed", "note Ada hello", "chat hello");
  teacher.type("rename Stinker Sam");
  const { welcome } = town.join("Ada");
  expect(welcome.text).toContain("Sam gave you 1 seed.");
  const seen = [welcome, ada.type("notes"), ada.type("look Bob"), ada.type("news"), teacher.type("log trades")];
  expect(seen.map(({ text }) => text).join()).not.toMatch(/stinker/i);
  expect(bob.type("hey").text).toBe("You tell Sam: hi");
  expect(logOf(teacher, "teachers")).toContain("Teach renamed Stinker to Sam.");
});

test("one student's talk and gifts push out nothing of another's", () => {
  const town = new TestTown();
  const [teacher, ada, bob, cy] = [town.teacher(), town.join("Ada"), town.join("Bob"), town.join("Cy")];
  cy.leave();
  ada.type("say first", "buy 1 seed", "give Cy 1 seed");
  teacher.type("rename Cy Cyd");
  bob.type("deposit 50", "buy 30 seeds");
  for (let i = 0; i < 30; i++) bob.type("give Cyd 1 seed");
  for (let i = 0; i < 1100; i++) bob.type("say la");
  expect(logOf(teacher, "talk 34").split("\n")[0]).toBe("Ada says: first");
  expect(teacher.type("log talk 35").code).toBe("not_found");
  const { text } = town.join("Cyd").welcome;
  expect(text).toMatch(/Ada gave you 1 seed.\n.*A teacher has renamed you/);
  expect(text.match(/Bob gave/g)).toHaveLength(6);
});

test("no new name claims the teacher's title, and a stored one still signs in", () => {
  const town = new TestTown();
  const claims = ["Teacher_Hopper", "TeacherHopper", "mr.teacher", "T3acher2", "T-e-a-c-h-e-r", "Admin_Bo", "TheAdmin"];
  for (const name of claims) expect([name, town.join(name).welcome.code]).toEqual([name, "bad_name"]);
  for (const name of ["Teach", "Observer", "Badminton"]) expect(town.join(name).welcome.code).toBeUndefined();
  town.act(undefined, (turn) => turn.updateAccount(1, { name: "Teacher_Hopper" }));
  town.restart();
  expect(town.join("Teacher_Hopper").welcome.text).toContain("Welcome back");
});
