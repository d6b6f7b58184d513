import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { markProgram } from "../../../../../marking/index.ts";
import { loadBlueprint } from "../../../../../server/blueprints.ts";
import { doubtIn } from "../../../../../server/programs/slips/doubts.ts";
import { boardOf } from "../../../../../server/world/classroom/board/board.ts";
import { SECRET } from "../../../../../server/world/commons/jobs/records.ts";
import {
  editionFor,
  handedIn,
  jobNamed,
  progressOf,
  submissionsOf,
} from "../../../../../server/world/commons/jobs/work.ts";
import { viewOf } from "../../../../../server/world/core/view.ts";
import { casesOf } from "../../../../../server/world/workshop/jobs/cases.ts";
import { jobsBeside } from "../../../../../server/world/workshop/jobs/page.ts";
import { PARS } from "../../../../../server/world/workshop/jobs/par.ts";
import { tempFolder } from "../../../../support/processes.ts";
import { runPrograms, THREAD_DIED } from "../../../../support/tasks.ts";
import { TestTown } from "../../../../support/town.ts";
import { ANSWERS } from "./answers.ts";

function setUp(settings?) {
  const town = new TestTown(settings);
  const [ada, bob] = [town.join("Ada"), town.join("Bob")];
  const save = ({ id }, name, text) => town.act(id, { kind: "save", name, text });
  async function run(student, line, work?) {
    const { code, text } = student.type(line);
    expect(code, text).toBeUndefined();
    return (await runPrograms(town, work)).at(-1);
  }
  return { town, ada, bob, save, run };
}

/** Stands in for the sandbox: on `boxes`, it is right as many times as the program's text says. */
function rightSoOften() {
  let calls = 0;
  return {
    runCase: ({ code, run: { args } }) => {
      const isRight = calls++ % 20 < Number(code.files[code.entry]);
      return { days: [], printed: "", returned: isRight ? Math.ceil(args[0] / args[1]) : -1 };
    },
  };
}

const dying = () => {
  throw new Error(THREAD_DIED);
};

describe("a wrong answer's hint", () => {
  const lease = (body) => `def nights_paid(balance, rent, rise):\n    nights = 0\n    while balance >= rent:\n${body}`;
  const baskets = (body) => `function fullDozens(baskets) {\n  let total = 0;\n${body}\n  return total;\n}\n`;

  test.each([
    ["lease.py", lease("        nights += 1\n        return nights\n"), "line 5: This return is inside the loop"],
    ["lease.py", lease("        balance - rent\n    return nights\n"), "line 4: This line works out a value"],
    ["baskets.js", baskets("  for (const eggs in baskets) total += 0;"), "line 3: In JavaScript, in gives"],
    ["baskets.js", baskets("  for (const eggs of baskets) total += eggs // 12"), "line 3: In JavaScript, // starts"],
  ])("names the line that is likely at fault: %s %j", async (file, text, hint) => {
    const { ada, save, run } = setUp();
    save(ada, file, text);
    expect((await run(ada, `try ${file}`)).text).toContain(`Hint: Look at ${file}, ${hint}`);
  });

  test.each([
    ["for a in b:\n    if a:\n        c()\n\n    # Done\n    return a\n", 6],
    ["for a in b:\n    if a:\n        return a\n", undefined],
    ["def f(b):\n    for a in b:\n        c()\n    return a\n", undefined],
    ["while True:\n    return a\n", undefined],
  ])("takes a return to be in the block that it is indented under: %j", (text, line) => {
    expect(doubtIn({ entry: "a.py", files: { "a.py": text } })?.line).toBe(line);
  });

  test("finds no fault with a model answer", () => {
    const programs = Object.values(ANSWERS).flatMap(({ py, js }) =>
      py
        ? [
            ["a.py", py],
            ["a.js", js],
          ]
        : [],
    );
    expect(programs.length).toBeGreaterThan(20);
    expect(programs.flatMap(([entry, text]) => doubtIn({ entry, files: { [entry]: text } }) ?? [])).toEqual([]);
  });
});

test("a starter that was only looked at is not taken for the answer", () => {
  const { ada, save } = setUp();
  save(ada, "flowers.py", "def day(town):\n    pass\n");
  ada.type("edit flowers.js");
  expect(ada.type("try flowers").text).toMatch(/Trying flowers\.py/);
});

test("a program that is missing, or has no day, says how to begin a farmhand", () => {
  const { ada, save } = setUp();
  save(ada, "boxes.py", "def boxes_needed(eggs, size):\n    return 0\n");
  expect(ada.type("farmhand farmhand.py").text).toMatch(/To begin it, type: edit farmhand\.py/);
  expect(ada.type("farmhand boxes.py").text).toMatch(/no function day\(town\)/);
});

test.each(["try", "farmhand", "run", "nano"])("%s advises only an edit that would be taken", (command) => {
  const { ada } = setUp();
  for (const name of ["_x.py", "-x.js", "a..b.py"])
    expect(ada.type(`${command} ${name}`).text).not.toContain(`edit ${name}`);
  for (const name of ["œufs.py", "plan.2.js"]) expect(ada.type(`${command} ${name}`).text).toContain(`edit ${name}`);
});

describe("a first job", () => {
  test("goes from the brief, by the starter and a slip, to stars that others can see", async () => {
    const { town, ada, bob, save, run } = setUp();
    expect(ada.type("jobs").text).toMatch(/0 of 48 stars[^]*\[\.\.\.\] +flowers[^]*type: job flowers/);
    expect(ada.type("go garden", "ask seed seller about jobs").text).toMatch(/Type: job flowers/);
    expect(ada.type("job flowers").text).toMatch(/seed seller says[^]*edit flowers.py/);
    expect(ada.type("try flowers").text).toMatch(/no flowers.py yet.*edit flowers.py/);
    expect(ada.type("job flowrs").text).toMatch(/Did you mean: job flowers/);
    ada.type("edit flowers.py");
    const first = await run(ada, "try flowers");
    expect(first).toMatchObject({ job: "flowers", submitted: false, score: 0, max: 10, days: [{ day: 1 }] });
    expect(first.text).toMatch(/never planted 1 seed[^]*Hint: Buy 5[^]*edit flowers.py/);
    save(ada, "flowers.py", ANSWERS.flowers.py.replace("plant()", "plant(]"));
    expect((await run(ada, "try flowers")).error).toMatchObject({ file: "flowers.py", line: 3 });
    expect(progressOf(town.world, ada.id, "flowers")).toMatchObject({
      attempts: 2,
      recent: [{ submitted: false, failed: ["five flowers"] }, { score: 0 }],
    });

    save(ada, "flowers.py", ANSWERS.flowers.py);
    const marked = await run(ada, "submit flowers.py");
    expect(marked).toMatchObject({ to: [ada.id], job: "flowers", submitted: true, score: 10, max: 10, stars: 3 });
    expect(marked.text).toMatch(/first in the class[^]*job bouquet/);
    expect(ada.state.garden.flowers).toBe(0);
    expect(bob.type("look Ada").text).toMatch(/Jobs: 3 of 48 stars/);
    expect(bob.type("top stars").text).toMatch(/1\. +Ada +3 stars/);
    expect(boardOf(town.world, "main").lists.at(-1)).toMatchObject({ rows: [{ name: "Ada", score: "3 stars" }] });
  });

  test("follows a beginner's shorthand, and their language", async () => {
    const { ada, bob, save, run } = setUp();
    expect(ada.type("submit").text).toMatch(/Which job/);
    expect(ada.type("edit bouquet").text).toMatch(/Use one like bouquet.py/);
    expect(ada.type("job bouquet").text).toMatch(/rules.seed_price[^]*edit bouquet.py/);
    save(ada, "bouquet.js", ANSWERS.bouquet.js);
    expect(ada.type("job haggle").text).toMatch(/rules.dozenCents[^]*edit haggle.js/);
    for (const line of ["try", "try bouquet.js", "submit"]) {
      expect(await run(ada, line)).toMatchObject({ job: "bouquet", file: "bouquet.js", stars: 3 });
    }
    expect(ada.type("go garden", "talk to seed seller").text).toMatch(/Type: job flowers/);
    ada.type("edit chickens.js");
    expect((await run(ada, "try chickens")).text).toMatch(/nextDay/);

    save(bob, "feed.js", "function day() {}");
    expect(bob.type("try feed.js").text).toMatch(/on a copy of your games/);
  });

  test("asks which file is meant, when the other language's is newer", async () => {
    const { ada, save, run } = setUp();
    save(ada, "boxes.py", "20");
    await run(ada, "submit boxes", rightSoOften());
    save(ada, "boxes.js", "19");
    expect(ada.type("submit boxes").text).toBe("Which file? Type: submit boxes boxes.py, or: submit boxes boxes.js");
  });
});

describe("hidden cases", () => {
  test("show nothing that a program prints, returns or raises, and a forged result gains nothing", async () => {
    const { town, ada, save, run } = setUp();
    const forged = 'require("_host").call({ returned: 7, share: 1, score: 20, stars: 3 });';
    const leaks = `function boxesNeeded(eggs) { console.log("LEAK"); ${forged} if (eggs % 2) throw Error("LEAK"); return "LEAK"; }`;
    save(ada, "boxes.js", leaks);
    expect((await run(ada, "try boxes")).text).toContain("| LEAK");
    const result = await run(ada, "submit boxes");
    expect(result).toMatchObject({ score: 0, stars: 0 });
    expect(result.text).toMatch(/stopped with an error/);
    expect(JSON.stringify([result, ada.type("job boxes").text])).not.toContain("LEAK");
    expect(JSON.stringify(submissionsOf(town.world, ada.id, "boxes"))).not.toContain("LEAK");
  });

  test("give the same feedback, however many of them a program chooses to fail on", async () => {
    const { town, ada, bob, save, run } = setUp();
    const raising = (often) => {
      let calls = 0;
      return { runCase: () => ({ days: [], printed: "", error: calls++ < often ? { sentence: "x" } : undefined }) };
    };
    for (const student of [ada, bob]) save(student, "boxes.py", "");
    const [few, many] = [await run(ada, "submit boxes", raising(3)), await run(bob, "submit boxes", raising(17))];
    expect(many.text).toBe(few.text);
    expect(submissionsOf(town.world, bob.id, "boxes")[0].mark).toEqual(
      submissionsOf(town.world, ada.id, "boxes")[0].mark,
    );
  });

  test("give one file one score for everybody, after a restart and a new key, and differ between worlds", async () => {
    const { town, ada, bob, save, run } = setUp();
    const lucky = "const boxesNeeded = (eggs, size) => Math.floor(eggs / size + Math.random());";
    for (const student of [ada, bob]) save(student, "boxes.js", lucky);
    await run(ada, "submit boxes");
    town.restart();
    town.act(undefined, { kind: "open", seed: 9, teacherKey: { hash: "another", isNew: true } });
    await run(town.join("Bob"), "submit boxes");
    const [first, second] = [ada, bob].map(({ id }) => submissionsOf(town.world, id, "boxes")[0].mark);
    expect(second).toEqual(first);

    const other = setUp({ seed: 2 });
    other.ada.type("job boxes");
    const [here, there] = [town, other.town].map(({ world }) =>
      casesOf(world, jobNamed(world.blueprint, "boxes"), true),
    );
    expect(there).not.toEqual(here);
  });

  test("chickens is marked as check marks it, in the student's own edition", async () => {
    const { town, ada, bob, save, run } = setUp();
    let beside;
    town.act(ada.id, (turn) => void (beside = jobsBeside(turn, "helpers.py")));
    const brief = ada.type("job chickens").text;
    for (const line of beside.job.brief) expect(brief).toContain(line);
    expect(bob.type("job chickens").text).not.toBe(brief);
    const rules = editionFor(town.world, jobNamed(town.world.blueprint, "chickens"), ada.id);
    expect(brief).toContain(`hatch(eggs): ${rules.hatchPercent}%`);
    const text = ANSWERS.chickens.js.replace("rules.hatchPercent", "50");
    save(ada, "helpers.js", text);
    expect(await run(ada, "submit chickens")).toMatchObject({ score: 13, max: 14, stars: 2 });
    const [files, seed] = [new Map([["helpers.js", text]]), SECRET.of(town.world).secret];
    const { marks } = await markProgram({ assignment: "chickens", entry: "helpers.js", files, rules, seed });
    expect(submissionsOf(town.world, ada.id, "chickens")[0].mark.tests).toMatchObject(
      marks.map(({ name, score }) => ({ name, score })),
    );
  });
});

describe("a submission", () => {
  test("keeps its time and its files as they were, and is marked after a crash", async () => {
    const { town, ada, save } = setUp();
    const files = {
      "boxes.js": 'module.exports = require("./sums");\n// Not my diary.',
      "sums.js": `${ANSWERS.boxes.js} module.exports = { boxesNeeded };`,
    };
    for (const [name, text] of Object.entries({ ...files, "diary.js": "private" })) save(ada, name, text);
    town.nowMs = 5000;
    ada.type("submit boxes");
    save(ada, "sums.js", "broken");
    town.nowMs = 90_000;
    town.restart();
    await runPrograms(town);
    const [submission] = submissionsOf(town.world, ada.id, "boxes");
    expect(submission).toMatchObject({ atMs: town.startEpochMs + 5000, mark: { score: 20, stars: 3 } });
    expect(handedIn(town.world, submission.id)).toEqual({ entry: "boxes.js", files });
    expect(town.join("Ada").welcome.text).toContain("Your boxes was marked: 20 of 20.");
  });

  test("is never marked down for a failure of ours", async () => {
    const { town, ada, save, run } = setUp();
    save(ada, "boxes.py", "20");
    await run(ada, "submit boxes", { runCase: dying });
    expect(ada.heard()).toMatch(/no fault of yours/);
    expect(submissionsOf(town.world, ada.id, "boxes")).toMatchObject([{ mark: null }]);
    town.teacher().confirm("step");
    expect(await runPrograms(town, rightSoOften())).toMatchObject([{ score: 20 }]);
  });

  test("stays if it beat all before it or is recent, and goes with its student", async () => {
    const { town, ada, save, run } = setUp();
    for (const score of [3, 2, 9, 9, 4, 15, 1, 15, 2, 3, 4, 5, 6]) {
      save(ada, "boxes.py", String(score));
      await run(ada, "submit boxes", rightSoOften());
    }
    const kept = submissionsOf(town.world, ada.id, "boxes");
    expect(kept.map(({ mark }) => mark.score)).toEqual([3, 9, 15, 2, 3, 4, 5, 6]);
    expect(progressOf(town.world, ada.id, "boxes").best).toEqual({ submission: 6, score: 15, max: 20, stars: 1 });
    const stored = (kind) => [...town.records().keys()].filter((key) => key.startsWith(kind)).length;
    expect(stored("jobs.files")).toBe(kept.length);
    ada.type("submit boxes");
    town.teacher().confirm("remove Ada");
    expect(await runPrograms(town)).toEqual([]);
    expect(["jobs.files", "jobs.submission", "jobs.player"].map(stored)).toEqual([0, 0, 0]);
  });

  test("stays if a teacher gave a mark while it was there to read", async () => {
    const { town, ada, save, run } = setUp();
    town.teacher().confirm("assign boxes due in 2 weeks");
    for (const score of [9, 8, 1, 1, 1, 1, 1, 1, 1]) {
      save(ada, "boxes.py", String(score));
      await run(ada, "submit boxes", rightSoOften());
      if (score === 8) expect(town.teacher().type("mark Ada boxes 15 Good comments").code).toBeUndefined();
    }
    expect(submissionsOf(town.world, ada.id, "boxes").map(({ mark }) => mark.score)).toEqual([9, 8, 1, 1, 1, 1, 1]);
  });

  test("gets no mark if its student is removed while it runs, and nor does a newcomer of that name", async () => {
    const { town, ada, save, run } = setUp();
    save(ada, "boxes.py", "20");
    const { runCase } = rightSoOften();
    const removing = (request) => {
      if (town.world.presence.has(ada.id)) {
        town.teacher().confirm("remove Ada");
        town.join("Ada");
      }
      return runCase(request);
    };
    expect(await run(ada, "submit boxes", { runCase: removing })).toBeUndefined();
    expect([...town.records().keys()].filter((key) => key.startsWith("jobs."))).toEqual(["jobs.world"]);
  });

  test("is refused, with the cause, past a limit", () => {
    const { ada, save } = setUp();
    save(ada, "boxes.py", "import a, b");
    for (let i = 0; i < 5; i++) ada.type("submit boxes");
    expect(ada.type("submit boxes")).toMatchObject({ code: "busy" });
    for (const name of ["a.py", "b.py"]) save(ada, name, "#".repeat(32 * 1024));
    expect(ada.type("submit lease boxes.py").text).toMatch(/boxes.py, a.py and b.py come to over 64 KiB/);
  });
});

test("of a hundred tries, three wait, in their student's own queue", () => {
  const { town, ada, bob, save } = setUp();
  for (const student of [ada, bob]) save(student, "boxes.py", "while True: pass");
  const codes = Array.from({ length: 100 }, () => ada.type("try boxes").code);
  expect(codes.filter((code) => code === "busy")).toHaveLength(97);
  expect(bob.type("try boxes").code).toBeUndefined();
  expect(town.world.takeTasks().map(({ lane }) => lane)).toEqual([ada.id, ada.id, ada.id, bob.id]);
});

test("par for seasons is found once, holds up no try, and ranks the class", async () => {
  const { town, ada, bob, save, run } = setUp();
  let searches = 0;
  const par = { days: 21, balanceCents: 1000, plan: [] };
  const work = {
    runSearch: () => (++searches === 7 ? dying() : par),
    runCase: ({ code }) => ({
      days: [{ moves: [], night: { farm: { balanceCents: Number(code.files[code.entry]) } } }],
    }),
  };
  save(ada, "seasons.py", "500");
  save(bob, "seasons.py", "805");
  bob.type("job seasons");
  expect(town.world.takeTasks()).toEqual([{ kind: "jobPar", about: { job: "seasons" }, lane: undefined }]);
  ada.type("edit seasons.js");
  expect((await run(ada, "try seasons seasons.js", { runSearch: dying })).text).toMatch(
    /% of par's[^]*first star is at 45.*edit seasons.js/,
  );
  expect(ada.type("submit seasons seasons.py").text).toMatch(/still finding par/);
  town.restart();
  await runPrograms(town, work);
  const result = await run(town.join("Bob"), "submit seasons", work);
  expect(result).toMatchObject({ score: 80, max: 100, stars: 3 });
  expect(result.text).toMatch(/number 1 of 2/);
  expect([searches, town.world.all(PARS).size]).toEqual([21, 20]);
  expect(town.join("Cy").type("top seasons").text).toMatch(/1\. +Bob +80 of 100.*\n +2\. +Ada +50 of 100/);
});

test("run plays a program by hand, and no line of it is a command", async () => {
  const { town, ada, save, run } = setUp();
  save(ada, "game.js", ANSWERS.landscaper.js);
  expect((await run(ada, "run game.js")).text).toBe("| [0 $0] Command:");
  expect(viewOf(town.world, ada.id, false).prompt).toBe("To game.js: ");
  ada.type("mow");
  expect((await run(ada, "mow")).printed).toEqual(["[1 $1] Command:", "[2 $2] Command:"]);
  expect((await run(ada, "quit")).text).toBe("game.js has ended, and you are back in town.");
  expect([town.world.presence.has(ada.id), ada.state.lawns.daysWorked]).toEqual([true, 0]);

  save(ada, "crash.py", "print(1 / int(input()))\n");
  await run(ada, "run crash");
  expect((await run(ada, "0")).error).toMatchObject({ file: "crash.py", line: 1 });
  await run(ada, "run game.js");
  expect(ada.type(".").text).toMatch(/back in town/);
  ada.type("run to the garden");
  expect(ada.state.place).toBe("garden");
});

test("run says where a line went that was meant for the town, and lets an editor's buttons through", () => {
  const { town, ada, save } = setUp();
  save(ada, "game.py", "while True: input()\n");
  ada.type("run game.py");
  for (const line of ["help", "jobs", "try flowers", "submit flowers", "edit game", "files"]) {
    expect(ada.type(line).text).toBe("That went to game.py. To come back to town, type only a dot.");
  }
  expect(ada.type("trying").text).toBe("");
  expect(ada.type("try game.py").text).toMatch(/^Trying game\.py/);
  expect(viewOf(town.world, ada.id, false).prompt).toMatch(/Command: $/);
});

test("a mod offers a job, and its own mistake marks nobody down", async () => {
  const file = join(tempFolder(), "pond.mjs");
  writeFileSync(
    file,
    `export default ({ JOBS }) => ({ name: "pond", adds: [JOBS.add({
      name: "nets", from: "mayor", request: "Count my fish.", summary: "Add up a catch", teaches: "lists", max: 4, hidden: 4,
      brief: () => ["Write total_catch(nets)."],
      starter: { py: "def total_catch(nets):\\n    return 0\\n", js: "function totalCatch(nets) {}" },
      tests: { "two nets": "Add them." },
      makeCase(between) {
        const nets = [between(1, 99), between(1, 99)];
        return { about: nets.join(), run: { call: "total_catch", args: [nets] }, answer: nets[0] + nets[1] };
      },
      judge: ({ returned }, answer) => ({ share: Number(returned.toFixed() == answer), says: "It gave " + returned }),
    }, {
      name: "rows", from: "mayor", request: "Sow.", summary: "Buy seeds", teaches: "calls", max: 1, hidden: 1, stars: [0.1, 0.2, 1],
      brief: () => [], starter: { py: "", js: "function day(town) { town.garden.buy(town.rules.grubCents) }" }, tests: { one: "Buy." },
      makeCase: () => ({ about: "a day", run: { days: 1, rules: [{ grubCents: 2 }] } }),
      judge: ({ days }) => ({ share: days[0].games.garden.seeds / 2, says: "" }),
    })] });`,
  );
  const { town, ada, save, run } = setUp({ blueprint: await loadBlueprint([], [file], () => undefined) });
  expect(ada.type("jobs").text).toMatch(/seasons.*\n.*nets +Add up a catch/);
  ada.type("edit nets.py");
  expect((await run(ada, "try nets")).text).toMatch(/It gave 0\n +Hint: Add them/);
  save(ada, "nets.py", "def total_catch(nets):\n    return sum(nets)\n");
  expect(await run(ada, "submit nets")).toMatchObject({ job: "nets", score: 4, max: 4, stars: 3 });

  ada.type("edit rows.js");
  expect(await run(ada, "submit rows")).toMatchObject({ score: 1, stars: 3 });
  expect(ada.type("top rows").text).toMatch(/Ada +1 of 1/);

  town.faults = [];
  ada.type("edit nets.js");
  await run(ada, "submit nets nets.js");
  expect(town.faults).toMatchObject([{ module: "pond" }]);
  expect(submissionsOf(town.world, ada.id, "nets").at(-1).mark).toBeNull();
});
