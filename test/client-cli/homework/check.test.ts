import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { editionOf, rulesFileOf } from "../../../marking/farm/editions.ts";
import { CLIENT, ROOT, run } from "../../support/processes.ts";
import { lacks } from "../../support/programs.ts";
import { folderWith, solution, zuckerville } from "./support.ts";

test("the farm's check needs no Python, exits 0 or 1, and prints Gradescope's JSON", async () => {
  const cwd = folderWith({
    "right.py": 'from sums import *\nopen("litter", "w")',
    "sums.py": solution("helpers.py"),
    "wrong.py": solution("helpers.py", ["return (eggs *", "raise ValueError('\\x1b[2J') #"]),
  });
  const right = await zuckerville(cwd, ["check", "chickens", "right.py"], { env: { PATH: cwd } });
  expect(right).toMatchObject({ code: 0, stdout: expect.stringContaining("Score: 14 of 14") });
  expect(existsSync(join(cwd, "litter"))).toBe(false);

  const wrong = await zuckerville(cwd, ["check", "chickens", "wrong.py", "--json"]);
  const { score, tests } = JSON.parse(wrong.stdout);
  expect([wrong.code, score]).toEqual([1, 12]);
  const output = expect.stringMatching(/ValueError: (\[2J)?$/);
  expect(tests.at(-1)).toEqual({ name: "hatch", score: 0, max_score: 2, output });
});

test("a game is found in the working folder or outside it, and a bad program is told from a missing one", async () => {
  const top = folderWith({
    "other/game.py": "import rules",
    "other/rules.py": solution("landscaper.py"),
    "here/broken.py": "print(",
  });
  const check = (...command) => zuckerville(join(top, "here"), ["check", "landscaper", "--", ...command]);
  expect(await check("python3", "../other/game.py")).toMatchObject({ code: 0 });
  expect(await check("python3", "broken.py")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/SyntaxError[^]*0 of 6/),
  });
  expect(await check("python3", "gone.py")).toMatchObject({ code: 2, stderr: expect.stringContaining("gone.py") });
});

test.each([
  ["--json", /assignment/],
  ["chickens gone.py --json", /no such file/],
  ["chickens helpers.py --rule x --json", /--rule/],
  ["landscaper --json --sandbox none -- ./game", /game/],
])("check %s still prints a result", async (words, reason) => {
  const { code, stdout, stderr } = await zuckerville(folderWith({}), ["check", ...words.split(" ")]);
  expect(JSON.parse(stdout)).toMatchObject({ score: 0, output: expect.stringMatching(reason), tests: [] });
  expect([code, stderr]).toEqual([2, expect.stringMatching(reason)]);
});

test.skipIf(lacks("sh"))("the manual's Gradescope recipe finds each student's own edition", async () => {
  const figures = rulesFileOf(editionOf("owl", "a/7"));
  const root = folderWith({
    "class.csv": "ID,Name,Email\n1,Bo Li,bo@example.org\na/7,Ada Byron,ada@example.org\n",
    "submission/helpers.py": solution("helpers.py", ['json.load(open("rules.json"))', figures]),
    "results/.keep": "",
  });
  await zuckerville(root, ["homework", "chickens", "--out", "source/hw", "--roster", "class.csv", "--secret", "owl"]);
  const [recipe] = /(?<=```sh\n)[^`]*submission_metadata[^`]*/.exec(
    readFileSync(join(ROOT, "docs/homework.md"), "utf8"),
  );
  const script = `zuckerville() { node "${CLIENT}" "$@"; }\n${recipe.replaceAll("/autograder", root)}`;
  const uninstalled = await run("sh", ["-c", script.replace(/\{ node.*/, "{ return 127; }")]);
  expect(uninstalled.stderr).toContain("The marker did not start.");
  expect(existsSync(join(root, "results/results.json"))).toBe(false);

  async function resultFor(user) {
    folderWith({ "submission_metadata.json": JSON.stringify({ users: [user] }) }, root);
    expect(await run("sh", ["-c", script])).toMatchObject({ code: 0 });
    return JSON.parse(readFileSync(join(root, "results/results.json"), "utf8"));
  }
  expect(await resultFor({ email: "Ada@example.org" })).toMatchObject({ score: 14 });
  expect(await resultFor({ sid: "9", email: "eve@example.org" })).toMatchObject({
    output: expect.stringMatching(/Nobody .* "9" or "eve@example.org"/),
  });
});
