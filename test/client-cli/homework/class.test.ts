import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { diceFor, range } from "../../../marking/chance.ts";
import { editionOf, PLAYABLE_DAYS, rulesFileOf } from "../../../marking/farm/editions.ts";
import { readClassList } from "../../../client-cli/homework/class-list.ts";
import { Owners } from "../../../client-cli/homework/grading/owners.ts";
import { farmHandout } from "../../../marking/handouts.ts";
import { openTable } from "../../../shared/classic/index.ts";
import { feedShortfall } from "../../../shared/games/farm.ts";
import { readRoster } from "../../../shared/roster/index.ts";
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

test.each([
  ["007.py", "007"],
  ["17", "17"],
  ["dewitzoe_LATE_91_17_helpers-1.py", "007"],
  ["Zoe\u0308 de Wit_17_assignsubmission_file_", "007"],
  ["Farm_zdewit_attempt_2026-10-17-01-17-00_helpers.py", "007"],
  ["OHara, Sam - helpers (1).py", "17"],
  ["sam_rao.py", "0017 1"],
  ["Sam Rao 0017.py", "0017"],
  ["170.py", ""],
  ["007 and 17.py", "007 17"],
])("%s is the work of %j", async (name, ids) => {
  const students = (await readRoster(Buffer.from(ROSTER))).students.map((student) => ({
    ...student,
    folder: student.id,
  }));
  expect(
    new Owners(students)
      .of(name)
      .map(({ id }) => id)
      .join(" "),
  ).toBe(ids);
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

  test("a class list and a download become a marks file", async () => {
    const cwd = folderWith({ "class.csv": `${ROSTER}"Formula, Ed",95,=1+1,ed` });
    await handOut(cwd);
    const forZoe = solution("helpers.py", ['json.load(open("rules.json"))', rulesFileOf(editionOf("owl", "007"))]);
    folderWith(
      {
        "in/Farm_zdewit_attempt_2026-10-17-01-17-00.txt": "A receipt",
        "in/Farm_zdewit_attempt_2026-10-17-01-17-00_helpers.py": forZoe,
        "in/Sam O'Hara_5_assignsubmission_file_/farm/helpers.py": forZoe.replace("+ 50", ""),
        "in/Sam O'Hara_5_assignsubmission_file_/farm/farming.py": "",
        "in/0017.py": "def",
        "in/1/essay.docx": "",
        "in/stranger.py": forZoe,
      },
      cwd,
    );
    const grade = () => zuckerville(cwd, ["grade", "chickens", "in", "--homework", "hw", "--out", "marks.csv"]);
    expect(await grade()).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/stranger.py fits nobody[^]*of 1 scores 0[^]*for 1 student:\n {2}=1\+1/),
    });
    const rows = parse(readFileSync(join(cwd, "marks.csv")), { columns: true });
    expect(rows.map((row) => [row.student_id, row.score, row.max_score, row.next_day, row.matches_edition])).toEqual([
      ["007", "14", "14", "2", ""],
      ["17", "9", "14", "2", "007"],
      ["0017", "0", "14", "0", ""],
      ["1", "0", "14", "0", ""],
      ["'=1+1", "", "14", "", ""],
    ]);
    expect(await grade()).toMatchObject({ code: 2, stderr: expect.stringContaining("never overwritten") });
  });

  test.each([
    ["sh", "game.sh"],
    ["sh", "-c", "sh {}"],
  ])("a game is graded whatever its file is called, by %s %s", async (...command) => {
    const game = solution("landscaper.sh");
    const cwd = folderWith({ "in/ada; exit.sh": game, "in/bo/src/lawns.sh": game.replace("-ge 1000", "-gt 1000") });
    const { stdout } = await zuckerville(cwd, ["grade", "landscaper", "in", "--", ...command]);
    expect(stdout).toBe(
      "student_id,score,max_score,prompt,days,mow,upgrade,win,quit,matches_edition\nada; exit,6,6,1,1,1,1,1,1,\nbo,5,6,1,1,1,1,0,1,\n",
    );
  });
});
