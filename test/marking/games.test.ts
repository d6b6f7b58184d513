import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkGame } from "../../marking/games/check.ts";
import { RULEBOOKS } from "../../marking/games/rulebooks.ts";
import { findPython } from "../../client-cli/homework/running/python.ts";
import { inScratch } from "../../client-cli/homework/running/scratch.ts";
import { lacks } from "../support/programs.ts";
import { folderWith, lost, solution, wordsOf, zuckerville } from "../client-cli/homework/support.ts";

async function check(name, changes = [], briefly = true) {
  const [game, extension] = name.split(".");
  const runner = { py: [await findPython(), "-S"], mjs: [process.execPath], sh: ["sh"] }[extension];
  const file = join(folderWith({ [`game.${extension}`]: solution(name, ...changes) }), `game.${extension}`);
  return inScratch((scratch) => checkGame(RULEBOOKS[game], scratch, [...runner, file], briefly));
}

describe.skipIf(lacks("python3"))("marking the games", () => {
  test.each(["zuckerville.py", "zuckerville.mjs", "landscaper.py", "landscaper.sh"])(
    "%s gets full marks",
    async (name) => {
      expect(wordsOf(await check(name))).toBe("");
    },
  );

  test.each([
    ["growth >= 10", "growth > 10", "harvest"],
    ["        planted = 0\n", "        growth = 0\n", "harvest"],
    ["growth >= 10", "growth == 10", "fertilize"],
    ["        speed = 1\n", "", "fertilize"],
    ["money < 4", "money <= 4", "fertilize"],
    ["count <= money", "count < money", "buy"],
    ["seeds += count", "seeds = count", "buy"],
    ["= seeds, 0, 0", "= seeds, seeds, 0", "plant"],
    ["words[1][1:]", "words[1]", "deposit"],
    ["money += int", "money = int", "deposit"],
    ['say?")', 'say?")\n        continue', "time"],
    ["] Command: ", "]command: ", "prompt"],
    ["        break\n", "", "quit"],
  ])("in Zuckerville, %j as %j loses only %s", async (right, wrong, name) => {
    expect(lost(await check("zuckerville.py", [[right, wrong]]))).toEqual({ [name]: 0 });
  });

  test.each([
    ["cash >= 1000", "cash > 1000", "win"],
    ["cash >= 1000", "cash == 1000", "win"],
    ["tool == 4 and cash", "cash", "win"],
    ["WON", "win", "win"],
    ["cash >= PRICES", "cash > PRICES", "upgrade"],
    ["        cash -= PRICES[tool]\n", "", "upgrade"],
    ["tool < 4 and ", "", "upgrade"],
    ["25, 250, 500", "25, 200, 500", "upgrade"],
    ["5, 50, 100", "5, 25, 100", "mow"],
    ["cash += PAY", "cash = PAY", "mow"],
    ["        tool += 1\n", "        tool += 1\n        days += 1\n", "days"],
    ["raise SystemExit", "continue", "quit"],
  ])("in Landscaper, %j as %j loses %s", async (right, wrong, name) => {
    // A program that never gathers $1000 cannot show that it would win.
    const unreachable = wrong === "cash = PAY" ? { win: 0 } : {};
    expect(lost(await check("landscaper.py", [[right, wrong]]))).toEqual({ [name]: 0, ...unreachable });
  });

  test("a failure shows a short game and the line that differs", async () => {
    const marks = await check("zuckerville.py", [["growth >= 10", "growth > 10"]], false);
    expect(wordsOf(marks)).toContain(
      "After:    buy 3, plant, wait (9 times)\nExpected: You harvested a beautiful flower.",
    );
  });

  test("a flood in one command costs only the marks that need it", async () => {
    const marks = await check("zuckerville.py", [["money -= 4", "while True: print('muck' * 999)"]]);
    expect(lost(marks)).toEqual({ fertilize: 0 });
    expect(wordsOf(marks)).toContain("printed without end");
  });

  test("the command runs a copy of the working folder, and tells a bad program from a missing one", async () => {
    const cwd = folderWith({ "src/game.sh": solution("landscaper.sh"), "broken.py": "print(" });
    const check = (...command) => zuckerville(cwd, ["check", "landscaper", "--", ...command]);
    expect(await check("sh", "-c", "cd src && sh game.sh")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("6 of 6"),
    });
    expect(await check("python3", "broken.py")).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/SyntaxError[^]*0 of 6/),
    });
    expect(await check("./game")).toMatchObject({
      code: 2,
      stderr: "Cannot start ./game: there is no such program.\n",
    });
  });
});
