import { describe, expect, test } from "vitest";
import { loadBlueprint } from "../../../../server/blueprints.ts";
import { makeupsOf, PIECES } from "../../../../server/world/classroom/makeup/records.ts";
import { ENROLLED } from "../../../../server/world/commons/accounts/enrolled.ts";
import { query } from "../../../../server/world/core/inputs/dispatch.ts";
import { suggestedMoves, viewOf } from "../../../../server/world/core/view.ts";
import { runTasks } from "../../../support/tasks.ts";
import { TestTown } from "../../../support/town.ts";

/** Bob plays a round, and Ada comes to town only after it. */
function missed(terms = "4 farm", settings = {}) {
  const town = new TestTown({ tickMs: 0, ...settings });
  const [teacher, bob] = town.race(terms, "Bob");
  while (town.world.meta.round) teacher.confirm("step");
  const ada = town.join("Ada");
  teacher.type("makeup Ada round 1");
  runTasks(town);
  const grades = () => {
    const [headings, ...rows] = [...query(town.world, "grades", 1)];
    return Object.fromEntries(rows.map((row) => [row[2], Object.fromEntries(headings.map((h, i) => [h, row[i]]))]));
  };
  const goOf = (player) => makeupsOf(town.world, player.id)[0].go;
  const seen = (player) => viewOf(town.world, player.id, true).state;
  return { town, teacher, ada, bob, grades, goOf, seen };
}

function playPar(player, { par }) {
  const days = par.plan.map(({ move }) => [...move.split(", ").filter((line) => line !== "nothing"), "sleep anyway"]);
  return player.type(...days.flat());
}

const sleep = (player, nights) => player.type(...Array(nights).fill("sleep anyway"));
const without = (town, pattern) => [...town.records()].filter(([key]) => !pattern.test(key));

describe("a make-up", () => {
  test("is played alone for a share of its own par, and changes no other record", () => {
    const { town, ada, bob, grades, goOf } = missed();
    expect(ada.heard()).toContain("make-up of round 1. To play it, type: makeup");
    ada.type("farm start", "buy grubs", "mow", "buy 2 seeds", "plant");
    const [records, before, go] = [without(town, /^(makeup|chance|usedIds)/), grades(), goOf(ada)];
    bob.heard("chatter");
    expect(go.terms).toMatchObject({ days: 4, game: "farm", preset: "classic", seed: expect.any(Number) });
    const opening = ada.type("makeup");
    expect(opening.text).toMatch(/make-up of round 1: 4 days[^]*The weather moves prices/);
    expect(opening.prompt).toMatch(/ make-up] Command: $/);
    expect(ada.type("mow").code).toBe("switched_off");
    const last = playPar(ada, go);
    expect(last.text).toMatch(/back in town[^]*Par, the best play found with hindsight[^]*graded: 100% of par/);
    expect(last.prompt).not.toContain("make-up");
    expect(without(town, /^(makeup|chance|usedIds)/)).toEqual(records);
    expect(town.world.all(PIECES).size).toBe(0);
    expect(bob.heard("chatter")).toBe("");
    expect(grades().Bob).toMatchObject(before.Bob);
    expect(grades().Ada).toMatchObject({ ...before.Ada, played: "no", percent_of_par: null, makeup: 100 });
    expect(grades().Ada).toMatchObject({ makeup_rank: 1, makeup_days: 4, makeup_balance: go.par.balanceCents / 100 });
  });

  test("has one go, and another only if it is granted, with other weather", () => {
    const { town, teacher, ada, grades, goOf } = missed();
    const first = goOf(ada);
    ada.type("makeup", "sleep anyway");
    expect(ada.type("farm start").text).toContain("Your make-up is over");
    const poor = grades().Ada.makeup;
    expect(poor).toBeLessThan(50);
    expect(ada.type("makeup").text).toMatch(/% of par[^]*no make-up to play/);
    expect(ada.type("makeup Ada round 1").code).toBe("bad_usage");
    expect(teacher.type("makeup Ada round 1").text).toContain("A new go replaces that grade");
    teacher.yes();
    runTasks(town);
    expect(goOf(ada).terms.seed).not.toBe(first.terms.seed);
    expect(grades().Ada.makeup).toBe(poor);
    ada.type("makeup");
    playPar(ada, goOf(ada));
    expect(grades().Ada.makeup).toBe(100);
  });

  test("neither holds up the town's night nor hears it, and the student's own farm is shut meanwhile", () => {
    const { town, ada, bob, seen } = missed();
    ada.type("farm start", "buy 1 grub");
    expect(ada.type("makeup").text).toMatch(/First see to your own farm[^]*buy grubs/);
    ada.type("buy grubs", "buy 50 grubs", "makeup");
    ada.heard();
    bob.type("sleep");
    const [own, day] = [ada.state.farm, town.world.clock.day];
    bob.type("sleep", "sleep", "tell Ada Good luck");
    expect(town.world.clock.day).toBe(day + 2);
    expect(ada.state.farm).toMatchObject({ day: own.day, balanceCents: own.balanceCents, chickens: own.chickens });
    expect(ada.heard()).toMatch(/^Bob [^\n]*Good luck[^\n]*$/);
    expect(seen(ada)).toMatchObject({ day: 1, round: { number: 1, days: 4 }, farm: { day: 1 } });
  });

  test("takes aliases, sentences and a day's number, and leaves talk and files to the town", () => {
    const { town, ada, bob, seen } = missed();
    ada.type("makeup", "alias day buy grubs; sleep", "day");
    expect(town.act(ada.id, { kind: "line", line: "please buy some grubs; sleep", day: 2 }).code).toBeUndefined();
    expect(seen(ada).day).toBe(3);
    expect(town.act(ada.id, { kind: "line", line: "sleep", day: 2 }).code).toBe("wrong_day");
    expect(town.act(ada.id, { kind: "line", line: "tell Bob Nearly there", day: 3 }).code).toBeUndefined();
    expect(bob.heard()).toContain("Nearly there");
    expect(ada.type("give Bob 1 egg").text).toContain("played alone");
    expect(ada.type("help makeup").text).toContain("Play a round that you missed");
    expect(suggestedMoves(town.world, ada.id).map(({ line }) => line)).toContain("makeup pause");
  });

  test("survives a restart and a rename, and a restart before its par is found", () => {
    const { town, teacher, bob, grades, seen } = missed();
    teacher.confirm("makeup Bob round 1");
    bob.type("makeup", "buy grubs", "sleep");
    const { farm } = seen(bob);
    teacher.confirm("rename Bob Rob");
    town.restart();
    const rob = town.join("Rob");
    expect(rob.welcome.text).toContain("You are in your make-up of round 1, on day 2 of 4");
    expect(seen(rob)).toMatchObject({ name: "Rob", farm });
    expect(sleep(rob, 3).text).toContain("Par is still being worked out");
    expect(rob.type("makeup").text).toContain("waiting for par");
    town.restart();
    runTasks(town);
    expect(grades().Rob.makeup).toBeGreaterThan(0);
    expect(town.join("Rob").welcome.text).toContain("Your make-up of round 1 is graded");
  });

  test.each(["present", "away"])("is set aside by a real round, with its student %s", (where) => {
    const { town, teacher, ada, seen } = missed();
    ada.type("makeup", "buy grubs", "sleep");
    const { farm } = seen(ada);
    if (where === "away") ada.leave();
    teacher.confirm("round start 2 lawns");
    const told = where === "away" ? town.join("Ada").welcome.text : ada.heard();
    expect(told).toContain("After this round, type: makeup");
    expect(told).toContain("You are in round 2");
    teacher.type("resume");
    expect(ada.type("makeup").code).toBe("round_running");
    expect(ada.type("mow").code).toBeUndefined();
    teacher.type("round end");
    ada.type("makeup");
    expect(seen(ada).farm).toEqual(farm);
  });

  test("goes with its student, and can be taken back", () => {
    const { town, teacher, ada, bob, grades } = missed();
    teacher.confirm("makeup Bob 1");
    for (const each of [ada, bob]) each.type("makeup", "buy grubs");
    teacher.confirm("makeup Bob round 1 off");
    expect(bob.heard()).toContain("Your teacher has stopped your make-up");
    expect(bob.type("look").prompt).not.toContain("make-up");
    teacher.confirm("remove Ada");
    expect([...town.records().keys()].filter((key) => key.startsWith("makeup"))).toEqual([]);
    town.restart();
    expect(grades().Bob.makeup).toBeNull();
  });

  test("follows its row of the class list to another account, granted or graded", () => {
    const { town, teacher, ada, grades, goOf } = missed();
    const [cy, di] = [town.join("Cy"), town.join("Di")];
    town.act(undefined, (turn) => ENROLLED.update(turn, ada.id, { studentId: "7", fullName: "Ada Byron" }));
    expect(teacher.type("tie Cy Ada").text).toMatch(/set work and make-ups.*keeps its grades for any rounds/);
    teacher.yes();
    expect(ada.type("makeup").text).toContain("no make-up to play");
    cy.type("makeup");
    playPar(cy, goOf(cy));
    teacher.confirm(`tie ${di.name} Cy`);
    expect(grades()).toMatchObject({ Di: { student_id: "7", makeup: 100 }, Cy: { makeup: null } });
  });

  test("keeps its grade when a second go is granted again, begun and taken back", () => {
    const { town, teacher, ada, grades, goOf } = missed();
    expect(teacher.type("makeup Ada round 1").text).toContain("already, and has not started it");
    ada.type("makeup");
    playPar(ada, goOf(ada));
    teacher.confirm("makeup Ada round 1");
    runTasks(town);
    ada.type("makeup", "sleep anyway");
    expect(teacher.type("makeup Ada round 1").text).toContain("This throws it away");
    expect(teacher.type("makeup Ada round 1 off").text).toContain("The earlier grade stays.");
    teacher.yes();
    expect([grades().Ada.makeup, goOf(ada), town.world.all(PIECES).size]).toEqual([100, null, 0]);
    expect(ada.heard()).toContain("back in town");
    expect(teacher.type("makeup Bob round 1 off").text).toContain("Bob has no make-up of round 1");
  });

  test("is refused for a round that cannot be played again, in words that say why", () => {
    const { teacher, ada } = missed();
    teacher.confirm("round start 5");
    expect(teacher.type("makeup Ada round 2").text).toContain("still running");
    teacher.type("round end");
    expect(teacher.type("makeup Ada round 2").text).toContain("ended on its first day");
    expect(teacher.type("makeup Ada round 3").text).toContain("has had 2 rounds. For the latest, type: top");
    expect(teacher.type("makeup Ada").text).toContain("makeup NAME round N");
    expect(teacher.type("makeup").text).toMatch(/Round 1 +Ada +not started/);
    expect(ada.type("makeup pause").code).toBe("not_found");
  });
});

describe("a make-up of", () => {
  test("the lawns ends with the win", () => {
    const { ada, grades, goOf } = missed("20 lawns");
    const { plan } = goOf(ada).par;
    ada.type("makeup");
    for (const { move } of plan) ada.type(...move.split(", "), "sleep");
    expect(grades().Ada).toMatchObject({ makeup: 100, makeup_days: plan.length });
  });

  test("the garden can grow as many crops in a day as a timed round can, and has a rank", () => {
    const { ada, grades } = missed("1 garden");
    ada.type("makeup", "deposit $10", "buy 3 seeds");
    expect(ada.type("plant 1").text).toContain("makeup wait");
    expect(ada.type("makeup wait").text).toMatch(/harvested[^]*waited 10 ticks/);
    expect(ada.type("plant 1", "makeup wait", "plant 1", "sleep").text).toContain("graded: 3 flowers");
    expect(grades().Ada).toMatchObject({ makeup: null, makeup_rank: 1 });
  });

  test.each(["3", "3 weather", "3 scarce"])("round start %s is played to its end", (terms) => {
    const { ada, grades } = missed(terms);
    ada.type("makeup");
    for (let day = 0; day < 3; day++) expect(ada.type("buy grubs").code ?? ada.type("sleep").code).toBeUndefined();
    expect(grades().Ada).toMatchObject({ makeup_days: 3, makeup: terms === "3 scarce" ? null : expect.any(Number) });
  });

  test("a mod's game is played by the mod", async () => {
    const blueprint = await loadBlueprint([], ["docs/examples/fishing.mjs"], () => undefined);
    const { ada, grades } = missed("2 fishing", { blueprint });
    expect(ada.type("makeup", "fish").code).toBeUndefined();
    expect(sleep(ada, 2).text).toMatch(/graded: .*1 fish/);
    expect(grades().Ada.makeup_rank).toBe(1);
  });
});
