import { describe, expect, test } from "vitest";
import { ENROLLED } from "../../../../../server/world/commons/accounts/enrolled.ts";
import { PROGRESS } from "../../../../../server/world/commons/jobs/records.ts";
import { jobNamed, jobsOf } from "../../../../../server/world/commons/jobs/work.ts";
import { query } from "../../../../../server/world/core/inputs/dispatch.ts";
import { runPrograms } from "../../../../support/tasks.ts";
import { TestTown } from "../../../../support/town.ts";

const DAY_MS = 86_400_000;
const FRIDAY_AT_FIVE = Date.parse("2027-01-15T17:00-05:00");

/** `boxes` is out of 20, and has 20 hidden cases. This is right on as many as the program's first word says. */
function rightSoOften() {
  let calls = 0;
  return {
    runCase({ code, run: { args } }) {
      const isRight = calls++ % 20 < Number.parseInt(code.files[code.entry]);
      return { days: [], printed: "", returned: isRight ? Math.ceil(args[0] / args[1]) : -1 };
    },
  };
}

function setUp(terms = "boxes due friday 5pm late 10%") {
  const town = new TestTown();
  const [teach, ada, bob] = [town.teacher(), town.join("Ada"), town.join("Bob")];
  teach.type("timezone New York", `assign ${terms}`);
  const at = (epochMs) => (town.nowMs = epochMs - town.startEpochMs);
  const marking = () => runPrograms(town, rightSoOften());
  function send(student, text, verb = "submit") {
    town.act(student.id, { kind: "save", name: "boxes.py", text: `${text}` });
    return student.type(`${verb} boxes`).text;
  }
  const submit = async (...args) => [send(...args), ...(await marking()).map(({ text }) => text)].join("\n");
  const cell = ({ id }, job = "boxes") => query(town.world, "workRows", [id])[0].cells[job];
  const file = (student) => query(town.world, "workFiles", cell(student).submissions[0]);
  return { town, teach, ada, bob, at, send, marking, submit, cell, file };
}

describe("setting work", () => {
  test("the date is said back in full, and students see it now, at sign-in and in jobs", () => {
    const { town, teach, ada } = setUp();
    const due = "boxes is due on Friday 15 January 2027 at 17:00 (America/New_York), in 4 days.";
    expect(teach.type("assign").text).toContain(`${due} Each day late costs 10% of full marks.`);
    expect(ada.heard()).toContain(due);
    for (const { text } of [town.join("Cy").welcome, ada.type("jobs"), ada.type("job boxes")]) {
      expect(text).toContain(due);
      expect(text).toContain("You have not handed it in. Each day late costs 10%");
    }
    expect(ada.type("due").text).toContain("boxes is due on Friday");
  });

  test("a date that has passed is asked about, and a bad line changes nothing", () => {
    const { teach } = setUp();
    const before = teach.type("assign").text;
    expect(teach.type("assign boxes due 5 Jan").text).toMatch(/Tuesday 5 January 2027 at 23:59.* has passed/);
    for (const [line, why] of Object.entries({
      "assign boxes due 03/04": "ambiguous",
      "assign boxes late 110%": "from 0% to 100%",
      "assign boxes late 10 points": "not a date",
      "assign boxs due friday": "The jobs are flowers",
      "assign feed": "assign feed due friday 5pm",
      "extend Ada boxes tuesday": "Give a later date",
      "mark Ada boxes 21": "from 0 to 20",
      "mark Ada boxes -1": "from 0 to 20",
      "mark Ada boxes 8x": "from 0 to 20",
      "mark Ada feed 8": "is not set",
    })) {
      expect(teach.type(line).text, line).toContain(why);
    }
    expect(teach.type("assign").text).toBe(before);
    expect(teach.confirm("assign boxes due 5 Jan").text).toMatch(/was due on Tuesday 5 January.*costs 10%/);
  });

  test("a town with no zone says that it means UTC, and choosing one moves no deadline", () => {
    const teach = new TestTown().teacher();
    expect(teach.type("assign feed due 2027-01-15 17:00").text).toMatch(/17:00 \(UTC\)[^]*type: timezone CITY/);
    expect(teach.type("timezone tokyo").text).toContain("Saturday 16 January 2027 at 02:00 (Asia/Tokyo)");
  });
});

describe("a mark", () => {
  test("goes by when the submission was taken, though the world is closed at the deadline", async () => {
    const { town, ada, bob, at, send, marking, submit, cell } = setUp();
    at(FRIDAY_AT_FIVE);
    expect(send(ada, 20)).toContain("It is on time.");
    at(FRIDAY_AT_FIVE + 3 * DAY_MS + 1);
    town.restart();
    expect(cell(ada)).toMatchObject({ mark: null, unmarked: 1 });
    await marking();
    expect(cell(ada)).toMatchObject({ mark: 20, daysLate: 0, state: "done" });
    expect(town.join("Bob").welcome.text).toMatch(/boxes was due.*3 days ago/);
    expect(await submit(bob, 20)).toMatch(/4 days late, which costs 40%[^]*Your mark is 12 of 20, handed in 4 days/);
  });

  test("follows the date, the cost, an extension and an override, and unassign deletes nothing", async () => {
    const { teach, ada, at, submit, cell, file } = setUp();
    await submit(ada, 15);
    at(FRIDAY_AT_FIVE + 1);
    await submit(ada, 20);
    for (let i = 0; i < 7; i++) await submit(ada, 3);
    for (const [line, mark, daysLate, text] of [
      ["assign", 18, 1, "20"],
      ["assign boxes late 50% a day", 15, 0, "15"],
      ["extend Ada boxes sunday", 20, 0, "20"],
      ["assign boxes due wed 20 Jan", 20, 0, "20"],
      ["assign boxes late 12.5%, due 2027-01-14 17:00", 20, 0, "20"],
      ["extend Ada boxes off", 15, 0, "15"],
      ["assign boxes due 1 Jan", 0, 10, "15"],
      ["assign boxes late none", 20, 14, "20"],
      ["mark Ada boxes 8,5", 8.5, 14, "20"],
      ["mark Ada boxes 8/10", 16, 14, "20"],
      ["mark Ada boxes 0", 0, 14, "20"],
      ["mark Ada boxes off", 20, 14, "20"],
    ]) {
      expect(teach.confirm(line).code, line).toBeUndefined();
      expect([cell(ada).mark, cell(ada).daysLate, file(ada)], line).toEqual([mark, daysLate, [["boxes.py", text]]]);
    }
    teach.type("mark Ada boxes 19 Good; very good", "unassign boxes");
    expect(cell(ada)).toBeUndefined();
    expect(ada.type("jobs").text).not.toContain("Set work");
    teach.type("assign boxes due 1 Feb");
    expect(ada.type("jobs").text).toMatch(/Your mark is 19 of 20, from your teacher.\n.*note: Good; very good/);
  });

  test("and its file stay when the file is deleted, or a release changes or drops the job", async () => {
    const { town, teach, ada, submit, cell, file } = setUp();
    await submit(ada, 15);
    ada.confirm("delete boxes.py");
    const job = jobNamed(town.world.blueprint, "boxes");
    const released = { ...job };
    try {
      for (const change of [{ max: 50, judge: () => ({ share: 0, says: "" }) }, { name: "crates" }]) {
        Object.assign(job, change);
        town.restart();
        await runPrograms(town);
        expect(town.join(teach.name) && teach.type("assign boxes due 1 Feb").code).toBeUndefined();
        expect([cell(ada).mark, file(ada)]).toEqual([15, [["boxes.py", "15"]]]);
      }
    } finally {
      Object.assign(job, released);
    }
  });

  test("follows a rename and a tie, and is erased with its student", async () => {
    const { town, teach, ada, bob, send, marking, submit, cell, file } = setUp();
    town.act(undefined, (turn) => ENROLLED.update(turn, bob.id, { studentId: "7", fullName: "Ada Byron" }));
    await submit(ada, 5);
    teach.type("extend Bob boxes 1 Feb", "comment Bob boxes Zebra crossing");
    send(bob, "17 # okapi");
    expect(teach.confirm("tie Ada Bob").text).toContain("still being marked");
    await marking();
    teach.confirm("tie Ada Bob");
    teach.confirm("rename Ada Augusta");
    expect(cell(ada)).toMatchObject({ mark: 17, isExtended: true, hasNote: true });
    expect(cell(bob)).toMatchObject({ mark: null, state: "not started", hasNote: false });
    teach.confirm("remove Bob");
    expect(file(ada)).toEqual([["boxes.py", "17 # okapi"]]);
    town.join("Cy").leave();
    teach.type("mark Augusta boxes 3", "comment Cy boxes Did Augusta help?");
    teach.confirm("remove Augusta");
    expect(JSON.stringify([...town.records()])).not.toMatch(/okapi|Zebra|Augusta/);
    expect(town.join("Cy").welcome.text).toContain("Did (removed) help?");
  });
});

test("one student's submissions stay within the 40 MiB that the reference states", async () => {
  const { town, ada, send, marking, submit } = setUp();
  for (let right = 0; right <= 20; right++) for (const again of [right, 0]) await submit(ada, again);
  for (let i = 0; i < 6; i++) await submit(ada, 20);
  const receipts = Array.from({ length: 6 }, () => send(ada, 0));
  expect(receipts.at(-1)).toContain("was not taken");
  const kept = () => [...town.records()].filter(([key]) => key.startsWith("jobs.files")).length;
  // One for each whole score, the last 5, and 5 that wait.
  const mostKept = ({ max }) => max + 1 + 5 + 5;
  expect(kept()).toBe(mostKept({ max: 20 }));
  await marking();
  expect(kept()).toBe(mostKept({ max: 20 }) - 5);
  const mostKib = jobsOf(town.world.blueprint).reduce((sum, job) => sum + 64 * mostKept(job), 0);
  expect(mostKib).toBeLessThan(40 * 1024);
});

test("three tries with no gain are stuck, on the tests that the last one failed", async () => {
  const { ada, submit, cell } = setUp();
  const states = [cell(ada).state, ada.type("job boxes") && cell(ada).state];
  for (const right of [0, 0, 0, 10, 20]) states.push((await submit(ada, right)) && cell(ada).state);
  expect(states).toEqual(["not started", "trying", "trying", "trying", "stuck", "trying", "done"]);
});

test("no student and no board is shown another's file, mark or note", async () => {
  const { town, teach, ada, bob, submit } = setUp();
  town.act(undefined, (turn) => ENROLLED.update(turn, ada.id, { studentId: "S-4411", fullName: "Ada Byron" }));
  await submit(ada, "17 # okapi");
  teach.type("mark Ada boxes 13.37 Zebra crossing");
  const asked = ["files Ada", "files Ada boxes.py", "show Ada boxes.py", "job boxes Ada", "jobs", "look Ada", "log"];
  const lines = [...asked, "top boxes", "top stars", "assign", "mark Bob boxes 20", "extend Bob boxes 1 Feb", "news"];
  const shown = [
    ...lines.map((line) => bob.type(line).text),
    bob.heard(),
    JSON.stringify(query(town.world, "board", "town")),
  ];
  expect(shown.join("\n")).not.toMatch(/okapi|Zebra|13\.37|17 of|Byron|4411/);
  expect(bob.type("jobs").text).toMatch(/15 January.*\n.*You have not handed it in/);
});

test("the ranking of an open-ended job hides others' scores while it is set", () => {
  const { town, teach, ada, bob } = setUp("fleet due friday");
  const best = { submission: 1, score: 73, max: 100, stars: 1 };
  const jobs = [{ job: "fleet", openedMs: 0, attempts: 1, recent: [], best }];
  town.act(undefined, (turn) => PROGRESS.update(turn, ada.id, { jobs }));
  expect([ada, teach, bob].map((each) => each.type("top fleet").text.includes("73"))).toEqual([true, true, false]);
  teach.type("unassign fleet");
  expect(bob.type("top fleet").text).toContain("73 of 100");
});
