import { describe, expect, test } from "vitest";
import { taskKindNamed } from "../../../../server/world/core/inputs/dispatch.ts";
import { FARMHANDS } from "../../../../server/world/workshop/farmhand/records.ts";
import { NIGHT_WAITS_MS } from "../../../../server/world/workshop/farmhand/work.ts";
import { COUNTER, FEEDERS } from "../../../support/farmhands.ts";
import { WORK } from "../../../support/tasks.ts";
import { TestTown } from "../../../support/town.ts";

/** Runs the waiting programs. What it returns hands their results to the world, however that has moved on. */
async function compute(town) {
  const actions = [];
  for (const task of town.world.takeTasks()) {
    const kind = taskKindNamed(town.world, task.kind);
    const requests = kind.work.name === "playDays" && kind.prepare(town.world, task.about);
    if (requests)
      actions.push({
        kind: "taskEnded",
        task,
        results: await Promise.all(requests.map((each) => WORK.playDays(each))),
      });
  }
  return () => actions.flatMap((action) => town.act(undefined, action).deliveries);
}

const save = (town, { id }, name, text) => town.act(id, { kind: "save", name, text });
const work = async (town) => (await compute(town))();

function hired(text = FEEDERS.js, settings = {}) {
  const town = new TestTown(settings);
  const [teacher, ada, bob] = [town.teacher(), town.join("Ada"), town.join("Bob")];
  save(town, ada, "hand.js", text);
  ada.type("farm start", "farmhand hand.js");
  function dawn() {
    teacher.confirm("step");
    ada.heard();
  }
  async function days(count) {
    for (let day = 0; day < count; day++) {
      dawn();
      await work(town);
    }
  }
  return { town, teacher, ada, bob, dawn, days };
}

describe("try", () => {
  test("shows two weeks, changes no game, and is what the real dawns then do", async () => {
    const { town, ada, dawn, days } = hired(
      FEEDERS.js.replace("farm.sell", "if (farm.day === 1) console.log(Math.random());\n$&"),
    );
    dawn();
    const finishFirstDay = await compute(town);
    const before = ada.state;
    expect(ada.type("try hand.js").text).toMatch(/^Trying hand.js/);
    const { result, lines } = (await work(town)).find(({ kind }) => kind === "result");
    expect(lines[3]).toBe("Day 3, Wed: Bought 8 grubs. Farm: $78.70, 3 chickens. | Left: 8920");
    expect(result.days).toHaveLength(14);
    expect(ada.state).toEqual(before);

    finishFirstDay();
    expect(FARMHANDS.of(town.world, ada.id).days[0].printed).toEqual(result.days[0].printed);
    ada.leave();
    await days(13);
    dawn();
    expect(ada.state.farm).toEqual(result.days[13].farm);
  });

  test("keeps what was printed and raised as text, for its owner alone", async () => {
    const { town, ada } = hired(
      'function day() {\nconsole.log("\\x1b[2Ja\\u202e\\n  b\\n".repeat(20));\nthrow Error("\\x1b[1m" + "c".repeat(999)) }',
    );
    ada.type("try hand.js");
    const [{ to, lines, result }, ...others] = await work(town);
    expect([to, others]).toEqual([[ada.id], []]);
    expect(lines.slice(1, 3)).toEqual(["  | [2Ja", "  |   b"]);
    expect(lines).toContain("  | ...and 31 more lines");
    expect(result.error).toMatchObject({ file: "hand.js", line: 3 });
    expect(JSON.stringify([lines, result])).not.toMatch(/u001b|\u202e|c{500}/);
  });

  test("of a hundred at once, three wait, and only that student is refused", async () => {
    const { town, ada, bob } = hired("");
    const replies = Array.from({ length: 100 }, () => ada.type("try hand.js"));
    expect(replies.filter(({ code }) => code === "busy")).toHaveLength(97);
    save(town, bob, "hand.js", "");
    expect(bob.type("try hand.js").code).toBeUndefined();
    expect((await work(town)).filter(({ kind }) => kind === "result")).toHaveLength(4);
    expect(ada.type("try hand.js").code).toBeUndefined();
  });
});

describe("a farmhand", () => {
  test("says in one line what it did, also after its owner has been away", async () => {
    const { town, ada, bob, days } = hired();
    await days(1);
    expect(ada.heard()).toBe("Your farmhand bought 8 grubs. | Left: 9960");
    ada.leave();
    await days(3);
    expect(town.join("Ada").welcome.text).toMatch(/away:\n  Day 5: Your farmhand sold 1 dozen.*\n  It has had 3 days/);
    expect(ada.type("farmhand").lines).toHaveLength(5);
    expect(bob.heard()).not.toMatch(/Left/);
    ada.type("farmhand off");
    await days(1);
    expect(ada.heard()).toBe("");
  });

  test("drops a day's moves at an error, costs no flock, and stops at the third", async () => {
    const { town, ada, days } = hired("function day(town) {\ntown.memory.a = 1; town.farm.buy(1);\nnothing() }");
    await days(2);
    expect(ada.heard()).toMatch(/^Your farmhand met an error, and made no move. hand.js, line 3: /);
    save(town, ada, "hand.js", "function day(town) {\ntown.farm.buy(1);\nnothing() }");
    await days(2);
    expect(FARMHANDS.of(town.world, ada.id)).toMatchObject({ file: "hand.js", memory: "{}" });
    await days(1);
    expect(ada.heard()).toMatch(/stopped after three days of errors/);
    expect(ada.state.farm).toMatchObject({ day: 1, chickens: 1, grubs: 0 });
    expect(ada.type("farmhand").text).toMatch(/^You have no farmhand at work/);
  });

  test("has its moves checked against the world as it then is, and wakes nobody", async () => {
    const { town, ada, dawn } = hired("function day(town) { town.lawns.mow(); town.farm.buy(8) }");
    dawn();
    const finish = await compute(town);
    ada.type("mow", "sleep anyway");
    finish();
    finish();
    expect(ada.heard()).toMatch(/^Your farmhand bought 8 grubs. The town refused "mow": You have mowed today[^\n]*$/);
    expect(ada.state).toMatchObject({ asleep: true, lawns: { daysWorked: 1 }, farm: { grubs: 8 } });
  });

  test.each(["remove Ada", "ban Ada", "round start 5", "farmhand off Ada", "allow farmhands off", "step", "pause"])(
    "makes no move that was worked out before: %s",
    async (line) => {
      const { town, teacher, ada, dawn } = hired(COUNTER);
      dawn();
      const finish = await compute(town);
      expect(teacher.confirm(line).code).toBeUndefined();
      finish();
      expect([...town.records().values()].join()).not.toMatch(/"seeds":1/);
      if (line !== "pause") return;
      teacher.type("resume");
      await work(town);
      expect(ada.state.garden.seeds).toBe(1);
    },
  );

  test("works a day once, wherever a restart comes, and owns up to one that it missed", async () => {
    const { town, ada, dawn } = hired(COUNTER);
    dawn();
    town.restart();
    await compute(town);
    town.restart();
    await work(town);
    town.restart();
    await work(town);
    expect(town.join("Ada").state.garden.seeds).toBe(1);
    town.join("Teach");
    dawn();
    dawn();
    await work(town);
    expect(ada.type("farmhand").lines.slice(1)).toEqual([
      "Day 2: Your farmhand bought 1 seed. | 1",
      "Day 3: Your farmhand missed day 3, which ended before it could work.",
      "Day 4: Your farmhand bought 1 seed. | 2",
    ]);
  });

  test("owns up to a day that could not be run", () => {
    const { town, ada, dawn } = hired();
    dawn();
    const [task] = town.world.takeTasks();
    town.act(undefined, { kind: "taskEnded", task, results: null });
    expect(ada.heard()).toBe("Your farmhand could not be run today, through no fault of yours.");
    expect(town.world.takeTasks()).toEqual([]);
  });

  test("holds up the night until it has worked, and only briefly", async () => {
    const { town, ada, bob, teacher, dawn } = hired(COUNTER, { dayTicks: 2 });
    bob.leave();
    dawn();
    expect(ada.type("sleep anyway").text).toMatch(/Night falls in a moment/);
    town.tick(3);
    expect(ada.state.day).toBe(2);
    await work(town);
    town.idle(0);
    ada.type("sleep anyway");
    town.idle(NIGHT_WAITS_MS - 1);
    expect(ada.state.day).toBe(3);
    town.idle(1);
    expect(ada.state.day).toBe(4);
    for (const player of [ada, teacher]) player.leave();
    expect(town.world.isRunning).toBe(false);
  });

  test("rests in a round unless it is allowed, and then its owner is marked", async () => {
    const { town, teacher, ada, days } = hired();
    teacher.confirm("round start 5");
    teacher.type("resume");
    await days(1);
    expect(ada.type("farmhand").text).toMatch(/rests, because a round is running\.$/);
    expect(teacher.type("who").text).not.toMatch(/bot/);
    teacher.type("allow farmhands on");
    await work(town);
    expect(ada.heard()).toMatch(/Your farmhand bought/);
    ada.type("farmhand off");
    expect(teacher.type("who").text).toMatch(/Ada.*bot/);
  });

  test.each([
    ["town.lawns.mow()", 1],
    ["town.farm.buy(0)", 2],
  ])("runs an absent owner's fed farm only if it sees to it: %s", async (move, day) => {
    const { ada, teacher, days } = hired(`function day(town) { ${move} }`);
    ada.type("buy 100 grubs");
    ada.leave();
    await days(2);
    expect(ada.state.farm.day).toBe(1 + day);
    expect(teacher.heard()).not.toMatch(/farmhand/);
  });

  test("of an absent owner draws on a scarce market like anybody else", async () => {
    const { ada, days } = hired("function day({ farm }) { farm.buy(farm.maxGrubs) }", { rules: { marketShare: 10 } });
    ada.leave();
    await days(1);
    expect(ada.state.farm.grubs).toBe(80);
  });

  test("can be stopped by a teacher or the desk, and by no classmate", () => {
    const { town, teacher, ada, bob } = hired();
    expect(bob.type("farmhand off Ada").code).toBe("not_allowed");
    expect(teacher.type("farmhands").text).toMatch(/Ada \(hand.js\)/);
    expect(town.act(0, { kind: "deskLine", line: "farmhands off Ada" }).text).toBe("You have stopped Ada's farmhand.");
    expect(ada.heard()).toMatch(/A teacher has stopped your farmhand/);
  });
});
