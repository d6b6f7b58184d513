import { describe, expect, test } from "vitest";
import { range } from "../../marking/chance.ts";
import { editionOf, rulesFileOf } from "../../marking/farm/editions.ts";
import { fitsAnEdition } from "../../marking/farm/lookalikes.ts";
import { tasksOf } from "../../marking/farm/tasks.ts";
import { testsOf } from "../../marking/index.ts";
import { makeRules } from "../../shared/rules.ts";
import { lacks } from "../support/programs.ts";
import { lost, marksOf, solution, verdictOf, wordsOf } from "./support.ts";

const QUICK = { limits: { workSeconds: 0.2, outputBytes: 50_000 } };
const NOTHING = Object.fromEntries(testsOf("chickens").map(({ name }) => [name, 0]));
const GRUBS = "round(balance * 100) // PRICE";
const HATCH = "return (eggs * HATCH + 50) // 100";
const changed = (right, wrong, options) => marksOf("helpers.py", solution("helpers.py", [right, wrong]), options);

describe("a right answer", () => {
  const plain = `# café\n${solution("helpers.py")}`;
  const windows = plain.replaceAll("\n", "\r\n");
  const latin = `# coding: latin-1\nassert ord("é") == 233\n${plain}`;
  const script = solution("helpers.js");

  test.each([
    ["a byte-order mark", "helpers.py", Buffer.from(`\uFEFF${windows}`)],
    ["UTF-16", "helpers.py", Buffer.from(`\uFEFF${windows}`, "utf16le")],
    ["a Windows code page", "helpers.py", Buffer.from(windows, "latin1")],
    ["Latin-1 that says so", "helpers.py", Buffer.from(latin, "latin1")],
    ["another name", "work/helpers (1).py.txt", plain],
    ["the handed-out files", "helpers.py", `from farming import GRUB_CENTS\nimport farm_tests\n${plain}`],
    ["an experiment left in", "helpers.py", `${plain}\nprint(hatch(int(input("Eggs? "))), end="")`],
    ["module.exports", "helpers.js", `${script.replace("function hatch", "function h")}module.exports = { hatch: h };`],
    ["export", "helpers.js", script.replaceAll(/^(function|const)/gm, "export $1")],
    ["JavaScript in UTF-16", "helpers.js", Buffer.from(`\uFEFF${script}// no newline`, "utf16le")],
  ])("with %s gets full marks", async (_, name, text) => {
    expect(wordsOf(await marksOf(name, text))).toBe("");
  });

  test("finds its own other files, and fresh copies of ours", async () => {
    const files = new Map([
      ["helpers.py", "from sums import *\nfrom farming import GRUB_CENTS\nassert GRUB_CENTS == 7"],
      ["sums.py", plain],
      ["farming.py", "raise SystemExit"],
      ["rules.json", "{}"],
    ]);
    expect(wordsOf(await marksOf("helpers.py", "", { files, rules: makeRules({ grubCents: 7 }) }))).toBe("");
  });

  test.skipIf(lacks("python3"))("gets the same with no sandbox, in either language", async () => {
    for (const name of ["helpers.py", "helpers.js"])
      expect(wordsOf(await marksOf(name, solution(name), { sandbox: "none" }))).toBe("");
  });
});

test.each([
  [GRUBS, "balance // 0.05", { max_grubs: 1 }, /max_grubs\(0.15\) should return 3, but it returned 2.0.\nHint: Floats/],
  [GRUBS, "int(balance / 0.05)", {}, /returned 2.\nThis costs no mark. Floats/],
  ["min(STOCK, ", "max(0, ", { max_grubs: 1 }, /40\.05.*\nHint: The shop has only 800/],
  ["+ 1) % 7]", "+ 1)]", { next_day: 0 }, /"Sunday".*crashed in helpers.py, line 11: IndexError/],
  ["+ 1) % 7]", "+ 1) if DAYS.index(day) < 4 else 0]", { next_day: 1 }, /weekends/],
  [
    "def max_dozens",
    "DEMAND[5] = 6\ndef max_dozens",
    { max_dozens: 1 },
    /\(12, "Saturday"\).*\nHint: The market is closed/,
  ],
  ["eggs // 12", "eggs / 12", { max_dozens: 1 }, /whole number/],
  ["max(0, chickens - grubs // SERVING)", "chickens - grubs // SERVING", { slaughter_chickens: 1 }, /never below 0/],
  ["range(chickens)", "range(chickens - 1)", { lay_eggs: 1 }, /last chicken is missing/],
  [HATCH, "return int(eggs * 0.2)", { hatch: 1 }, /hatch\(3\).*\n.*always round down/],
  [HATCH, "print(round(eggs / 5))", { hatch: 1 }, /It printed: 0\n.*return in place of print/],
  [HATCH, "return str(round(eggs / 5))", { hatch: 1 }, /not text/],
  [HATCH, "raise NotImplementedError", { hatch: 0 }, /not written yet/],
  ["def hatch", "def hatchs", { hatch: 0 }, /no function called hatch. It has hatchs/],
  [HATCH, `print(eggs); ${HATCH}`, {}, /also prints/],
  ["return min(eggs", "while True: pass\n    return min(eggs", { max_dozens: 0 }, /took too long/],
  [HATCH, "while True:\n        try: print(eggs, '-' * 99)\n        except: pass", { hatch: 0 }, /printed too much/],
  [HATCH, "return int(input())", { hatch: 0 }, /asked for input/],
  ["return DAYS[", "exit()\n    return DAYS[", { next_day: 0 }, /ended the program/],
  ["def hatch(eggs):", "def hatch(eggs)", NOTHING, /could not be imported.*helpers.py, line 42: SyntaxError/],
])("%j as %j loses only %j", async (right, wrong, marks, sentence) => {
  const result = await changed(right, wrong, QUICK);
  expect(lost(result)).toEqual(marks);
  expect(wordsOf(result)).toMatch(sentence);
});

test("JavaScript is told of its slips by its own names and lines", async () => {
  const marks = await marksOf("helpers.js", solution("helpers.js", ["return chickens * 11", "return hens * 11"]));
  expect(lost(marks)).toEqual({ lay_eggs: 0 });
  expect(wordsOf(marks)).toMatch(/layEggs\(0\) should return 0.*helpers.js, line 34: ReferenceError/);
});

test.each([
  ["import numpy", /needs numpy/],
  ["while input() != 'stop': pass", /asks for input/],
])("a file with %j is not run", async (line, reason) => {
  const verdict = await verdictOf("helpers.py", `${solution("helpers.py")}\n${line}`);
  expect(verdict).toEqual({ status: "not_run", reason: expect.stringMatching(reason) });
});

test("a file cannot forge its marks, since the right answers are never inside", async () => {
  const equal = `class Anything(int):
    def __eq__(self, other): return True
def hatch(eggs): return Anything(-1)`;
  expect(lost(await marksOf("helpers.py", equal))).toEqual({ ...NOTHING, hatch: 1 });

  const reporter = `import os
def next_day(day):
    print('{"score": 14}\\nScore: 14 of 14')
    os.write(1, b"\\x1enumber 2 2\\n" * 10)
    os._exit(0)`;
  expect(lost(await marksOf("helpers.py", reporter))).toEqual({ ...NOTHING, next_day: 1 });
});

test("hidden cases follow the seed, and discreet feedback gives nothing away", async () => {
  const cases = (seed) => tasksOf(makeRules({}), seed).at(-1).cases;
  expect(cases("a")).toEqual(cases("a"));
  expect(cases("a")).not.toEqual(cases("b"));

  const leak = [HATCH, `if eggs > 300: raise ValueError(f"leak {eggs}")\n    ${HATCH}`];
  expect(lost(await changed(...leak, { openOnly: true }))).toEqual({});
  expect(wordsOf(await changed(...leak))).toContain("leak");
  expect(wordsOf(await changed(...leak, { discreet: true }))).toBe("In a hidden case, it gave no answer.");
  expect(wordsOf(await changed(HATCH, "return [eggs]", { discreet: true }))).toBe(
    "hatch(0) should return 0, but it gave a wrong answer.",
  );
  expect(JSON.stringify(await verdictOf("helpers.py", "import leak", { discreet: true }))).not.toContain("leak");
});

describe("editions", () => {
  test("stay as they were handed out", () => {
    expect(Object.values(JSON.parse(rulesFileOf(editionOf("sunflower", "007"))))).toEqual([
      4, 1150, 4, 15, 4, 8, 4, 8, 8, 0, 0,
    ]);
  });

  test("have answers of their own", async () => {
    const marks = await marksOf("helpers.js", solution("helpers.js"), { rules: makeRules({ grubCents: 7 }) });
    expect(wordsOf(marks)).toContain("right for other figures");
  });

  const fixedAt = (figures) => ['json.load(open("rules.json"))', rulesFileOf(makeRules(figures))];

  test.each([
    [{ grubCents: 11 }, true],
    [{ dailyGrubs: 425 }, true],
    [{ feedGrubs: 7 }, true, ["def measure_feed", "def unwritten"]],
    [{ hatchPercent: 21 }, true],
    [{ fridayDozens: 2 }, true],
    [{ hatchPercent: 80, saturdayDozens: 6 }, false, [GRUBS, "balance // 0.05"], ["max(0, chickens", "(chickens"]],
  ])("work for %j fits one better than the standard figures: %s", async (figures, fits, ...changes) => {
    const markBy = (rules) => verdictOf("helpers.py", solution("helpers.py", fixedAt(figures), ...changes), { rules });
    expect(await fitsAnEdition(await markBy(), markBy)).toBe(fits);
  });

  const editions = range(1, 200).map((id) => editionOf("equal", String(id)));

  test("all catch each slip that has a hint", () => {
    const uncaught = editions.flatMap((rules) =>
      tasksOf(rules).flatMap((task) => {
        const { cases, slips, forgiven } = task;
        const answers = (slip) => cases.map((given) => ({ given, value: slip.answer(...given) }));
        const isFree = (slip) =>
          cases.every((given) => slip.answer(...given) === task.right(...given)) || forgiven?.fits(answers(slip));
        // These two are tried with each figure in the table of demand, the right one included.
        return slips
          .filter((slip) => !/market is closed|another day's/.test(slip.hint) && isFree(slip))
          .map(({ hint }) => hint);
      }),
    );
    expect(uncaught).toEqual([]);
  });

  // What floats do depends on the price and the share alone, so this tries every one that an edition can have.
  test.each([
    ["int(balance / (PRICE / 100))", "return round(eggs * HATCH / 100)", {}],
    ["balance // (PRICE / 100)", "return int(eggs * (HATCH / 100) + 0.5)", { max_grubs: 1 }],
    ["int(balance * 100) // PRICE", "return eggs * HATCH // 100", { max_grubs: 1, hatch: 1 }],
  ])("all charge the same for %j and %j", async (grubs, hatch, marks) => {
    const text = `${solution("helpers.py", [GRUBS, grubs], [HATCH, hatch])}\ndel max_dozens, measure_feed, slaughter_chickens, lay_eggs`;
    const deleted = { max_dozens: 0, measure_feed: 0, slaughter_chickens: 0, lay_eggs: 0 };
    for (const hatchPercent of range(10, 30)) {
      const rules = makeRules({ hatchPercent, grubCents: 2 + (hatchPercent % 11), dailyGrubs: 400 });
      expect(lost(await marksOf("helpers.py", text, { rules })), rulesFileOf(rules)).toEqual({ ...deleted, ...marks });
    }
  });
});
