import { expect, test } from "vitest";
import { TestTown } from "../../../../support/town.ts";

function lesson() {
  const town = new TestTown();
  const [teacher, ada, bob] = town.race("5", "Ada", "Bob");
  bob.type("note Ada hello");
  ada.type("mow", "alias d mow", "describe me tall", "note Bob hi");
  return { town, teacher, ada };
}

test.each([
  ["teacher", "can I ban Bob?", "ban Bob"],
  ["teacher", "ban Bob?", "ban Bob"],
  ["teacher", "please mute Bob", "mute Bob"],
  ["teacher", "can I round end?", "round end"],
  ["teacher", "can I kick Ada and ban Bob?", "kick Ada"],
  ["teacher", "round end?", "round end"],
  ["teacher", "I want to pause", "pause"],
  ["teacher", "mow; can we step?", "step"],
  ["teacher", "could you announce Five minutes", "announce Five minutes"],
  ["ada", "can I reset?", "reset"],
  ["ada", "can I unpin all?", "unpin all"],
  ["ada", "delete the note from Bob", "unpin Bob"],
  ["ada", "please unalias d", "unalias d"],
  ["ada", "can I describe me nothing", "describe me nothing"],
  ["ada", "can I note Bob nothing", "note Bob nothing"],
])("%s: %s shows what to type", (who, line, command) => {
  const { town, ...players } = lesson();
  players.teacher.type("mow");
  const before = town.records();
  const { lines, code, dialog } = players[who].type(line);
  expect([lines.at(-1), dialog]).toEqual([`Nothing was done. To do that, type: ${command}`, undefined]);
  expect(code).toBeDefined();
  expect(town.records()).toEqual(before);
});

test("no teacher's command runs from a question or a sentence", () => {
  const { town, teacher } = lesson();
  const before = town.records();
  const commands = town.world.blueprint.teachers.commands.filter((each) => each.teacher);
  for (const { name, usage = [name] } of commands) {
    const line = usage[0].replace("NAME", "Bob").replaceAll(/\b[A-Z]{2,}\b/g, "10");
    for (const form of ["can I _?", "should I _", "ok _", "/_", "time and _", "can I time, then _?"]) {
      expect(teacher.type(form.replace("_", line)).dialog).toBeUndefined();
    }
  }
  expect(town.records()).toEqual(before);
});

test("a teacher's command with a wrong name still says so", () => {
  expect(lesson().teacher.type("ban Nobody").text).toContain("Nobody here is called");
});
