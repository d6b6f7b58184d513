import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { diceFor, range } from "../../../marking/chance.ts";
import { editionOf, rulesFileOf } from "../../../marking/farm/editions.ts";
import { PLAYABLE_DAYS } from "../../../shared/games/editions.ts";
import { readClassList } from "../../../client-cli/homework/class-list.ts";
import { farmHandout } from "../../../marking/handouts.ts";
import { openTable } from "../../../shared/classic/index.ts";
import { feedShortfall } from "../../../shared/games/farm.ts";
import { parseRulesFile } from "../../../shared/rules-file.ts";
import { DEFAULT_RULES } from "../../../shared/rules.ts";
import { run } from "../../support/processes.ts";
import { lacks } from "../../support/programs.ts";
import { FEED_ALL, playTable } from "../../support/strategies.ts";
import { folderWith, solution, zuckerville } from "./support.ts";

const ROSTER = `Student,ID,SIS User ID,SIS Login ID
"de Wit, Zoë",91,007,zdewit
"O'Hara, Sam",92,17,sohara
"Rao, Sam",93,0017,sam_rao
"Rao, Sam",94,1,rao
`;
const handOut = (cwd, secret = "owl", ...more) =>
  zuckerville(cwd, ["homework", "chickens", "--out", "hw", "--roster", "class.csv", "--secret", secret, ...more]);

test("300 students get editions that differ and are playable", () => {
  const editions = range(1, 300).map((id) => editionOf("owl", String(id)));
  expect(new Set(editions.map(rulesFileOf)).size).toBe(300);
  for (const rules of editions) {
    const grubs = (farm, most) => Math.min(most, feedShortfall(farm, rules));
    expect(playTable({ ...FEED_ALL, grubs }, { rules, days: PLAYABLE_DAYS }).text).not.toContain("landlord");
  }
});

test("an edition stays the same from one release to the next, for late enrolments", () => {
  expect(Object.values(JSON.parse(rulesFileOf(editionOf("owl", "007")))).join(" ")).toBe("10 1125 9 13 5 4 4 5 5 0 0");
});

test("handing out again adds the newcomer and overwrites nothing, and no ID leaves the folder", async () => {
  const cwd = folderWith({ "class.csv": ROSTER });
  await handOut(cwd);
  folderWith({ "hw/007/helpers.py": "mine", "class.csv": `${ROSTER}A,,../up,\nB,,..,\nC,,nul,\nD,,x,\nE,,X,` }, cwd);
  expect(await handOut(cwd)).toMatchObject({ code: 0, stdout: expect.stringContaining("Wrote 5 editions") });
  expect(readFileSync(join(cwd, "hw/007/helpers.py"), "utf8")).toBe("mine");
  expect(readdirSync(cwd)).toEqual(["class.csv", "hw"]);
  expect(readdirSync(join(cwd, "hw")).join(" ")).toMatch(
    /^%2E%2E %2E.%2Fup %6Eul 0017 007 1 17 X~\w+ students.jsonl x$/,
  );
  expect(await handOut(cwd, "cat")).toMatchObject({ code: 2, stderr: expect.stringContaining("same --secret") });
});

test("a changed list leaves each student one folder and their edition, and asks where it could be either", async () => {
  const cwd = folderWith({ "class.csv": "José Roth\nUgo Bell" });
  await handOut(cwd);
  folderWith({ "class.csv": "Name,ID\nJose Roth,007\nUgo A. Bell,8" }, cwd);
  expect(await handOut(cwd)).toMatchObject({ code: 2, stderr: expect.stringContaining("--match 3=2 if it is Ugo") });
  expect(await handOut(cwd, "owl", "--match", "3=2")).toMatchObject({ code: 0 });
  expect(await handOut(cwd)).toMatchObject({ code: 0, stdout: expect.stringContaining("Wrote 0 editions") });
  expect(readClassList(join(cwd, "hw")).map(({ id, folder }) => `${id} ${folder}`)).toEqual([
    "007 José Roth",
    "8 Ugo Bell",
  ]);
});

describe.skipIf(lacks("python3"))("with Python", () => {
  const python = async (cwd, file, input) => run("python3", [file], { cwd, input });

  test.each(["brief", "a", "b", "c"])("farming.py plays as the classic table does, in edition %s", async (id) => {
    const handout = Object.fromEntries(farmHandout(id === "brief" ? DEFAULT_RULES : editionOf("owl", id)));
    const table = openTable("chickens", parseRulesFile(Buffer.from(handout["rules.json"])));
    const dice = diceFor(id);
    let [input, shown, output] = ["", "", table.opening];
    while (output.prompt !== undefined) {
      const most = Number(/-(\d+)/.exec(output.prompt)[1]);
      const line = ["", "lots", most + 1][dice(0, 20)] ?? Math.min(most, dice(8, 200));
      shown += [...output.lines, `${output.prompt}${line}\n`].join("\n");
      input += `${line}\n`;
      output = table.enter(String(line));
    }
    const cwd = folderWith({ ...handout, "helpers.py": solution("helpers.py") });
    expect((await python(cwd, "farming.py", input)).stdout).toBe(`${shown}${output.lines.join("\n")}\n`);
    expect(await python(cwd, "farm_tests.py")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("Score: 60 of 60"),
    });
  });

  test("farm_tests.py gives 0 for a crash and 1 for a wrong answer", async () => {
    const handout = Object.fromEntries(farmHandout(DEFAULT_RULES));
    const cwd = folderWith({ ...handout, "helpers.py": `${handout["helpers.py"]}\ndef hatch(eggs): return 0` });
    expect((await python(cwd, "farm_tests.py")).stdout).toMatch(
      /0\/2 {2}next_day[^]*2\/2 {2}hatch\(0\).*\n1\/2[^]*Score: 6 of 60/,
    );
  });
});
