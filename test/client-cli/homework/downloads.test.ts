import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { labelOf, timeOf } from "../../../client-cli/homework/grading/layouts.ts";
import { Owners } from "../../../client-cli/homework/grading/owners.ts";
import { programIn } from "../../../client-cli/homework/grading/programs.ts";
import { openDownload, submissionsIn } from "../../../client-cli/homework/grading/submissions.ts";
import { unpack } from "../../../client-cli/homework/grading/unpack.ts";
import { editionOf, rulesFileOf } from "../../../marking/farm/editions.ts";
import { readRoster } from "../../../shared/roster/index.ts";
import { lacks } from "../../support/programs.ts";
import { openTerminal } from "../pseudo-terminal.ts";
import { folderWith, solution, zuckerville } from "./support.ts";

const ROSTER = `Student,ID,SIS User ID,SIS Login ID
"de Wit, Zoë",91,007,zdewit
"O'Hara, Sam",92,17,sohara
"Rao, Sam",93,0017,sam_rao
"Rao, Sam",17,1,rao
`;
const students = (await readRoster(Buffer.from(ROSTER))).students.map((each) => ({ ...each, folder: each.id }));
const bytesOf = (files) => Object.entries(files).map(([name, it]) => [name, typeof it === "string" ? strToU8(it) : it]);
const zip = (files) => zipSync(Object.fromEntries(bytesOf(files)));

test.each([
  ["007.py", "007"],
  ["7.py", "007"],
  ["17", "17"],
  ["dewitzoe_LATE_91_17_helpers-1.py", "007"],
  ["raosam_17_5_game.py", "1"],
  ["oharasamuel_92_5_game.py", "17"],
  ["tanvi_92_5_game.py", ""],
  ["Zoe\u0308 de Wit_17_assignsubmission_file_", "007"],
  ["Vi Tan_17_assignsubmission_file", ""],
  ["Sam Rao_1_assignsubmission_file", "0017 1"],
  ["Lab 1_sam_rao_attempt_2026-10-17-01-17-00_helpers.py", "0017"],
  ["17-1 - Zoë de Wit - Oct 1, 2026 917 AM", "007"],
  ["lab-1-sohara", "17"],
  ["OHara, Sam - helpers (1).py", "17"],
  ["Sam Rao 0017.py", "0017"],
  ["170.py", ""],
  ["007 and 93.py", "007 0017"],
])("%s is the work of %j", (name, ids) => {
  expect(
    new Owners(students)
      .of(labelOf(name))
      .map(({ id }) => id)
      .join(" "),
  ).toBe(ids);
});

test("attempts are ordered by their real dates", () => {
  const dates = [
    "Sep 29, 2026 915 PM",
    "Oct 1, 2026 1205 AM",
    "1 October 2026 9_30",
    "2026-10-01-12-00-00",
    "Oct 1, 2026 1230 PM",
  ];
  expect(dates.map((date) => new Date(timeOf(date)).toISOString().slice(5, 16))).toEqual([
    "09-29T21:15",
    "10-01T00:05",
    "10-01T09:30",
    "10-01T12:00",
    "10-01T12:30",
  ]);
});

/** Zoë's submission in a zip of these files, and the files of her latest attempt. */
async function zoeIn(files) {
  const download = await openDownload(join(folderWith({ "in.zip": zip(files) }), "in.zip"));
  try {
    const [submission] = submissionsIn(download.folder, students).submissions;
    return { ...submission, files: await unpack(submission.attempts[0].items) };
  } finally {
    download.close();
  }
}

describe("a student's files get back their own names", () => {
  const OWN = { "game.py": "import tools", "tools.py": "" };
  const prefixed = (prefix) => Object.fromEntries(Object.entries(OWN).map(([name, text]) => [prefix + name, text]));
  test.each([
    ["Canvas", { "dewitzoe_91_5_game.py": "", "dewitzoe_91_6_tools-1.py": "" }],
    [
      "Blackboard",
      {
        ...prefixed("Lab_zdewit_attempt_2026-10-01-09-00-00_"),
        "Lab_zdewit_attempt_2026-10-01-09-00-00.txt": "",
        "Lab_zdewit_attempt_2026-09-30-09-00-00_main.py": "",
      },
    ],
    ["Moodle, in folders", prefixed("Zoë de Wit_5_assignsubmission_file/")],
    ["Moodle, flat", prefixed("Zoë de Wit_5_assignsubmission_file_")],
    [
      "Brightspace",
      {
        ...prefixed("4-5 - Zoë de Wit - Oct 1, 2026 900 AM/"),
        "4-5 - Zoë de Wit - Sep 2, 2026 900 AM/main.py": "",
        "index.html": "",
      },
    ],
    [
      "GitHub Classroom",
      { ...prefixed("lab-submissions/lab-zdewit/src/"), "lab-submissions/lab-zdewit/.git/hooks/main.sh": "" },
    ],
    [
      "a Mac's zip in a Mac's zip",
      {
        "in/007.zip": zip({ ...prefixed("Zoë/"), "__MACOSX/Zoë/._game.py": "", "Zoë/.DS_Store": "" }),
        "__MACOSX/in/._007.zip": "",
      },
    ],
    ["beside a virtual environment", { ...prefixed("007/"), "007/env/pyvenv.cfg": "", "007/env/bin/main.py": "" }],
    ["with an ID before them", prefixed("007_")],
    ["from paths that lead out", { "007.zip": zip({ "../../game.py": "", "\\..\\tools.py": "" }) }],
  ])("%s", async (_, files) => {
    expect([...(await zoeIn(files)).files.keys()]).toEqual(Object.keys(OWN));
  });
});

test("the work of two people with one name is never mixed", async () => {
  const files = { "Zoë de Wit_5_assignsubmission_file/a.py": "", "Zoë de Wit_6_assignsubmission_file/b.py": "" };
  expect((await zoeIn(files)).doubt).toContain("2 people");
});

test("a username is never cut down to a classmate's", async () => {
  const files = ["j_smith", "a_smith"].map((who) => [`Lab_1_${who}_attempt_2026-10-01-09-00-00_game.py`, ""]);
  const { folder } = await openDownload(folderWith(Object.fromEntries(files)));
  expect(submissionsIn(folder, []).submissions.map(({ student }) => student.id)).toEqual(["a_smith", "j_smith"]);

  const list = await readRoster(Buffer.from("Name,ID,Email\nSam Fox,1,sam@example.org\nSam Lee,2,sam.lee@example.org"));
  const owners = new Owners(list.students.map((each) => ({ ...each, folder: each.id })));
  expect(["sam.lee", "sam.py", "sam.lee.py"].map((name) => owners.of(labelOf(name))[0].id)).toEqual(["2", "1", "2"]);
});

test("a zip past a limit is refused, and so is one that lies about its size", async () => {
  const nested = (depth) => (depth === 0 ? { "game.py": "" } : { "007.zip": zip(nested(depth - 1)) });
  expect((await zoeIn(nested(3))).files.size).toBe(1);
  await expect(zoeIn(nested(4))).rejects.toThrow("3 zips inside one another");
  await expect(zoeIn({ [`007/${"a/".repeat(500)}game.py`]: "" })).rejects.toThrow("30 folders");
  const many = Object.fromEntries(Array.from({ length: 5001 }, (_, i) => [`007/${i}`, ""]));
  await expect(zoeIn(many)).rejects.toThrow("5,000 files");
  const claiming = (size) => {
    const bytes = Buffer.from(zip({ "game.py": new Uint8Array(100_000) }));
    bytes.writeUInt32LE(size, bytes.indexOf("PK\x01\x02") + 24);
    return zoeIn({ "007.zip": bytes });
  };
  await expect(claiming(2 ** 31)).rejects.toThrow("32 MiB");
  await expect(claiming(10)).rejects.toThrow("too many bytes");
  await expect(zoeIn({ "007.zip": "text" })).rejects.toThrow("007.zip is not a whole zip file");
});

test.each([
  ["play.py", { "game.py": "", "play.py": "from game import play", "test_play.py": "import play" }],
  ["latest.py", { "latest.py": "", "old/game_v0.txt": "" }],
  ["game.py", { "game.py": "", "old/game.py": "" }],
  ["index.js", { "index.js": "require('./game')", "game.js": "", "node_modules/a/main.js": "" }],
  ["Lawns.java", { "Game.java": "class Game {}", "Lawns.java": "static void main(String[] a)" }],
  [undefined, { "essay.docx": "" }],
])("the program is %s", (entry, files) => {
  expect(programIn(new Map(bytesOf(files)), "landscaper", [])?.entry).toBe(entry);
});

const rowsIn = (csv) => parse(csv, { columns: true, bom: true });
const read = (...path) => readFileSync(join(...path), "utf8");

test("a Canvas download fills Canvas's export and writes feedback, and one student can be marked again", async () => {
  const gradebook = (...marks) => `Student,ID,SIS User ID,SIS Login ID,Section,Lawns (5)
    Points Possible,,,,,12.00
"Bell, Ugo",71,1,ub,A,${marks[0]}
"Tan, Vi",72,2,vt,A,${marks[1]}
"Roth, Io",73,3,ir,A,EX
`;
  const game = solution("landscaper.py");
  const download = (vis) =>
    zip({
      "bellugo_71_5_work.zip": zip({ "lawns/main.py": "import rest", "lawns/rest.py": game }),
      "tanvi_LATE_72_6_game.py": vis,
    });
  const cwd = folderWith({ "in.zip": download("def"), "export.csv": gradebook("", "") });
  const flags = ["--gradebook", "export.csv", "--column", "lawns", "--out", "upload.csv", "--feedback", "notes"];
  const grade = (...more) => zuckerville(cwd, ["grade", "landscaper", "in.zip", ...flags, ...more]);
  expect(await grade()).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/2 marked, 1 missing, 0 not run. 1 late.\n[^]*Vi Tan \(2\): It scored 0[^]*Io Roth/),
  });
  expect(read(cwd, "upload.csv")).toBe(gradebook(12, 0));
  expect(readdirSync(join(cwd, "notes"))).toEqual(["1.txt", "2.txt", "3.txt"]);
  expect(read(cwd, "notes/2.txt")).toMatch(/SyntaxError[^]*Score: 0 of 6/);
  expect(await grade()).toMatchObject({ code: 2, stderr: expect.stringContaining("never overwritten") });

  folderWith({ "in.zip": download(game) }, cwd);
  expect(await grade("--only", "vt")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("1 student: 1 marked"),
  });
  expect(read(cwd, "upload.csv")).toBe(gradebook(12, 12));
  expect(read(cwd, "notes/2.txt")).toContain("Score: 6 of 6");
});

test("Moodle's worksheet tells namesakes apart by their participant numbers", async () => {
  const worksheet = (...marks) => `Identifier,Full name,Email address,Grade,Maximum Grade
Participant 2,Sam Rao,a@x.test,${marks[0]},6
Participant 1,Sam Rao,b@x.test,${marks[1]},6
`;
  const cwd = folderWith({
    "sheet.csv": worksheet("", ""),
    "in/Sam Rao_1_assignsubmission_file/g.py": solution("landscaper.py"),
  });
  expect((await zuckerville(cwd, ["grade", "landscaper", "in", "--gradebook", "sheet.csv"])).stdout).toBe(
    worksheet("", 6),
  );
});

test("a class list and a download become a marks file, and editions are never marked by the wrong figures", async () => {
  const forZoe = solution("helpers.py", ['json.load(open("rules.json"))', rulesFileOf(editionOf("owl", "007"))]);
  const cwd = folderWith({
    "class.csv": `${ROSTER}"Formula, Ed",95,=1+1,ed`,
    "in/Farm_zdewit_attempt_2026-10-17-01-17-00.txt": "A receipt",
    "in/Farm_zdewit_attempt_2026-10-17-01-17-00_helpers.py": forZoe,
    "in/Sam O'Hara_5_assignsubmission_file_/farm/helpers.py": forZoe.replace("+ 50", ""),
    "in/Sam O'Hara_5_assignsubmission_file_/farm/farming.py": "",
    "in/0017.py": "def",
    "in/1/essay.docx": "",
    "in/stranger.py": forZoe,
  });
  await zuckerville(cwd, ["homework", "chickens", "--out", "hw", "--roster", "class.csv", "--secret", "owl"]);
  const grade = (...more) => zuckerville(cwd, ["grade", "chickens", "in", ...more]);
  const flags = ["--homework", "hw", "--out", "marks.csv"];
  expect(await grade(...flags)).toMatchObject({ code: 0, stderr: expect.stringContaining("stranger.py fits nobody") });
  const marks = read(cwd, "marks.csv");
  expect(marks).toMatch(/^\uFEFFstudent_id,score,max_score,.*,matches_edition,full_name,status,late,file,note\n/);
  expect(
    rowsIn(marks).map((row) => [row.student_id, row.score, row.matches_edition, row.status, row.file, row.note]),
  ).toEqual([
    ["007", "14", "", "marked", "helpers.py", ""],
    ["17", "9", "007", "marked", "helpers.py", ""],
    ["0017", "0", "", "marked", "0017.py", ""],
    ["1", "", "", "not_run", "", "No program was found in it, only 1/essay.docx."],
    ["'=1+1", "", "", "missing", "", ""],
  ]);

  folderWith({ "in/0017.py": solution("helpers.py") }, cwd);
  await grade(...flags, "--only", "0017");
  expect(rowsIn(read(cwd, "marks.csv")).map(({ score }) => score)).toEqual(["14", "9", "14", "", ""]);

  const { code, stdout } = await grade("--only", "stranger");
  expect([code, ...rowsIn(stdout)]).toMatchObject([2, { score: "", note: expect.stringContaining("--homework") }]);
});

test.skipIf(process.platform === "win32")(
  "--only keeps private files private, and updates a linked --out",
  async () => {
    const cwd = folderWith({ "in/ada.py": "" });
    const grade = (...more) => zuckerville(cwd, ["grade", "chickens", "in", "--feedback", "notes", ...more]);
    await grade("--out", "marks.csv");
    const files = ["marks.csv", "notes/ada.txt"].map((name) => join(cwd, name));
    for (const file of files) chmodSync(file, 0o600);
    symlinkSync("marks.csv", join(cwd, "link.csv"));

    folderWith({ "in/ada.py": solution("helpers.py") }, cwd);
    await grade("--out", "link.csv", "--only", "ada");
    expect(files.map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
    expect(rowsIn(read(cwd, "marks.csv"))).toMatchObject([{ student_id: "ada", score: "14" }]);
  },
);

test.skipIf(process.platform === "win32").each([
  ["sh", "game.sh"],
  ["sh", "-c", "sh {}"],
])("a game is graded whatever its file is called, by %s %s", async (...command) => {
  const game = solution("landscaper.sh");
  const cwd = folderWith({ "in/ada; exit.sh": game, "in/bo/src/lawns.sh": game.replace("-ge 1000", "-gt 1000") });
  const { stdout } = await zuckerville(cwd, ["grade", "landscaper", "in", "--sandbox", "none", "--", ...command]);
  expect(rowsIn(stdout).map((row) => `${row.student_id} ${row.score} ${row.win}`)).toEqual(["ada; exit 6 1", "bo 5 0"]);
});

test.skipIf(lacks("python3"))("a terminal shows the progress, and is left with the summary alone", async () => {
  const folder = folderWith({ "in/ada.py": solution("helpers.py"), "in/bo.py": solution("helpers.py") });
  const terminal = openTerminal(["grade", "chickens", join(folder, "in"), "--out", join(folder, "marks.csv")]);
  await terminal.shows(/2 marked/);
  expect(terminal.written()).toContain("Marked 1 of 2");
  expect(terminal.text()).not.toContain("Marked");
});
