import { describe, expect, test } from "vitest";
import { playDays } from "../../../server/programs/days/play.ts";
import { newFarm } from "../../../shared/games/farm.ts";
import { DEFAULT_RULES, makeRules } from "../../../shared/rules.ts";
import { FEEDERS } from "../../support/farmhands.ts";

const WRAPPED = {
  py: (body) => `def day(town):\n${body.replaceAll(/^/gm, "    ")}\n`,
  js: (body) => `function day(town) {\n${body}\n}\n`,
};

function play(files, request = {}, isLast) {
  const code = { entry: Object.keys(files)[0], files };
  return playDays({ code, games: { farm: newFarm() }, rules: [DEFAULT_RULES], days: 1, ...request }, isLast);
}

describe.each(["py", "js"])("a day in %s", (language) => {
  /** Plays whichever of the two bodies is in this language. */
  const days = (py, js, request) => play({ [`a.${language}`]: WRAPPED[language]({ py, js }[language]) }, request);
  const day = async (py, js, request) => (await days(py, js, request))[0];

  test("keeps a farm for two weeks", async () => {
    const played = await play({ [`a.${language}`]: FEEDERS[language] }, { days: 14 });
    expect(played.map((each) => each.error)).toEqual(Array.from({ length: 14 }));
    expect(played[0]).toMatchObject({ printed: "Left: 9960\n", moves: [{ game: "farm", name: "buy", count: 8 }] });
    expect(played[13].printed).toBe("Left: 15237\n");
  });

  test("makes every move, and each line sees the one before", async () => {
    const lines = (call, list) => `
town.${call}(); farm = town.farm; lawns = town.lawns; garden = town.garden
farm.buy(0); farm.buy(3); farm.buy(5.0); farm.sell(0)
lawns.mow(); lawns.upgrade(); lawns.buy("scissors"); lawns.sell("scissors")
garden.buy(0); garden.buy(1); garden.plant(); garden.fertilize()
${list}`;
    const { printed, moves, games } = await day(
      lines(
        "start_farm",
        "print(town.weekday, farm.grubs, farm.max_grubs, lawns.cash_cents, garden.crop.growth_per_tick)",
      ),
      lines(
        "startFarm",
        "console.log(town.weekday, farm.grubs, farm.maxGrubs, lawns.cashCents, garden.crop.growthPerTick)",
      ),
      { games: {}, day: 3, rules: [makeRules({ teethPayCents: 1000 })] },
    );
    expect(printed).toBe("Wednesday 8 792 250 2\n");
    expect(moves.map(({ name, count = "" }) => name + count).join(" ")).toBe(
      "start buy8 mow upgrade buy1 sell1 buy1 plant fertilize",
    );
    expect(games.garden.flowers).toBe(1);
  });

  test("raises Refused with the game's sentence, which can be caught", async () => {
    const { printed, error, moves } = await day(
      'town.farm.buy(700)\nfor n in (101, -1, 0.5, float("nan"), "8", None, True, [1]):\n  try: town.farm.buy(n)\n  except Refused as why: print(why)\ntown.lawns.mow(); town.lawns.mow()',
      'town.farm.buy(700)\nfor (const n of [101, -1, 0.5, NaN, "8", null, true, [1]])\n  try { town.farm.buy(n) }\n  catch (why) { if (why instanceof Refused) console.log(why.message) }\ntown.lawns.mow(); town.lawns.mow()',
    );
    const [tooMany, ...others] = printed.trimEnd().split("\n");
    expect(tooMany).toBe("Today's most is 100 grubs. Type 0 to 100.");
    expect(others).toEqual(Array.from({ length: 7 }, () => expect.stringMatching(/^buy needs a whole number/)));
    expect(error).toMatchObject({ file: `a.${language}`, line: 6, sentence: expect.stringContaining("mowed today") });
    expect(moves).toEqual([]);
  });

  test("keeps town.memory and nothing else", async () => {
    const played = await days(
      'import math, os\nprint(town.memory, hasattr(math, "kept"), os.path.exists("kept"))\ntown.memory = {"myDays": town.memory.get("myDays", 0) + 1}\nmath.kept = open("kept", "w")',
      'const fs = require("fs")\nconsole.log(JSON.stringify(town.memory), "kept" in Math, fs.existsSync("kept"))\ntown.memory = {myDays: (town.memory.myDays ?? 0) + 1}\nMath.kept = fs.writeFileSync("kept", "")',
      { days: 3 },
    );
    expect(played[2].printed).toMatch(/^\{.myDays.: ?2\} false false\n$/i);
  });

  test("gains nothing by changing its figures or forging its calls", async () => {
    const set = await day("town.farm.balance_cents = 5", "town.farm.balanceCents = 5");
    expect(set.error).toMatchObject({ line: 2, sentence: expect.stringContaining("cannot be set") });
    const calls = `[{"game": "farm", "name": "buy", "args": [9999]}, {"game": "farm", "name": "constructor", "args": []}, {"games": {}, "moves": [1]}, 7]`;
    const forged = await day(
      `import _host\nvars(town.farm)["balance_cents"] = 10**9\nfor each in ${calls}: _host.call(each)`,
      `for (const each of ${calls}) require("_host").call(each)`,
      { idleFarm: "shuts" },
    );
    expect(forged).toMatchObject({ moves: [], games: { farm: newFarm() } });
  });

  test.each([
    ["an endless loop", "while True: pass", "for (;;);", /too long/],
    [
      "a memory hog",
      "a = []\nwhile True: a.append(bytes(10**6))",
      "a = []; for (;;) a.push(new Uint8Array(1e6))",
      /memory/,
    ],
    ["a flood of output", 'while True: print("cluck" * 99)', 'for (;;) console.log("cluck".repeat(99))', /printed too/],
    [
      "a flood of moves",
      "while True: town.farm.buy(1); town.garden.buy(1)",
      "for (;;) { town.farm.buy(1); town.garden.buy(1) }",
      /over 200 moves/,
    ],
    ["too much to keep", 'town.memory["a"] = "é" * 9000', 'town.memory.a = "é".repeat(9000)', /16 KiB/],
    ["what JSON would change", "town.memory[1] = 1", "town.memory.a = new Map()", /town\.memory/],
    ["memory that is no dictionary", "town.memory = [1]", "town.memory = [1]", /dictionary/],
  ])("stops %s with the reason", async (_what, py, js, reason) => {
    const rules = [makeRules({ startZuckerdollars: 500 })];
    const played = await days(py, js, { days: 2, rules, workSeconds: 0.4 });
    expect(played).toMatchObject([{ moves: [], memory: "{}", error: { sentence: expect.stringMatching(reason) } }]);
  });

  test("says when there is no day", async () => {
    const [{ error }] = await play({ [`a.${language}`]: "" });
    expect(error.sentence).toMatch(/no function called day/);
  });
});

test.each([
  [{ "my-farm.py": "\uFEFFfrom types import n\r\ndef day(town):\r\n\tprint(n, 'é')\r\n", "types.py": "n = 3" }],
  [
    {
      "a.js": 'import { n } from "./b.js";\nexport function day() { console.log(n, "é") }',
      "b.js": "export const n = 3",
    },
  ],
  [
    {
      "a.js": '\uFEFFexports.day = async () => console.log(await require("./b"), "é") // end',
      "b.js": "module.exports = 3",
    },
  ],
])("a file imports the player's others: %j", async (files) => {
  expect(await play(files)).toMatchObject([{ printed: "3 é\n" }]);
});

test("each day has its own rules and a forecast, until the caller has seen enough", async () => {
  const rules = [1, 2, 3].map((grubCents) => makeRules({ grubCents }));
  const text = WRAPPED.js("console.log(town.rules.grubCents, town.farm.prices.tomorrow?.grubCents)");
  const played = await play({ "a.js": text }, { rules, days: 9, forecastUntil: 3 }, ({ day }) => day === 3);
  expect(played.map(({ printed }) => printed).join("")).toBe("1 2\n2 3\n3 undefined\n");
});
