import { describe, expect, test } from "vitest";
import { boardOf } from "../../../../../server/world/classroom/board/board.ts";
import { usageOf } from "../../../../../server/world/core/line/vocabulary.ts";
import { completions } from "../../../../../server/world/core/line/complete.ts";
import { namesOf } from "../../../../../server/world/core/line/vocabulary.ts";
import { daysSheet } from "../../../../../server/world/games/farm/sheet.ts";
import { scoresSheet } from "../../../../../server/world/commons/scores/sheet.ts";
import { TestTown, TOPICS } from "../../../../support/town.ts";
import { readLog } from "../../../../../server/world/commons/log/log.ts";

function classroom(settings) {
  const town = new TestTown(settings);
  const [teacher, bob, ada] = [town.teacher(), town.join("Bob"), town.join("Ada")];
  bob.heard();
  return { town, teacher, ada, bob };
}

const COMMANDS = TOPICS.flatMap((topic) => topic.commands);
const SAMPLES = { DAYS: 3, PRESET: "lean", MS: 500, FIGURE: "grubCents", VALUE: 9, PAGE: 1, NAME: "Bob" };
/** Students have commands of these names too, which take no more words. */
const TEACHERS_FORMS = {
  password: "password Bob",
  files: "files Bob",
  makeup: "makeup Bob",
  tournament: "tournament seasons",
};
const filledIn = (form) => form.replaceAll(/[A-Z]{2,}/g, (word) => SAMPLES[word] ?? "tulip");

describe.each(COMMANDS.filter((command) => command.teacher))("$name", (command) => {
  test("is refused to a student, and changes nothing", () => {
    const { town, ada } = classroom();
    const before = town.records();
    for (const line of [...usageOf(command).map(filledIn), ...(command.aliases ?? [])]) {
      const { code, text, deliveries } = ada.confirm(line);
      // From a student, words such as `code` and `due` ask about the workshop.
      if (!code) expect([ada.type("help programs").text, ada.type("jobs").text], line).toContain(text);
      expect(deliveries, line).toEqual([]);
    }
    expect(town.records()).toEqual(before);
  });

  test("is in a teacher's help and completions, and in no student's help, suggestions or completions", () => {
    const { town, teacher, ada } = classroom();
    const secret = TEACHERS_FORMS[command.name] ?? command.name;
    const completes = ({ id }) =>
      town
        .act(id, (turn) => turn.reply(...completions(turn, id, secret.slice(0, -1))))
        .lines.includes(secret.split(" ").at(-1));
    expect([completes(teacher), completes(ada)]).toEqual([true, false]);
    expect(teacher.type(`help ${command.name}`).text).toContain(command.help);
    const slips = namesOf(command).flatMap((name) => [`${name}x`, name.slice(0, -1), `help ${name}x`]);
    for (const line of ["help", "help teaching", `help ${command.name}`, ...slips]) {
      const text = ada.type(line).text.replaceAll(/".*?"|log o(ut|ff)|lock a door/g, "");
      expect(text, line).not.toContain(command.help);
      expect(text, line).not.toMatch(new RegExp(`\\b${secret}\\b`));
    }
  });
});

test("replacing the key revokes every teacher", () => {
  const { town, teacher } = classroom();
  town.act(undefined, { kind: "open", seed: 1, teacherKey: { hash: "another", isNew: true } });
  expect(teacher.type("pause").code).toBe("unknown_command");
});

test("pause stops the clock and every move, while talk and step go on", () => {
  const { town, teacher, ada } = classroom();
  ada.type("farm start", "buy 1 grub");
  teacher.type("pause");
  town.tick(5);
  for (const { name } of COMMANDS.filter((command) => command.move)) expect(ada.type(name).code, name).toBe("paused");
  expect(ada.type("say hello")).toMatchObject({ code: undefined, prompt: "[0 $5] Command: " });
  expect(teacher.type("step")).toMatchObject({
    text: expect.stringMatching(/Short of feed.*: Ada\./),
    dialog: { kind: "confirm" },
  });
  expect(ada.state.day).toBe(1);
  teacher.confirm("step");
  expect(ada.state).toMatchObject({ day: 2, clock: { paused: true } });
  teacher.type("pace 2000", "resume");
  expect(ada.state.clock).toMatchObject({ running: true, tickMs: 2000 });
});

test.each([
  ["rules set marketShare 101", /from 1 to 100/],
  ["rules set grubPrice 5", /no figure called/],
  ["rules set grubCents $0.10", /in cents/],
  ["round start 10 hard", /classic, lean, scarce and weather/],
  ["round end", /No round/],
  ["pace 3600001", /milliseconds/],
  ["rename Bob ADA", /taken/],
  ["rename Bob B\u043eb", /cannot mix/],
  ["mute Nobody", /Nobody here/],
  ["remove Teach", /That is you/],
])("%s is refused with the reason", (line, reason) => {
  const { town, teacher } = classroom();
  const before = town.records();
  expect(teacher.confirm(line).text).toMatch(reason);
  expect(town.records()).toEqual(before);
});

test.each([
  ["mute Ada", "unmute Ada", "muted"],
  ["allow chat off", "allow chat on", "switched_off"],
])("after %s, a student can reach only a teacher", (order, undo, code) => {
  const { teacher, ada } = classroom();
  teacher.type(order);
  for (const line of ["say a", "chat a", "emote a", "tell Bob a"]) expect(ada.type(line).code).toBe(code);
  expect(ada.type("tell Teach sorry").code).toBeUndefined();
  teacher.type(undo);
  expect(ada.type("say a").code).toBeUndefined();
});

test("kick, ban and lock keep people out", () => {
  const { town, teacher, ada } = classroom();
  expect(teacher.type("kick Ada").deliveries).toMatchObject([{ to: [ada.id], close: 4003 }]);
  expect(town.join("Ada").welcome.code).toBeUndefined();
  expect(teacher.type("ban Ada").text).toMatch(/type: lock/);
  teacher.type("lock");
  expect(["Ada", "Ada2", "Bob"].map((name) => town.join(name).welcome.code)).toEqual(["banned", "locked", undefined]);
  teacher.type("unban Ada", "unlock");
  expect(["Ada", "Ada2"].map((name) => town.join(name).welcome.code)).toEqual([undefined, undefined]);
});

test("roster and inspect show what students are up to", () => {
  const { town, teacher, ada } = classroom();
  town.join("Cy").leave();
  town.idle(100_000);
  ada.type("farm start", "mow");
  town.join("Dee").type("sleep");
  town.idle(20_000);
  expect(teacher.type("roster").text).toMatch(/Bob .* idle\n.*Ada .* here\n.*Dee .* asleep\n.*Cy .* away/);
  expect(teacher.type("inspect ada").text).toMatch(/Garden: \$5.*\nDay 1, Monday.*\nLawns: \$1/);
});

test("the log keeps the last 1000 public lines, and trades and teacher actions, and no private talk", () => {
  const { town, teacher, ada, bob } = classroom();
  for (let i = 0; i < 1000; i++) ada.type("say filler");
  ada.type("tell Bob secret", "buy 1", "offer 1 seed for $2");
  bob.type("accept 1");
  teacher.type("mute Bob", "announce Pens down");
  expect(
    teacher
      .type("log")
      .lines.slice(-6, -1)
      .map((line) => line.replace("[day 1, tick 0] ", "")),
  ).toEqual([
    "Ada says: filler",
    "Ada offered 1 seed for $2 zuckerdollars.",
    "Bob bought 1 seed for $2 zuckerdollars from Ada.",
    "Teach muted Bob.",
    "Teach announces: Pens down",
  ]);
  expect(readLog(town.world, ["talk"]).length).toBe(1000);
});

test("rename takes the old name off the projector", () => {
  const { town, teacher, ada } = classroom({ rules: { startBalanceCents: 0 } });
  ada.type("farm start", "sleep");
  teacher.confirm("step");
  teacher.type("rename Ada Grace");
  const board = JSON.stringify(boardOf(town.world, "town"));
  expect(board).toContain("Grace's farm went bankrupt");
  expect(board).not.toContain("Ada");
});

test("remove erases a student from every record, list and spreadsheet, under every name they had", () => {
  const town = new TestTown({ rules: { startEggs: 30, startBalanceCents: 1500 } });
  const [teacher, zoe, bob, cy] = town.race("9 scarce", "Zoë", "Bob", "Cy");
  for (const player of [bob, cy]) player.type("sell eggs", "buy grubs");
  town.tick(60);
  cy.leave();
  zoe.type("chat my secret", "buy 5 seeds", "give Cy 1 seed", "offer 1 seed for 1", "plant");
  bob.type("ignore Zoë", "chat hi ZOË, zoe\u0308's farm is anti-Zoë", "buy 1 seed", "offer 1 seed for 1 to Zoë", "top");
  teacher.type("announce Bad luck, Zoë!", "rename Zoë 李明");
  bob.type("chat 你好李明同学");
  const everything = () =>
    JSON.stringify([
      [...town.records()],
      [...scoresSheet(town.world)],
      [...daysSheet(town.world)],
      boardOf(town.world, "town"),
    ]);
  expect(everything()).toMatch(/李明's farm went bankrupt/);

  expect(teacher.type("remove 李明").dialog).toMatchObject({ kind: "confirm" });
  expect(teacher.confirm("remove 李明").deliveries).toMatchObject([{ to: [zoe.id], close: 4003 }]);
  town.tick(30);
  expect(everything().normalize("NFC")).not.toMatch(new RegExp(`zoë|李明|my secret|(account|player):${zoe.id}`, "i"));
  expect(new Set([...daysSheet(town.world)].map(([name]) => name))).toEqual(new Set(["name", "Bob", "Cy"]));
  expect(bob.type("ignore").text).toMatch(/nobody/);
  town.restart();
  expect(town.join("Zoë").welcome.text).toMatch(/Welcome to Zuckerville/);
});
