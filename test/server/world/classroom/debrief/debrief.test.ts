import { describe, expect, test } from "vitest";
import { boardOf } from "../../../../../server/world/classroom/board/board.ts";
import { resultsOf } from "../../../../../server/world/classroom/debrief/results.ts";
import { taskKindNamed } from "../../../../../server/world/core/inputs/dispatch.ts";
import { NIGHTS } from "../../../../../server/world/games/farm/history.ts";
import { daysSheet } from "../../../../../server/world/games/farm/sheet.ts";
import { farmPar } from "../../../../../shared/par/farm.ts";
import { lawnsPar } from "../../../../../shared/par/lawns.ts";
import { DEFAULT_RULES } from "../../../../../shared/rules.ts";
import { runTasks, WORK } from "../../../../support/tasks.ts";
import { TestTown } from "../../../../support/town.ts";

const classic = { rulesOn: () => DEFAULT_RULES, budget: 100_000 };
const PLAN = farmPar({ days: 5, ...classic }).plan;

/** Ada plays par. So does Bob, but he buys 100 grubs too many on day 4. Cy does nothing. */
function lesson(days = 5) {
  const town = new TestTown();
  const [teacher, ada, bob, cy] = town.race("5 farm", "Ada", "Bob", "Cy");
  for (const { day, lines } of PLAN.slice(0, days)) {
    ada.type(...lines);
    bob.type(...lines, ...(day === 4 ? ["buy 100 grubs"] : []));
    town.tick(30);
  }
  return { town, teacher, ada, bob, cy };
}

describe("a farm round", () => {
  test("par is found while it runs, and shown nowhere until it is over", () => {
    const { town, teacher, ada } = lesson(4);
    runTasks(town);
    expect(JSON.stringify([...town.records()])).toContain("9293");
    expect([ada.type("debrief").code, teacher.type("board debrief").code]).toEqual(["round_running", "round_running"]);
    expect(JSON.stringify([boardOf(town.world, "town"), [...resultsOf(town.world, 1)]])).not.toMatch(/92\.?93|OfPar/);
    town.tick(30);
    expect(ada.type("debrief").text).toContain("Par, the best play found: $92.93 after 5 days.");
  });

  test("the debrief sets each day beside par's, and names the one that cost most", () => {
    const { town, ada, bob, cy } = lesson();
    runTasks(town);
    expect(ada.type("debrief").text).toMatch(
      /number 1 of 3, with \$92\.93 after 5 days\. That is 100% of par\.[^]*No day cost/,
    );
    const { text } = bob.type("debrief");
    expect(text).toMatch(/^ {2}1 Mon +buy 8 +1 +\$89\.60 +buy 8 +1 +\$89\.60$/m);
    expect(text).toContain("Day 4 cost most");
    expect(cy.type("debrief").text).toContain("left alone on 5 days");
    expect([...resultsOf(town.world, 1).values()]).toMatchObject([
      { rank: 1, percentOfPar: 100, automaticDays: 0 },
      { rank: 2, balanceCents: 7593, percentOfPar: 81.7, automaticDays: 0 },
      { rank: 3, automaticDays: 5 },
    ]);
  });

  test("whoever asks before the search is done is told when it is", () => {
    const { town, teacher, bob } = lesson();
    expect(bob.type("debrief").text).toMatch(/Par is still being worked out[^]*will follow/);
    teacher.type("debrief bob");
    runTasks(town);
    expect(bob.heard()).toMatch(/Your debrief is ready[^]*\$92\.93[^]*Day 4 cost most/);
    expect(teacher.heard()).toMatch(/Bob's debrief is ready[^]*Day 4 cost most/);
  });

  test("only a teacher sees somebody else's, and an earlier round's can be had after a restart", () => {
    const { town, teacher, ada } = lesson();
    expect(ada.type("debrief Bob").code).toBe("not_allowed");
    runTasks(town);
    teacher.confirm("round start 3 lawns");
    town.restart();
    for (const line of ["debrief Bob round 1", "debrief round 1 bob", "debrief Bob 1"]) {
      expect(town.join("Teach").type(line).text).toContain("Day 4 cost most");
    }
  });

  test("one that is ended early has the par of the days that were played", () => {
    const { town, teacher, ada } = lesson(2);
    runTasks(town);
    teacher.type("round end");
    expect(ada.type("debrief").text).toContain("Par is still being worked out");
    runTasks(town);
    expect(ada.type("debrief").text).toMatch(/best play found: \$[\d.]+ after 2 days/);
  });

  test("a student who is removed during their search leaves nothing behind", () => {
    const { town, teacher, bob } = lesson();
    const task = { kind: "review", about: { round: 1, id: bob.id, asker: bob.id } };
    const results = taskKindNamed(town.world, "review").prepare(town.world, task.about).map(WORK.runSearch);
    expect(results).not.toEqual([]);
    teacher.confirm("remove Bob");
    const before = town.records();
    town.act(undefined, { kind: "taskEnded", task, results });
    expect(town.records()).toEqual(before);
  });

  test("days.csv says which days were automatic, and leaves that empty for an upgraded row", () => {
    const { town } = lesson(1);
    const automatic = (round) => [...daysSheet(town.world, round)].map((row) => row.at(-1));
    expect([automatic(1), automatic(2)]).toEqual([["automatic", "no", "no", "yes"], ["automatic"]]);
    town.act(undefined, (turn) =>
      turn.put(NIGHTS, 1, { townDay: 1, rows: turn.find(NIGHTS, 1).rows.map((row) => row.slice(0, -1)) }),
    );
    expect(automatic()).toEqual(["automatic", null, null, null]);
    expect(resultsOf(town.world, 1).get(2).automaticDays).toBeUndefined();
  });

  test("the board ends with the class against par, and shows what the teacher chooses", () => {
    const { town, teacher } = lesson();
    runTasks(town);
    const shown = (line) => teacher.confirm(line).code ?? boardOf(town.world, "town");
    const { finale } = shown("board debrief");
    expect(finale).toMatchObject({ round: 1, isDebrief: true, curves: [{ days: [1, 2, 3, 4, 5] }, {}, {}] });
    expect(finale.days.at(-1)).toMatchObject({ parCents: 9293, medianCents: 7593 });
    expect(finale.days[3].costliestFor).toBeGreaterThan(0);
    expect(shown("board all")).toMatchObject({ heading: "All time" });
    expect(shown("round start 3")).toMatchObject({ heading: "Round 2" });
    expect(shown("board round 1")).toMatchObject({ heading: "Round 1, final", finale: { isDebrief: false } });
    expect(shown("board latest").finale).toBeUndefined();
    expect(["board round 3", "board sideways"].map(shown)).toEqual(["not_found", "bad_usage"]);
  });
});

test.each([
  ["2 scarce", /no par: in a scarce market/],
  ["2 garden", /with 0 flowers[^]*no par for the garden/],
])("a round of %s has no par, and says so", (terms, reason) => {
  const town = new TestTown();
  const [, ada] = town.race(terms, "Ada");
  town.tick(60);
  const searches = town.world
    .takeTasks()
    .flatMap(({ kind, about }) => taskKindNamed(town.world, kind).prepare(town.world, about) ?? []);
  expect(searches).toEqual([]);
  expect(ada.type("debrief").text).toMatch(reason);
});

test("a round of the lawns sets each night's cash beside par's", () => {
  const town = new TestTown();
  const [, ada, bob] = town.race("8 lawns", "Ada", "Bob");
  for (const { lines } of lawnsPar({ days: 8, ...classic }).plan) {
    ada.type(...lines);
    bob.type("mow");
    town.tick(30);
  }
  runTasks(town);
  expect(ada.type("debrief").text).toContain("That is 100% of par.");
  expect(bob.type("debrief").text).toMatch(
    /with \$8\.00 after 8 days[^]*Day 5 was the first to differ.*buy 1 scissors/,
  );
});
