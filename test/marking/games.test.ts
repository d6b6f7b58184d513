import { describe, expect, test } from "vitest";
import { totalOf } from "../../marking/marks.ts";
import { lacks } from "../support/programs.ts";
import { lost, marksOf, solution, verdictOf, wordsOf } from "./support.ts";

const QUICK = { limits: { workSeconds: 0.1, outputBytes: 50_000 } };
const changed = (name, ...changes) => marksOf(name, solution(name, ...changes), QUICK);
const PROMPT = "[{time} ${money}] Command: ";
const DEBUG = '    print("growing:", planted)\n';
const TICK = "    time += 1\n";

test.each([
  ["a list of commands", "landscaper.py", "print(", 'print("1 mow, 2 upgrade")\nprint('],
  ["colours", "zuckerville.py", PROMPT, `\\x1b[32m${PROMPT}\\x1b[0m`],
  [
    "all its input read first",
    "zuckerville.py",
    "while True",
    "import sys\nL = sys.stdin.read().split('\\n')\ninput = lambda p: print(p) or L.pop(0)\nwhile True",
  ],
  ["a cleared screen", "landscaper.py", "    command =", '    import os; os.system("cls")\n    command ='],
  ["a curly apostrophe", "zuckerville.py", "don't", "don’t"],
  ["a command told by its start", "zuckerville.py", 'verb == "buy"', 'line.startswith("buy")'],
])("a right game with %s gets full marks", async (_, name, right, other) => {
  expect(wordsOf(await changed(name, [right, other]))).toBe("");
});

test.each([
  ['verb == "plant"', '"plant" in line', "unknown", /Typed: +eggplant\n/],
  ['verb == "quit"', 'line[:1] == "q"', "unknown", /quite\n[^]*Printed: +Goodbye!\nThen: +The program ended/],
  ['line.partition(" ")', "line.split()[0], 0, line.split()[-1]", "unknown", /an empty line[^]*IndexError/],
  ['elif verb == "fertilize"', 'if verb == "fertilize"', "unknown", /Printed: +You now have \$8\n +What did/],
  ['verb == "fertilize"', 'verb == "fertilize" or "f"', "unknown", /Printed: +You fertilized/],
  ["speed = 2", "speed += 1", "fertilize", /fertilize \(2 times\)/],
  [
    "growth >= 10",
    "growth > 10",
    "harvest",
    /plant, wait \(9 times\)\n[^]*flower. \(3 times\)\n.*\nPrinted: +What did/,
  ],
  ["growth >= 10", "growth == 10", "fertilize", /grows by 2/],
  ["money -= 4", "while True: print('muck' * 99)", "fertilize", /printed too much/],
  ["money -= 4", "while True: pass", "fertilize", /took too long/],
  ["seeds += count", "seeds = count", "buy", /Each seed that is paid for/],
  ['"Planted a seed.\\n" * seeds', 'f"Planted {seeds} seeds.\\n" * (seeds > 0)', "plant", /Printed: +Planted 3 seeds/],
  ["amount[1:]", "amount", "deposit", /ValueError/],
  ["int(amount[1:])", "float(amount[1:])", "prompt", /\[1 \$8.0\]/],
  ['say?")', 'say?")\n        continue', "time", /every line takes one step/],
  [TICK, DEBUG + TICK, "prompt", /growing: 0/],
  ["    line =", `${DEBUG}    line =`, "prompt", /growing: 0/],
  ["count = int(amount)", "count = int(amount); print(count)", "buy", /Printed: +2\n/],
  ...[
    "[{time} ${money}]command: ",
    "[{time}, ${money}] Comand: ",
    "(${money}, time {time}) > ",
    "Time {time}\\nCash {money}\\n? ",
    `${PROMPT}> `,
  ].map((prompt) => [PROMPT, prompt, "prompt", /Expected: \[0 \$5\] Command:/]),
])("in Zuckerville, %j as %j loses only %s", async (right, wrong, name, words) => {
  const marks = await changed("zuckerville.py", [right, wrong]);
  expect(lost(marks)).toEqual({ [name]: 0 });
  expect(wordsOf(marks)).toMatch(words);
});

test.each([
  ["not (tool == 4 and cash >= 1000)", "cash < 1000", "win"],
  ["WON", "win", "win"],
  ["        days += 1\n", '        days += 1\n        print("You won some cash.")\n', "win"],
  ["tool < 4 and ", "", "upgrade"],
  ["25, 250, 500", "25, 200, 500", "upgrade"],
  ["100, 250]", "100]", "mow"],
  ["5, 50, 100", "5, 25, 100", "mow"],
  ["5, 50, 100", "5, 100, 100", "mow"],
  ['print("You WON!")', 'input("You win! Again? ")\nexec(open(__file__).read().replace("won", "w"))', "win"],
  ["        tool += 1\n", "        tool += 1\n        days += 1\n", "days"],
  ["[{days} ${cash}] Command: ", "Day {days}, {'hands' if tool else 'teeth'}, ${cash} > ", "prompt"],
  ["raise SystemExit", "continue", "quit"],
])("in Landscaper, %j as %j loses only %s", async (right, wrong, name) => {
  expect(lost(await changed("landscaper.py", [right, wrong]))).toEqual({ [name]: 0 });
});

test("a slip does not hide another", async () => {
  const slips = [
    [PROMPT, "<{time} ${money}> "],
    ["You bought", "Bought"],
    ["Planted a", "Sowed a"],
    ["speed = 2", "speed = 3"],
  ];
  expect(lost(await changed("zuckerville.py", ...slips))).toEqual({ prompt: 0, buy: 0, plant: 0, fertilize: 0 });
});

test("a crop that another slip has lost may be refused its fertilizer", async () => {
  expect(lost(await changed("zuckerville.mjs", ["seeds > 0", "seeds > 1"]))).toEqual({ harvest: 0 });
});

test.each([
  ["landscaper.py", 'print("[0 $0] Command: You won")', 0],
  ["landscaper.py", 'input("[0 $0] Command: "); print("You won")', 0],
  ["landscaper.py", 'while input("[0 $0] Command: ") != "quit": pass', 2],
  ["zuckerville.py", 'input("[0 $5] Command: "); print("Goodbye!")', 0],
  ["zuckerville.py", "print(", 0],
  ["zuckerville.js", "for (;;);", 0],
])("%s as %j earns %i", async (name, text, score) => {
  expect(totalOf(await marksOf(name, text, QUICK)).score).toBe(score);
});

test.each([
  ["cash += PAY", "cash = PAY", "mow"],
  ["tool += 1", "pass", "upgrade"],
  ["tool += 1", "tool = 1", "upgrade"],
])("with %j as %j, the win is out of reach, and only %s is blamed", async (right, wrong, name) => {
  const marks = await changed("landscaper.py", [right, wrong]);
  expect(marks.find((mark) => mark.name === "win").lines).toEqual([expect.stringContaining(`put right: ${name}.`)]);
});

test.each([
  ["days = 0", 'days = 0\nname = input("Your name? ")', /after printing "Your name\?"/],
  ["        tool += 1\n", '        tool += 1\n        input("Press Enter")\n', /after printing "Press Enter"/],
  ["[{days} ${cash}] Command: ", "1 mow, 2 upgrade: ", /no prompt that shows both figures/],
  ["days = 0", "import numpy", /needs numpy/],
])("Landscaper with %j as %j is not run", async (right, wrong, reason) => {
  const verdict = await verdictOf("landscaper.py", solution("landscaper.py", [right, wrong]));
  expect(verdict).toEqual({ status: "not_run", reason: expect.stringMatching(reason) });
});

test("a missing interpreter is not the student's zero", async () => {
  const verdict = await verdictOf("landscaper.x", "", {
    command: ["no-such-language", "landscaper.x"],
    sandbox: "none",
  });
  expect(verdict).toEqual({ status: "not_run", reason: expect.stringContaining("no-such-language") });
});

test("discreet feedback has nothing that the program printed, and nothing of a hidden game", async () => {
  const leak = (when) => solution("zuckerville.py", [TICK, `${TICK}    assert not (${when}), "leak"\n`]);
  const open = await marksOf("zuckerville.py", leak("verb == 'deposit'"), { discreet: true });
  expect(wordsOf(open)).toBe("It broke this rule.\nTyped:    deposit $3");
  const hidden = leak("verb == 'sing'");
  expect(wordsOf(await marksOf("zuckerville.py", hidden, { discreet: true }))).toBe(
    "It broke this rule in a hidden game.",
  );
  expect(wordsOf(await marksOf("zuckerville.py", hidden, { openOnly: true }))).toBe("");
  const [a, b] = await Promise.all(["a", "b"].map((seed) => marksOf("zuckerville.py", hidden, { seed })));
  expect(wordsOf(a)).not.toBe(wordsOf(b));
});

describe("outside wasm", () => {
  test.skipIf(lacks("sh"))("a program that prints nothing until its input ends is followed", async () => {
    const options = { command: ["sh", "landscaper.sh"], sandbox: "none" };
    expect(wordsOf(await marksOf("landscaper.sh", solution("landscaper.sh"), options))).toBe("");
  });

  test.skipIf(lacks("python3"))("so is one that takes all the lines that came early for one", async () => {
    const reader =
      "import os\ndef input(prompt):\n    print(prompt, end='')\n    return os.read(0, 999).decode().strip()\n";
    expect(wordsOf(await marksOf("landscaper.py", reader + solution("landscaper.py"), { sandbox: "none" }))).toBe("");
  });

  test("so is one that loses the lines that come early", async () => {
    expect(wordsOf(await marksOf("zuckerville.mjs", solution("zuckerville.mjs"), { sandbox: "none" }))).toBe("");
  });
});
