import { describe, expect, test } from "vitest";
import { submissionsOf } from "../../../../server/world/commons/jobs/work.ts";
import { query } from "../../../../server/world/core/inputs/dispatch.ts";
import { runSearch } from "../../../../shared/par/request.ts";
import { runPrograms, THREAD_DIED, WORK } from "../../../support/tasks.ts";
import { TestTown } from "../../../support/town.ts";
import { ANSWERS } from "./jobs/answers.ts";

/** A fair farmer, one that never sells, and one that prints and fails. */
const farmers = {
  Ada: `function day({ farm, rules }) {
  farm.sell(farm.maxDozens);
  farm.buy(Math.max(0, Math.min(farm.chickens * rules.feedGrubs - farm.grubs, farm.maxGrubs)));
}`,
  Bob: "function day() {}",
  Cy: `function day(town) {
  console.log("private <b>");
  if (town.day === 3) throw new Error("private");
}`,
};

const QUICK = { runSearch: (search) => runSearch({ ...search, budget: 5000 }) };

/** Everybody has submitted, and nothing is marked yet. */
function entered(programs = farmers, job = "seasons") {
  const town = new TestTown();
  const teacher = town.teacher();
  const submit = (student, text) => {
    town.act(student.id, { kind: "save", name: `${job}.js`, text });
    expect(student.type(`submit ${job}`).code).toBeUndefined();
    return student;
  };
  const students = Object.entries(programs).map(([name, text]) => submit(town.join(name), text));
  town.world.takeTasks();
  function raceAfter(ms) {
    town.idle(ms);
    return query(town.world, "board", "town").race;
  }
  return { town, teacher, students, submit, raceAfter };
}

describe("a tournament", () => {
  test("goes from its progress, by a race, to a podium and each entrant's worst season", async () => {
    const { town, teacher, students, raceAfter } = entered();
    const [ada, , cy] = students;
    const marks = () => [...town.records()].filter(([key]) => key.startsWith("jobs"));
    const before = marks();
    expect(teacher.type("tournament seasons").text).toContain("3 programs will play 6 new seasons");
    expect(raceAfter(0)).toMatchObject({ stage: "playing", heading: "Finding par for season 1 of 6", runners: [] });
    expect(ada.type("tournament").code).toBe("busy");
    await runPrograms(town, QUICK);
    expect(marks()).toEqual(before);
    expect(ada.heard()).toContain("type: tournament");
    expect(ada.type("tournament").text).toBe("The race is on the board. In 89 seconds, type: tournament");

    const moments = Array.from({ length: 90 }, (_, second) => raceAfter(second > 0 ? 1000 : 0));
    expect([...new Set(moments.map(({ stage }) => stage))]).toEqual(["ready", "running", "resting", "podium"]);
    expect(moments[0].runners.map(({ points }) => points)).toEqual([0, 0, 0]);
    expect(moments[17].runners).toContainEqual(expect.objectContaining({ name: "Cy", points: 0, mishap: "stopped" }));
    const { runners } = moments.at(-1);
    expect(moments[88].runners.map(({ name }) => name)).toEqual(["Ada", "Bob", "Cy"]);
    expect(runners[0]).toMatchObject({ name: "Ada", rank: 1, along: 1 });
    expect(
      runners.map(({ name }) => name),
      "No points, no podium",
    ).not.toContain("Cy");
    expect(JSON.stringify(moments)).not.toMatch(/private|seasons\.js/);

    const [, each] = /number 1 of 3 .* points: (.*)\./.exec(ada.type("tournament").text);
    const points = each.split(", ").map(Number);
    expect(points.reduce((sum, one) => sum + one)).toBe(runners[0].points);
    expect(ada.type("tournament").text).toContain(`with ${Math.min(...points)} of 100 points:\nDay 1, Mon:`);
    expect(cy.type("tournament").text).toMatch(/\| private <b>\n[^]*seasons\.js, line \d+:/);
    expect(teacher.type("tournament worst Cy").text).toContain("private <b>");
    expect(ada.type("tournament worst Cy")).toMatchObject({
      code: "bad_usage",
      text: expect.not.stringContaining("private"),
    });

    teacher.confirm("ban Bob");
    teacher.confirm("remove Cy");
    teacher.confirm("rename Ada Rob");
    town.restart();
    expect(raceAfter(0)).toMatchObject({ heading: "Won by Rob", entrants: 1, runners: [{ name: "Rob", rank: 1 }] });
    expect([...town.records().values()].join()).not.toContain("private");
    const again = town.join("Teach");
    again.confirm("ban Rob");
    expect(raceAfter(0)).toMatchObject({ heading: "Nobody scored", runners: [] });
    again.type("tournament race");
    expect(raceAfter(6000).stage).toBe("running");
    again.type("tournament podium");
    expect(raceAfter(0).stage).toBe("podium");
    for (const line of ["board latest", "round start 3"]) {
      again.type("tournament podium");
      again.confirm(line);
      expect(raceAfter(0)).toBeUndefined();
    }
    expect(again.type("tournament seasons").code).toBe("round_running");
  });

  test("plays the best submission, on cases that are new each time, for any ranked job", async () => {
    const { town, teacher, students, submit, raceAfter } = entered({ Ada: ANSWERS.fleet.js }, "fleet");
    const [ada] = students;
    submit(ada, "function day() {}");
    const runs = [];
    const work = { ...QUICK, runCase: (request) => (runs.push(JSON.stringify(request.run)), WORK.runCase(request)) };
    await runPrograms(town, work);
    expect(submissionsOf(town.world, ada.id, "fleet").map(({ mark }) => mark.score > 0)).toEqual([true, false]);
    for (let held = 0; held < 2; held++) {
      teacher.confirm("tournament fleet");
      await runPrograms(town, work);
      expect(raceAfter(8000).runners[0].points).toBeGreaterThan(0);
      expect(raceAfter(90_000).runners[0].points).toBeGreaterThan(50);
    }
    expect(new Set(runs).size).toBe(10 + 6 + 6);
  });

  test("is taken up after a restart, and waits for nobody who was removed or could not be played", async () => {
    const { town, teacher, raceAfter } = entered();
    teacher.type("tournament seasons");
    town.restart();
    const bob = town.world.idOf("Bob");
    // Only the tournament's own work is done, and Bob's entry is left waiting.
    const { takeTasks } = Object.getPrototypeOf(town.world);
    town.world.takeTasks = () =>
      takeTasks
        .call(town.world)
        .filter(({ kind, about }) => kind === "tournamentPar" || (kind === "tournamentEntry" && about.item !== 2));
    const runCase = (request) => {
      if (request.code.files["seasons.js"] === farmers.Cy) throw new Error(THREAD_DIED);
      return WORK.runCase(request);
    };
    await runPrograms(town, { ...QUICK, runCase });
    expect(raceAfter(0)).toMatchObject({ stage: "playing", heading: "Played 2 of 3 programs" });
    town.join("Teach").confirm(`remove ${town.world.name(bob)}`);
    expect(raceAfter(90_000).runners).toMatchObject([{ name: "Ada" }]);
    expect(query(town.world, "tournament").leftOut).toEqual(["Cy"]);
    expect(town.join("Cy").type("tournament").text).toContain("could not play Cy's program");
  });

  test("says why it cannot be held", () => {
    const { teacher, students } = entered({ Ada: farmers.Ada });
    expect(teacher.type("tournament feed").text).toContain("Type: tournament fleet or: tournament seasons");
    expect(teacher.type("tournament fleet").text).toContain("Nobody has submitted fleet");
    expect(teacher.type("tournament race").text).toContain("There has been no tournament");
    expect(students[0].type("tournament seasons").code).toBe("bad_usage");
  });
});
