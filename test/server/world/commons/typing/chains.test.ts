import { expect, test } from "vitest";
import { TestTown } from "../../../../support/town.ts";

const alone = (settings) => {
  const town = new TestTown(settings);
  return { town, ada: town.join("Ada") };
};

test("a chain does what its parts do in turn, and goes on past a refusal", () => {
  const parts = ["farm start", "buy two seeds", "plant", "sell eggs", "buy grubs", "sleep", "mow", "sleep anyway"];
  const [joined, apart] = [alone(), alone()];
  const reply = joined.ada.type(` ${parts.join(" ; ")};`);
  expect([reply.code, reply.lines]).toEqual([undefined, parts.flatMap((part) => apart.ada.type(part).lines)]);
  expect(joined.town.records()).toEqual(apart.town.records());
  expect(joined.ada.state.garden.flowers).toBe(2);
});

test("a chain is refused if every part is, or if it has more than ten", () => {
  const { ada } = alone();
  expect(ada.type("plant; sell eggs").code).toBe("not_enough_goods");
  expect(ada.type("deposit 1;".repeat(11)).code).toBe("over_limit");
  expect(ada.type("deposit 1;".repeat(10)).lines.at(-1)).toBe("You now have $15");
});

test("a chain stops at a question, whose yes runs that part alone, and at quit", () => {
  const { ada } = alone();
  expect(ada.type("mow; Reset; deposit 1").text).toMatch(/made \$1[^]*gives up your tools[^]*will not be run/);
  expect(ada.yes().lines).toEqual(["You start again, with nothing but your teeth."]);
  expect(ada.type("quit; deposit 1").lines).toEqual(["Goodbye!"]);
  expect(ada.state.garden.zuckerdollars).toBe(5);
});

test("free text keeps its semicolons, wherever it starts, and so does a join code", () => {
  const { town, ada } = alone();
  expect(ada.type("deposit 1; say ;) well; mow").lines).toEqual(["You now have $6", "You say: ;) well; mow"]);
  town.teacher().type("code a;b");
  expect(town.world.meta.joinCode).toBe("a;b");
});

test("again repeats the whole last line, and stands alone", () => {
  const { ada } = alone();
  expect(ada.type("again").code).toBe("not_found");
  expect(ada.type("deposit 1; deposit 2", "", "Again.", "!").lines).toEqual(["You now have $12", "You now have $14"]);
  expect(ada.type("deposit 1; again").text).toMatch(/\$15\n.*line of its own/);
});

test("an alias is kept with the account, takes further words, and is erased with it", () => {
  const { town, ada } = alone();
  ada.type("alias Go2 deposit 1; buy", "alias hi 'Hi; all");
  town.restart();
  const back = town.join("Ada");
  expect(back.type("go2 2 seeds; hi").lines).toEqual(["You now have $6", "You bought 2 seeds.", "You say: Hi; all"]);
  expect(back.type("unalias hi", "alias").text).toMatch(/^\s*go2\s+deposit 1; buy$/);
  expect(back.type("go2 1;".repeat(6)).code).toBe("over_limit");
  back.type(`alias long say ${"a".repeat(400)}`);
  expect(back.type(`long ${"b".repeat(400)}`).code).toBe("line_too_long");
  town.teacher().confirm("remove Ada");
  expect([...town.records().values()].join()).not.toContain("go2");
});

test("aliases cannot hide a command, call each other or pass twenty", () => {
  const { ada } = alone();
  ada.type("alias one mow", "alias two later");
  for (const line of [
    "alias mow plant",
    "alias sign look",
    "alias a1 one",
    "alias a1 look; a1",
    "alias later mow",
    "alias a1 again",
    "alias a1 !",
  ])
    expect(ada.type(line).code, line).toBe("not_allowed");
  for (let i = 0; i < 18; i++) expect(ada.type(`alias a${i} look`).code).toBeUndefined();
  expect([ada.type("alias extra look").code, ada.type("alias one look").code]).toEqual(["over_limit", undefined]);
});

test.each([
  "password hunter22",
  "time; teacher hunter22",
  "password; hunter22",
  "password x;say hunter22",
  '"password hunter22',
  "please teacher hunter22",
  "check my password hunter22",
  "help password: hunter22",
  "alias pw password hunter22",
  "alias pw look; teacher hunter22",
  "time；teacher hunter22",
  "alias pw look؛ teacher hunter22",
])("a secret typed as %j is not shown, kept or repeated", (line) => {
  const { town, ada } = alone();
  for (const player of [ada, town.teacher()]) {
    const { lines, deliveries } = player.type(line);
    expect(JSON.stringify([lines, deliveries, [...town.records()]])).not.toContain("hunter22");
    expect(player.type("again").text).toMatch(/no line to repeat/);
  }
});

test("a long prompt adds the purse, the day and nightfall", () => {
  const { town, ada } = alone();
  town.tick(4);
  expect(ada.type("set prompt long").prompt).toBe("[4 $5 Zuckerdollars, town day 1, night in 26s] Command: ");
  expect(ada.type("set prompt short").prompt).toBe("[4 $5] Command: ");
});
