import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkFarm, FARM_TESTS } from "../../marking/farm/check.ts";
import { makeRules } from "../../shared/rules.ts";
import { tempFolder } from "../support/processes.ts";
import { lacks } from "../support/programs.ts";
import { folderWith, lost, solution, wordsOf, zuckerville } from "../client-cli/homework/support.ts";

const check = (text, figures = {}) => checkFarm(join(folderWith({ "h.py": text }), "h.py"), makeRules(figures));
const NOTHING = Object.fromEntries(FARM_TESTS.map((name) => [name, 0]));
const HATCH = "return (eggs * HATCH + 50) // 100";

describe.skipIf(lacks("python3"))("marking the farm", () => {
  const loops = solution("helpers_by_loops.py");
  const windows = loops.replaceAll("\n", "\r\n");

  test.each([
    ["sums", solution("helpers.py")],
    ["loops", loops],
    ["a byte-order mark", `\uFEFF${windows}`],
    ["UTF-16", Buffer.from(`\uFEFF${windows}`, "utf16le")],
    ["a Windows code page", Buffer.from(windows, "latin1")],
  ])("a right solution with %s gets full marks", async (_, text) => {
    expect(lost(await check(text))).toEqual({});
  });

  test.each([
    [
      "round(balance * 100) // PRICE",
      "balance // 0.05",
      { max_grubs: 1 },
      /max_grubs\(0.15\) should return 3, but it returned 2.0.\nHint: Floats/,
    ],
    ["round(balance * 100)", "int(balance * 100)", { max_grubs: 1 }, /1\.15.*\nHint: Floats/],
    ["min(STOCK, ", "max(0, ", { max_grubs: 1 }, /40\.05.*\nHint: The shop has only 800/],
    ["+ 1) % 7]", "+ 1)]", { next_day: 0 }, /"Sunday".*crashed on line 10: IndexError/],
    ["+ 1) % 7]", "+ 1) if DAYS.index(day) < 4 else 0]", { next_day: 1 }, /weekends/],
    ["6, 0, 0]", "6, 6, 0]", { max_dozens: 1 }, /\(12, "Saturday"\).*\nHint: The market is closed/],
    ["eggs // 12", "eggs / 12", { max_dozens: 1 }, /whole number/],
    [
      "min(chickens, grubs // SERVING) * SERVING",
      "min(grubs, chickens * SERVING)",
      { measure_feed: 1 },
      /full serving/,
    ],
    ["max(0, chickens - grubs // SERVING)", "chickens - grubs // SERVING", { slaughter_chickens: 1 }, /never below 0/],
    ["range(chickens)", "range(chickens - 1)", { lay_eggs: 1 }, /last chicken is missing/],
    ["chickens == 1", "chickens < 0", { lay_eggs: 0 }, /lay_eggs\(1\).*ZeroDivisionError/],
    [HATCH, "return int(eggs * 0.2)", { hatch: 1 }, /hatch\(3\).*\n.*always round down/],
    [HATCH, "print(round(eggs / 5))", { hatch: 1 }, /return in place of print/],
    [HATCH, "return str(round(eggs / 5))", { hatch: 1 }, /not text/],
    ["def hatch", "def hatchs", { hatch: 0 }, /no function called hatch. It has hatchs/],
    [HATCH, `print(eggs); ${HATCH}`, {}, /also prints/],
    ["return min(eggs", "while True: pass\n    return min(eggs", { max_dozens: 0 }, /took too long/],
    [HATCH, "while True:\n        try: print(eggs)\n        except: pass", { hatch: 0 }, /printed without end/],
    [HATCH, "return int(input())", { hatch: 0 }, /asked for input/],
    ["return DAYS[", "import os; os._exit(0)\n    return DAYS[", { next_day: 0 }, /ended Python/],
    ["def hatch(eggs):", "def hatch(eggs)", NOTHING, /cannot read the file, at line 35/],
    ["import json", "import json\nname = input()", NOTHING, /imported, the file asked for input/],
    ["import json", "import json, farming", NOTHING, /Only this one file/],
  ])("%j as %j loses only %j", async (right, wrong, marks, sentence) => {
    const result = await check(solution("helpers.py", [right, wrong]));
    expect(lost(result)).toEqual(marks);
    expect(wordsOf(result)).toMatch(sentence);
  });

  test("an edition has answers and slips of its own", async () => {
    expect(wordsOf(await check(loops, { grubCents: 7 }))).toContain("right for other figures");
    const evens = await check(solution("helpers.py", [HATCH, "return round(eggs / 4)"]), { hatchPercent: 25 });
    expect(wordsOf(evens)).toMatch(/hatch\(2\).*\n.*half to the even number/);
  });

  test.runIf(process.platform === "linux")("nothing that a submission starts outlives its check", async () => {
    const pids = join(tempFolder(), "pids");
    const forks = `import os, time
for alone in (False, True):
    child = os.fork()
    if child == 0:
        if alone: os.setsid()
        time.sleep(50)
        os._exit(0)
    print(child, file=open(${JSON.stringify(pids)}, "a"), flush=True)
`;
    expect(lost(await check(forks + loops))).toEqual({});
    const isAlive = (pid) => existsSync(`/proc/${pid}`) && !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
    await expect.poll(() => readFileSync(pids, "utf8").trim().split("\n").map(isAlive)).toEqual([false, false]);
  });

  test("the command exits 0, 1 or 2, prints Gradescope's JSON, and shares no variable", async () => {
    const cwd = folderWith({
      "right.py": `import os\nassert "TOKEN" not in os.environ\nopen("litter", "w")\n${loops}`,
      "wrong.py": solution("helpers.py", [HATCH, "raise ValueError('\\x1b[2J')"]),
    });
    const right = await zuckerville(cwd, ["check", "chickens", "right.py"], { env: { TOKEN: "1" } });
    expect(right).toMatchObject({ code: 0, stdout: expect.stringContaining("Score: 14 of 14") });
    expect(existsSync(join(cwd, "litter"))).toBe(false);

    const wrong = await zuckerville(cwd, ["check", "chickens", "wrong.py", "--json"]);
    const { score, tests } = JSON.parse(wrong.stdout);
    expect([wrong.code, score]).toEqual([1, 12]);
    expect(tests.at(-1)).toEqual({
      name: "hatch",
      score: 0,
      max_score: 2,
      output: expect.stringMatching(/ValueError: \[2J$/),
    });

    const noPython = await zuckerville(cwd, ["check", "chickens", "right.py"], { env: { PATH: cwd } });
    expect(noPython).toMatchObject({ code: 2, stderr: expect.stringContaining("needs Python 3") });
  });
});
