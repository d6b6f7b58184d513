import { describe, expect, test } from "vitest";
import { playDays } from "../../../server/programs/days/play.ts";
import { faultOf } from "../../../server/programs/errors.ts";
import { runByHand, runCase, runHomework } from "../../../server/programs/jobs/run.ts";
import { newFarm } from "../../../shared/games/farm.ts";
import { DEFAULT_RULES } from "../../../shared/rules.ts";
import { snakeCase, TOWN_NAMES } from "../../../shared/workshop/names.ts";

const py = (body) => `def day(town):\n${body.replaceAll(/^/gm, "    ")}\n`;
const js = (body) => `function day(town) {\n${body.replaceAll(/^/gm, "  ")}\n}\n`;

async function play(entry, text, games = { farm: newFarm() }) {
  const code = { entry, files: { [entry]: text, "helpers.py": "def half(n):\n    return n / 0\n", "helpers.js": "" } };
  const [day] = await playDays({ code, games, rules: [DEFAULT_RULES], days: 1 });
  return day;
}

/** Each has a program, the line to be named, and part of the sentence. */
const PYTHON = [
  [py("if town.day > 1:\nprint(1)"), 3, "Line 2 ends with a colon, so it needs a line under it"],
  [py("seeds = 1\n  print(seeds)"), 3, "indented too far"],
  [py("if True:\n    seeds = 1\n  print(1)"), 4, "matches no line above it"],
  ["def day(town):\n    seeds = 1\n\tprint(seeds)\n", 3, "tabs and others with spaces"],
  ["def day(town):\n\tseeds = 1\n    print(seeds)\n", 2, "tabs and others with spaces"],
  ["    town.garden.buy(5)\n", 1, "The first line cannot be indented"],
  [py("if town.day > 1\n    pass"), 2, "starts with if must end with a colon"],
  ["def day(town)\r\n    pass\r\n", 1, "starts with def must end with a colon"],
  [py("if town.day = 1:\n    pass"), 2, "To compare two things, write =="],
  [py("if town.day => 1:\n    pass"), 2, "Write >="],
  [py("prnt(1)"), 2, "Did you mean print?"],
  [py("seeds = 1\nprint(Seeds)"), 3, "Did you mean seeds?"],
  [py("print(hello)"), 2, "put it in quotes if it is text"],
  [py("town.lawns.buy(scissors)"), 2, 'quotes round it: "scissors"'],
  [py("farm.buy(1)"), 2, "Did you mean town.farm?"],
  [py("plant()"), 2, "Did you mean town.garden.plant()?"],
  [py("town.mow()"), 2, "Did you mean town.lawns.mow()?"],
  [py("print(town.farm.maxDozens)"), 2, "In Python it is spelt max_dozens"],
  [py("print(town.farm.chikens)"), 2, "Did you mean chickens?"],
  [py("print(town.farm.money)"), 2, "Did you mean balance_cents?"],
  [py("town.garden.water()"), 2, "It has buy(n), plant(), fertilize()"],
  ["", undefined, "no function called day"],
  ["def Day(town):\n    pass\n", undefined, "Yours is called Day"],
  ["def day():\n    pass\n", 1, "Write: def day(town):"],
  ["town.garden.buy(1)\n", 1, "indented under: def day(town):"],
  [`${py("pass")}day()\n`, 3, "The town calls day for you"],
  [py('print("Eggs: " + town.farm.eggs)'), 2, "Text and a number cannot be added"],
  [py('print(1 + " egg")'), 2, "Text and a number cannot be added"],
  [py('print("5" > 1)'), 2, "Text is used as a number"],
  [py("print(“hi”)"), 2, "These quotes are curly"],
  [py("seeds\u00A0= 1"), 2, "invisible character"],
  [py('print("hi)'), 2, "nothing closes it"],
  [py("print(1\nseeds = 2"), 2, "A ( opens here"],
  [py("print(1))"), 2, "a ) too many"],
  [py('print "hi"'), 2, "print needs brackets"],
  [py('print("Eggs" 5)'), 2, "Put a comma between them"],
  [py("town.garden.buy(1)\ntown.garden.plant  # now"), 3, "Write: town.garden.plant()"],
  [py("if True: town.lawns.mow"), 2, "Write: town.lawns.mow()"],
  [py("town.farm.chickens()"), 2, "Brackets follow a number"],
  [py("town.farm.buy()"), 2, "buy needs more between its brackets: grubs"],
  [py("town.garden.plant(5)"), 2, "plant takes nothing"],
  [py("town.garden.buy(7 / 2)"), 2, "not 3.5. Round it down with //"],
  [py("town.farm.buy(-8)"), 2, "use max(0, ...)"],
  [py("town.farm.buy(9999)"), 2, "800 grubs. The most that it allows is town.farm.max_grubs"],
  [py("buy 5 seeds"), 2, "A program writes: town.garden.buy(5)"],
  [py("if True:\n    pass\nelse if False:\n    pass"), 4, "one word: elif"],
  [py("if True && False:\n    pass"), 2, "and, or and not"],
  [py("won = true"), 2, "Write True"],
  [py("for i in 5:\n    pass"), 2, "for i in range(5):"],
  [py("print(1 / 0)"), 2, "divides by zero"],
  [py("print([1][1])"), 2, "no item at that place"],
  [py('town.memory["days"] += 1'), 2, "town.memory.get('days', 0)"],
  [py("town.memory.days = 1"), 2, 'not a dot: ["days"]'],
  [py("total += 1"), 2, "total has no value yet"],
  [py("print(town.lawns.mow() + 1)"), 2, "is None, which means no value"],
  [py("print(random.random())"), 2, "write: import random"],
  [py("import helprs"), 2, "Did you mean helpers?"],
  [py("import numpy"), 2, "The town has only your files"],
  [py("day(town)"), 2, "calls itself without end"],
  [py("input()"), 2, "nobody is there to type one"],
  [py("town.garden.buy 5"), 2, "Write: town.garden.buy(5)"],
  [py("if town.day > 1 then:\n    pass"), 2, "has no then"],
  [py("if town.day <> 1:\n    pass"), 2, "write !="],
  [py("if town.day > 1 and < 5:\n    pass"), 2, "both of its sides"],
  [py("for (i = 0; i < 5; i++):\n    pass"), 2, "for i in range(5):"],
  [py("5 = seeds"), 2, "on the left of ="],
  [py("print(2x)"), 2, "to multiply, write *"],
  [py("class = 1"), 2, "class is one of the language's own words"],
  [py("seeds = 05"), 2, "cannot start with 0"],
  [py("print(f'{town.day')"), 2, "no } closes it"],
  [py("try:\n    pass"), 3, "needs an except"],
  [py("print(len(town.day))"), 2, "treats a number as a list"],
  [py("print(town.day[0])"), 2, "treats a number as a list"],
  [py("a, b = 1"), 2, "treats a number as a list"],
  [py("a, b = 1, 2, 3"), 2, "as many names"],
  [py("max([])"), 2, "max was given an empty list"],
  [py('a = [1]\na["x"]'), 3, "is a number, as in [0]"],
  [py("[1] + 1"), 2, ".append"],
  [py('town.weekday[0] = "m"'), 2, "cannot be changed in place"],
  [py("town.garden.buy(seeds=5)"), 2, "Take out seeds="],
  [py('open("x.txt")'), 2, "There is no file 'x.txt'"],
  [py('town.lawns.tools["push_mower"]'), 2, 'Write: tools["push mower"]'],
  [py("while True:\n    town.lawns.mow()"), 3, "calls day again tomorrow"],
  [py("town.garden.buy(500)"), 2, "Print your money"],
  [py("[30, 11] // 12"), 2, "A whole list is used as a number"],
  [py("row = [30]\nfor eggs in row:\n    row[eggs]"), 4, "eggs is already an item of row"],
  [py("while True:\n    input()"), 3, "Does the loop end at quit"],
  [js(""), 1, "That is JavaScript"],
];

const JAVASCRIPT = [
  [js("if (town.day > 1) {\n  console.log(1);"), 2, "A { opens here, and no } closes it"],
  ["function day(town) {\r\n  console.log(1);\r\n", 1, "A { opens here"],
  [js("console.log(1;\nconsole.log(2);"), 2, "A ( opens here, and no ) closes it"],
  [js("console.log(1));"), 2, "a ) too many"],
  [`${js("")}}\n`, 4, "a } too many"],
  [js('console.log("hi);'), 2, "nothing closes it"],
  [js("console.log(“hi”);"), 2, "These quotes are curly"],
  [js("if town.day > 1 {\n}"), 2, "goes in round brackets"],
  [js("if (town.day = 1) {}"), 2, "To compare two things, write ==="],
  [js("let seeds = 0;\nif (seeds = 5) {}"), 3, "To compare two things, write ==="],
  [js("if (town.day > 1); {\n}"), 2, "The ; ends this if"],
  [js("if (Math.abs(town.day) > 1); {\n  town.garden.buy(99);\n}"), 2, "The ; ends this if"],
  [js('const tools = {};\nif (tools["rake"] = 0 && true) {}'), 3, "To compare two things, write ==="],
  [js("consle.log(1);"), 2, "Did you mean console?"],
  [js("console.lgo(1);"), 2, "Did you mean log?"],
  [js("const seeds = 1;\nconsole.log(seed);"), 3, "Did you mean seeds?"],
  [js("farm.buy(1);"), 2, "Did you mean town.farm?"],
  [js("town.farm.sell(town.farm.max_dozens);"), 2, "In JavaScript it is spelt maxDozens"],
  [js("town.start_farm();"), 2, "it is spelt startFarm()"],
  [js("if (town.farm.chikens > 1) {}"), 2, "Did you mean chickens?"],
  [js("console.log(town.rules.feedGrub);"), 2, "Did you mean feedGrubs?"],
  ["function dya(town) {}\n", undefined, "Yours is called dya"],
  ["function day() {\n  town.lawns.mow();\n}\n", 1, "Write: function day(town) {"],
  ["town.garden.buy(1);\n", 1, "between the { and } of"],
  [js('town.garden.buy("1" + 1);'), 2, '"11" is text'],
  [js("town.garden.buy(7 / 2);"), 2, "Round it down with Math.floor"],
  [js("town.garden.buy();"), 2, "buy needs a whole number"],
  [js("town.garden.buy(1);\ntown.garden.plant;"), 3, "Write: town.garden.plant()"],
  [js("town.farm.chickens();"), 2, "chickens is a value and not a function"],
  [js("const seeds = 1;\nseeds = 2;"), 3, "Make it with let"],
  [js("let seeds = 1;\nlet seeds = 2;"), 3, "leave out let or const"],
  [js("console.log(seeds);\nlet seeds = 1;"), 2, "used before the line that makes it"],
  [js('console.log("Eggs" 5);'), 2, "Put a comma between them"],
  [js("for (let i = 0, i < 5, i++) {}"), 2, "A loop is written like this"],
  [js("for (const i of 5) {}"), 2, "To go round 5 times"],
  [js("town.memory.days.push(1);"), 2, "town.memory has no days yet"],
  [js("const all = [];\nconsole.log(all[0].name);"), 3, "What stands before name is undefined"],
  [js("[].append(1);"), 2, "Did you mean push?"],
  [js("print(1);"), 2, "Write console.log"],
  [js("min(1, 2);"), 2, "Write Math.min"],
  [js("if (true and false) {}"), 2, "&&, || and !"],
  [js("if (true) {\n} elif (false) {\n}"), 3, "Write: else if"],
  [js("# Plant"), 2, "a comment starts with //"],
  [js("int seeds = 1;"), 2, "made with let"],
  [js('require("./helprs");'), 2, "Did you mean ./helpers.js?"],
  [js("day(town);"), 2, "calls itself without end"],
  ["function day(town)\n  town.lawns.mow();\n", 1, "Put a { after"],
  [js("console.log('it's');"), 2, "ends it early"],
  [js("town.garden.buy[5];"), 2, "round brackets"],
  [js("let class = 1;"), 2, "own words"],
  [js("const seeds;"), 2, "needs its value at once"],
  [js("break;"), 2, "of a loop"],
  [js("town.lawns.mow();\ntown.memory.days += 1;"), 3, "Give it a first value"],
  [js("if (town.lawns.tools.pushMower === 0) town.lawns.mow();"), 2, 'Write: tools["push mower"]'],
  [js("town.lawns.tools[0];"), 2, 'They are "scissors", "push mower"'],
  [js('for (;;) prompt().split(" ");'), 2, "Does the loop end at quit"],
  [py("pass"), 1, "That is Python"],
];

describe.each([
  ["a.py", PYTHON, py, snakeCase],
  ["a.js", JAVASCRIPT, js, String],
])("a slip in %s", (file, slips, wrapped, spelled) => {
  test.each(slips)("%j", async (text, line, sentence) => {
    const { error, moves } = await play(file, text);
    expect({ line: undefined, ...error }).toEqual({ file, line, sentence: expect.stringContaining(sentence) });
    expect(error.sentence).not.toMatch(/Error|_town|_day|\/work|sandbox|\n/);
    expect(moves).toEqual([]);
  });

  test("with no farm says how to start one", async () => {
    const { error } = await play(file, wrapped("town.farm.buy(8)"), {});
    expect(error).toMatchObject({ line: 2, sentence: expect.stringContaining(`town.${spelled("startFarm")}()`) });
  });

  test("is never a name that the help gives, or printing the town", async () => {
    const paths = Object.entries(TOWN_NAMES).flatMap(([owner, names]) =>
      Object.keys(names).map((name) => `town.${owner === "town" ? "" : `${owner}.`}${name.replace(/\(.*/, "")}`),
    );
    const all = ["town", ...paths.filter((path) => !path.endsWith("prices")).map(spelled)].join(",\n");
    const { error, printed } = await play(file, wrapped(`${file === "a.py" ? "print" : "console.log"}(\n${all}\n)`));
    expect(error).toBeUndefined();
    expect(printed).toContain("Monday");
  });
});

test.each([
  ["a.py", py('"""\ntown.lawns.mow\n"""\nchores = [\n    town.lawns.mow\n]\nchores[0]()  # “now”')],
  ["a.js", js("/*\ntown.lawns.mow\n*/\nconst chore =\n  town.lawns.mow;\nif (`if (a = 1)`) chore();")],
  ["a.js", js("town.lawns.mow\n  .call(null);\nJSON.stringify(town);\n`${town.farm} ${town.farm.prices?.today}`;")],
])("what only looks like a slip runs: %s %j", async (file, text) => {
  expect(await play(file, text)).toMatchObject({ moves: [{ name: "mow" }] });
});

test("an error is placed in the file that holds it, and a program's own keeps its words", async () => {
  expect((await play("a.py", py("import helpers\nhelpers.half(1)"))).error).toMatchObject({
    file: "helpers.py",
    line: 2,
  });
  expect((await play("a.py", py('raise ValueError("No hens")'))).error.sentence).toBe("ValueError: No hens");
});

test("jobs have the same sentences", async () => {
  const code = { entry: "a.py", files: { "a.py": 'def cost(n):\n    return "$" + n\ncost(1)\n' } };
  const error = { file: "a.py", line: 2, sentence: expect.stringContaining("Text and a number cannot be added") };
  for (const run of [{ call: "cost", args: [1] }, { input: [] }, { days: 1, games: {}, rules: [DEFAULT_RULES] }]) {
    expect(await runCase({ code, run })).toMatchObject({ error });
  }
  expect(await runByHand({ code, typed: [] })).toMatchObject({ error });
});

const VISIT = { lines: ["poke sphinx"], player: "Ada", thing: "sphinx", items: [] };
test.each([
  ["a.py", "\ndef cost():\n    pass", { call: "cost", args: [1] }, "calls cost with other values"],
  [
    "a.py",
    "def on(visit):\n    visit.name",
    VISIT,
    "visit has no name. It has player, verb, words, thing and memory, and the calls say",
  ],
  ["a.js", "function on(visit) {\n  visit.say(visit.name) }", VISIT, "visit has no name. It has player"],
  ["a.py", 'def on(visit):\n    visit.memory["n"] += 1', VISIT, "visit.memory.get('n', 0)"],
])("a job's own slip is placed and explained: %s %j", async (entry, text, run, sentence) => {
  const { error } = await runCase({ code: { entry, files: { [entry]: text } }, run });
  expect(error).toEqual({ file: entry, line: 2, sentence: expect.stringContaining(sentence) });
});

test("a crash in one function of an assignment has the same sentence", async () => {
  const text = "def hatch(eggs):\n    return egs\ndef lay_eggs(n):\n    return 0\n";
  const code = { entry: "helpers.py", files: { "helpers.py": text } };
  const { tests } = await runHomework({ code, assignment: "chickens", rules: DEFAULT_RULES });
  expect(tests.at(-1).lines[0]).toMatch(
    /return 0. helpers.py, line 2: Nothing is called egs here. Did you mean eggs\?$/,
  );
});

test("a sandbox that cannot start is not blamed on the file, and names no folder", () => {
  const fault = faultOf({ ending: "unavailable", reason: "/srv/dist is missing." }, { entry: "a.py", files: {} });
  expect(fault).toEqual({ sentence: "The town cannot run programs just now. Tell your teacher." });
});
