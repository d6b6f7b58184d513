import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { startDrivenServer } from "../../../support/driven-server.ts";
import { connect, join, joinAsTeacher, TextPlayer } from "../../../support/players.ts";
import { run, SERVER } from "../../../support/processes.ts";
import { askFor, CLASS_LIST, joinWithSlip, openDesk, sheet } from "./support.ts";

const namesOf = (rows) => rows.map(({ name }) => name);

describe("a class list", () => {
  test("gives slips, and a first sign-in with one is a newcomer's, whatever the code and the lock", async () => {
    const server = await startDrivenServer(["--join-code", "tulip"]);
    await (await openDesk(server)).run("lock");
    const slips = await sheet(server, "roster.csv", CLASS_LIST);
    const password = expect.stringMatching(/^\w{4}-\w{4}-\w{4}$/);
    expect(slips).toEqual([
      { student_id: "007", full_name: "Ada Lovelace", name: "Ada", password },
      { student_id: "S-4411", full_name: "Sam Okonkwo-Reyes", name: "Sam", password },
      { student_id: "S-4412", full_name: "Sam Quillfeather", name: "Sam2", password },
    ]);
    const ada = await joinWithSlip(server, { name: "ada", password: slips[0].password.toUpperCase() });
    expect(ada.welcome.text).toContain("Welcome to Zuckerville");
    expect((await join(server.url, "Ada")).welcome.text).toContain("Welcome back");
    expect((await (await connect(server.url)).type("Ada", slips[0].password)).code).toBe("wrong_password");
  });

  test("sent twice at once enrols nobody twice, and a longer one adds only its newcomers", async () => {
    const server = await startDrivenServer();
    const list = `Name,ID\n${Array.from({ length: 120 }, (_, i) => `Kim Park,${i}`).join("\n")}`;
    const [one, other] = await Promise.all([list, list].map((body) => sheet(server, "roster.csv", body)));
    expect(namesOf(one)).toEqual(namesOf(other));
    expect(new Set(namesOf(one)).size).toBe(120);
    expect([one, other].map((rows) => rows.filter(({ password }) => password).length)).toContain(120);
    expect([...one, ...other].filter(({ password }) => password)).toHaveLength(120);

    const later = await sheet(
      server,
      "roster.csv",
      "Name,Student ID,ID\nKim Park,K5,5\nLee Moss,L6,600\nKim J. Park,,7",
    );
    expect(later.map(({ name, full_name, password }) => [name, full_name, password !== ""])).toEqual([
      ["Kim6", "Kim Park", false],
      ["Lee", "Lee Moss", true],
      ["Kim8", "Kim Park", false],
    ]);
  });

  test("gives IDs to those who had none, and is refused where a row could be either student", async () => {
    const server = await startDrivenServer();
    await sheet(server, "roster.csv", "José Roth\nUgo Bell");
    const second = await askFor(server, "roster.csv", "Term 1\nName,Student ID\nJose Roth,007\nUgo Bell,8");
    expect(second.headers.get("rows-left-out")).toBe("1");
    const third = "Name,Student ID\nJose Roth,7\nVi Tan,8";
    await expect(sheet(server, "roster.csv", third)).rejects.toThrow(
      /^Row 3, Vi Tan .* given to Ugo Bell.*match=3=new/,
    );
    await sheet(server, "roster.csv?match=3=new", third);
    await sheet(server, "roster.csv", third);
    expect((await sheet(server, "grades.csv")).map((row) => [row.name, row.student_id, row["Student ID"]])).toEqual([
      ["José", "007", "007"],
      ["Ugo", "8", "8"],
      ["Vi", "8", "8"],
    ]);
  });

  test("makes a name that anybody can sign in with, from any first name", async () => {
    const server = await startDrivenServer();
    await join(server.url, "Bo");
    const given = [
      "Bo Peep",
      "J. Smith",
      "王小明",
      "李明",
      "Teacher Jones",
      "Аda Mixed",
      "=1+1",
      "<b>",
      "O’Hara Scott",
    ];
    const list = ["Name,ID", ...[...given, `${"Wolfe".repeat(9)} Senior`].map((name, i) => `${name},${i}`)];
    const slips = await sheet(server, "roster.csv", list.join("\n"));
    expect(namesOf(slips).join(" ")).toBe("Bo2 J1 小明 明1 Student Student2 Student3 b1 O'Hara WolfeWolfeWolfe");
    expect(slips[6].full_name).toBe("'=1+1");
    for (const slip of slips) expect((await joinWithSlip(server, slip)).state.name).toBe(slip.name);
  });

  test("that is only previewed, is not understood or lacks the key enrols nobody", async () => {
    const server = await startDrivenServer();
    const answer = async (...request) => askFor(server, ...request).then(async (got) => [got.status, await got.text()]);
    expect(await answer("roster.csv?preview", CLASS_LIST)).toEqual([200, expect.stringContaining('"isNew":true')]);
    expect(await answer("roster.csv", `${CLASS_LIST}Bond,007,x`)).toEqual([400, expect.stringMatching(/^Row 5 .*ID/)]);
    const crowd = `Name,ID\n${Array.from({ length: 2001 }, (_, i) => `Kim,${i}`).join("\n")}`;
    expect(await answer("roster.csv", crowd)).toEqual([400, expect.stringContaining("2,000")]);
    expect((await answer("roster.csv?sep=tab", CLASS_LIST))[0]).toBe(400);
    for (const file of ["roster.csv", "slips.csv"]) expect((await answer(file, CLASS_LIST, "guess"))[0]).toBe(401);
    expect(await sheet(server, "grades.csv")).toEqual([]);
  });

  test("has new slips made only for those who never signed in", async () => {
    const server = await startDrivenServer();
    const [ada, sam] = await sheet(server, "roster.csv", CLASS_LIST);
    await joinWithSlip(server, ada);
    const fresh = await sheet(server, "slips.csv", "");
    expect(namesOf(fresh)).toEqual(["Sam", "Sam2"]);
    expect((await joinWithSlip(server, sam)).welcome.code).toBe("wrong_password");
    expect((await joinWithSlip(server, fresh[0])).state.name).toBe("Sam");
  });
});

/** Ada plays two days, the first Sam has an account of his own, the second is absent, and Zed is on no list. */
async function afterARound() {
  const server = await startDrivenServer(["--tick-ms", 0]);
  const [teacher, desk] = [await joinAsTeacher(server.url), await openDesk(server)];
  const [zed, sammy] = [await join(server.url, "Zed"), await join(server.url, "Sammy")];
  const board = new TextPlayer(`${server.url}/w/town/board`);
  const ada = await joinWithSlip(server, (await sheet(server, "roster.csv", CLASS_LIST))[0]);
  await desk.confirm("tie Sammy Sam");
  await desk.confirm("round start 2 farm");
  await desk.run("resume");
  await ada.type("buy grubs");
  await desk.confirm("step");
  await desk.confirm("step");
  return { server, teacher, desk, board, students: [ada, sammy, zed] };
}

describe("grades", () => {
  test("have a row for each enrolled student, absent or not, and then for each other", async () => {
    const { server } = await afterARound();
    await expect
      .poll(async () => server.advance(500).then(async () => (await sheet(server, "grades.csv"))[0].percent_of_par))
      .not.toBe("");
    const text = async (file) => (await (await askFor(server, file)).text()).split("\r\n");
    expect(await text("grades.csv")).toEqual([
      "student_id,full_name,name,played,rank,days,balance,percent_of_par,automatic_days,bot,Student,SIS User ID,makeup",
      '"007",Ada Lovelace,Ada,yes,1,2,78.7,97.8,1,no,"Lovelace, Ada","007",',
      'S-4411,Sam Okonkwo-Reyes,Sammy,yes,1,2,78.7,97.8,2,no,"Okonkwo-Reyes, Sam",S-4411,',
      'S-4412,Sam Quillfeather,Sam2,no,,,,,,,"Quillfeather, Sam",S-4412,',
      ",,Zed,yes,1,2,78.7,97.8,2,no,,,",
      "",
    ]);
    expect((await sheet(server, "grades.csv?ids=formula")).map((row) => row.student_id)).toEqual([
      '="007"',
      "S-4411",
      "S-4412",
      "",
    ]);
    expect((await text("grades.csv?round=1&sep=semicolon"))[4]).toBe(";;Zed;yes;1;2;78,7;97,8;2;no;;;");
  });

  test("and the other exports take a round and a separator, and say when there is no such thing", async () => {
    const { server, desk } = await afterARound();
    await desk.confirm("round start 5");
    await desk.confirm("disqualify Zed");
    expect((await sheet(server, "grades.csv")).at(-1)).toMatchObject({ name: "Zed", played: "yes", rank: "" });
    expect((await sheet(server, "grades.csv?round=1")).at(-1)).toMatchObject({ rank: "1", days: "2" });
    for (const file of ["scores.csv", "days.csv"]) {
      expect(new Set((await sheet(server, `${file}?round=1`)).map(({ round }) => round))).toEqual(new Set(["1"]));
      expect(await (await askFor(server, `${file}?sep=semicolon`)).text()).toContain(";78,7;");
    }
    const statuses = ["round=3", "round=0", "round=1.5", "sep=pipe"].map((query) =>
      askFor(server, `grades.csv?${query}`),
    );
    expect((await Promise.all(statuses)).map(({ status }) => status)).toEqual([404, 400, 400, 400]);
  });
});

test("no student or board is sent a full name or an ID, and nothing holds one after remove", async () => {
  const { server, teacher, desk, board, students } = await afterARound();
  for (const student of students)
    await student.type("who", "top", "look Ada", "look Sam2", "debrief", "news", "roster");
  await server.advance(1000);
  const secrets = /Lovelace|Okonkwo|Quillfeather|S-441|"007"/;
  expect(JSON.stringify([...students, board].map(({ frames }) => frames))).not.toMatch(secrets);

  await teacher.type("remove Ada", "yes");
  await desk.confirm("remove Sammy");
  const exports = await Promise.all(["grades", "scores", "days"].map((name) => sheet(server, `${name}.csv`)));
  const shown = JSON.stringify([exports, desk.desk, [...desk.students.values()]]);
  await server.stop();
  await run(process.execPath, [SERVER, "backup", "--data", server.folder, `${server.folder}/town.backup`]);
  for (const text of [shown, readFileSync(`${server.folder}/town.backup`, "utf8")]) {
    expect(text).toContain("Quillfeather");
    expect(text).not.toMatch(/Lovelace|Okonkwo|S-4411|"007"|Morning|Evening/);
  }
});
