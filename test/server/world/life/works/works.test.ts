import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { blueprintOf } from "../../../../../server/blueprints.ts";
import { endDay } from "../../../../../server/world/core/time.ts";
import { suggestedMoves } from "../../../../../server/world/core/view.ts";
import { boardOf } from "../../../../../server/world/classroom/board/board.ts";
import { PLANS } from "../../../../../server/world/life/works/plans.ts";
import { WORKS } from "../../../../../server/world/life/works/records.ts";
import { siteOf } from "../../../../../server/world/life/works/site.ts";
import { farmOf } from "../../../../../server/world/games/farm/records.ts";
import { TestTown } from "../../../../support/town.ts";
import { builders, makeReady, setWorks } from "./site.ts";

const pupils = (count) => Array.from({ length: count }, (_, i) => `Pupil${i + 1}`);
const nextDay = (town, days = 1) => Array.from({ length: days }, () => town.act(undefined, endDay));
const sizeOf = (town) => WORKS.of(town.world).size;

describe("giving", () => {
  test.each([
    ["donate flowers", 5, 0],
    ["Donate my flowers to the bandstand", 5, 0],
    ["donate 2 flowers", 2, 0],
    ["donate 5 eggs", 0, 5],
    ["donate eggs 5", 0, 5],
    ["donate an egg", 0, 1],
    ["donate 40 eggs", 0, 6],
    ["donate a dozen eggs", 0, 6],
    ["donate all", 5, 6],
    ["donate flowers and eggs", 5, 6],
  ])("%s gives %i flowers and %i eggs", (line, flowers, eggs) => {
    const [town, ada] = builders(["Ada"]);
    expect(ada.type(line).code).toBeUndefined();
    expect([ada.state.garden.flowers, ada.state.farm.eggs]).toEqual([50 - flowers, 50 - eggs]);
    expect(WORKS.of(town.world).given).toEqual({ flowers, eggs, shifts: 0 });
  });

  test.each([
    ["donate", "Flowers, eggs or both?"],
    ["donate 3", "one number and one thing"],
    ["donate 2 eggs 3 flowers", "one number and one thing"],
    ["donate $5", "take flowers, eggs and labour"],
    ["donate chickens", "take flowers, eggs and labour"],
    ["donate 0 eggs", "more than zero"],
    ["donate -1 eggs", "negative"],
    ["donate 1.5 eggs", "not a whole number"],
  ])("%s spends nothing on a guess", (line, why) => {
    const [town, ada] = builders(["Ada"]);
    const before = town.records();
    expect(ada.type(line).text).toContain(why);
    expect(town.records()).toEqual(before);
  });

  test("a bare donate gives the one thing that it can mean", () => {
    const [, ada] = builders(["Ada"]);
    expect(ada.type("donate eggs", "donate").text).toContain("You give 5 flowers.");
  });

  test("a day's share holds across gifts and restarts, and comes again at dawn", () => {
    const [town, ada] = builders(["Ada"]);
    expect(ada.type("build", "donate 4 eggs", "donate 4 eggs").text).toMatch(/You give 2 eggs[^]*you keep the rest/);
    town.restart();
    const again = town.join("Ada");
    expect(["donate eggs", "build"].map((line) => again.type(line).code)).toEqual(["over_limit", "over_limit"]);
    nextDay(town);
    expect(["donate eggs anyway", "build"].map((line) => again.type(line).code)).toEqual([undefined, undefined]);
  });

  test("a newcomer is told where to go and how to get something to give", () => {
    const ada = new TestTown().join("Ada");
    expect(ada.type("donate 5 eggs").text).toContain("Type: go square, then: donate 5 eggs");
    expect(ada.type("build").text).toContain("Type: go square, then: build");
    expect(ada.type("go square", "donate").text).toMatch(/buy 5 seeds[^]*farm start[^]*Type: build/);
  });

  test("giving eggs is neither trade nor business, so an unfed farm stays shut", () => {
    const [town, ada] = builders(["Ada"]);
    nextDay(town);
    const before = farmOf(town.world, ada.id);
    ada.type("donate 5 eggs");
    const after = { ...before, books: { ...before.books, eggs: before.books.eggs - 5 } };
    expect(farmOf(town.world, ada.id)).toEqual(after);
    nextDay(town);
    expect(farmOf(town.world, ada.id).books).toEqual(after.books);
  });

  test("a round takes labour and no goods, and building wakes nobody", () => {
    const town = new TestTown({ tickMs: 0, rules: { startEggs: 50 } });
    const [teacher, ada] = town.race("5", "Ada", "Bob");
    expect(ada.type("go square", "donate eggs").code).toBe("round_running");
    expect(ada.type("works").text).not.toMatch(/flower|egg/i);
    teacher.type("pause");
    expect(ada.type("build").code).toBe("paused");
    teacher.type("resume");
    expect(ada.type("sleep anyway", "build").code).toBeUndefined();
    expect(ada.state.asleep).toBe(true);
  });

  test("progress shows in the square, to bystanders, in the news and on a phone", () => {
    const [town, ada, bob] = builders(["Ada", "Bob"]);
    const buttons = () => suggestedMoves(town.world, ada.id).map(({ line }) => line);
    expect(buttons()).toEqual(expect.arrayContaining(["donate flowers", "build"]));
    town.nowMs += 10_000;
    ada.type("build", "donate all");
    expect(buttons()).not.toContain("build");
    expect(bob.heard("chatter")).toContain("Ada works a shift on the bandstand: 3%.");
    bob.type("build", "donate all");
    expect(ada.heard()).toContain("News: The bandstand has got as far as a floor, nearly level.");
    expect(ada.type("look").text).toContain("(26%). So far: a floor");
    expect(ada.type("look floor").text).toContain("An egg");
    expect(ada.type("works").text).toMatch(/10 of 40[^]*Helped so far: Ada and Bob/);
  });
});

describe("size", () => {
  test("it is set at the first gift, and never grows", () => {
    const [town, ada] = builders(["Ada", "Bob"]);
    town.teacher();
    town.join("Cy").leave();
    expect(sizeOf(town)).toBeNull();
    ada.type("build");
    expect(sizeOf(town)).toBe(3);
    for (const name of pupils(5)) town.join(name).type("go square", "build");
    nextDay(town);
    expect(sizeOf(town)).toBe(3);
  });

  test("it shrinks five days after players leave, which can finish it", () => {
    const [town, ada, ...others] = builders(["Ada", ...pupils(9)]);
    for (const player of [ada, ...others]) player.type("build", "donate all");
    for (const player of others) player.leave();
    nextDay(town, 4);
    expect(sizeOf(town)).toBe(8);
    nextDay(town);
    expect(sizeOf(town)).toBe(1);
    expect(ada.heard()).toContain("ready to raise");
  });

  test("a class that listens for a while still counts, and windows left open do not", () => {
    const [town, ada] = builders(["Ada", "Bob", "Cy"]);
    ada.type("build");
    town.nowMs += 200_000;
    nextDay(town, 6);
    expect(sizeOf(town)).toBe(3);
    town.nowMs += 200_000;
    nextDay(town);
    expect(sizeOf(town)).toBe(1);
  });
});

describe("raising", () => {
  test("it takes three on one day, and the place is there for good", () => {
    const [town, ada, bob, cy, di] = builders(["Ada", "Bob", "Cy", "Di"]);
    expect(ada.type("go bandstand").code).toBeDefined();
    makeReady(town);
    expect(ada.type("build").text).toContain("2 more pairs of hands");
    expect(ada.type("build").code).toBe("not_allowed");
    nextDay(town);
    bob.type("build");
    expect(cy.type("build").text).toContain("1 more pair of hands");
    ada.type("build");
    expect(di.heard()).toContain("Bob, Cy and Ada raised the bandstand! It stands northwest of the square");
    town.restart();
    const back = town.join("Di");
    expect([back.state.works, boardOf(town.world, "town").works]).toEqual([{ finished: 1 }, { finished: 1 }]);
    expect(back.type("map").text).toContain("bandstand");
    expect(back.type("northwest", "look plaque").text).toContain("Ada, Bob, Cy");
    expect(back.type("works").text).toContain("A pond is being built (0%)");
  });

  test("with fewer than three students it takes them all, but for the idle", () => {
    const [town, ada] = builders(["Ada", "Bob"]);
    const teacher = town.teacher();
    makeReady(town);
    teacher.type("go square", "build");
    ada.type("build");
    expect(ada.state.works.finished).toBe(0);
    town.nowMs += 120_000;
    ada.type("build");
    expect(ada.state.works.finished).toBe(1);
  });

  test("a teacher is never waited for, and can raise every work alone", () => {
    const [town, ada] = builders(["Ada"]);
    const teacher = town.teacher();
    makeReady(town);
    ada.type("build");
    ada.leave();
    for (const finished of [1, 2, 3]) {
      expect(teacher.state.works).toEqual({ finished });
      makeReady(town);
      teacher.type("go square", "build");
    }
    expect(teacher.type("works").text).toContain("the bandstand, the pond, the library and the clock tower");
    expect(["build", "donate"].map((line) => teacher.type(line).code)).toEqual(["not_allowed", "not_allowed"]);
  });

  test("every helper shares the deed, and one who is away hears of it", () => {
    const raised = [];
    const listener = { name: "listener", onDeed: { "raise work": (_turn, deed) => raised.push(deed) } };
    const [town, ada, bob] = builders(["Ada", "Bob"], { blueprint: blueprintOf([], [listener]) });
    bob.type("donate eggs");
    bob.leave();
    makeReady(town);
    ada.type("build");
    expect(raised).toEqual([ada, bob].map(({ id }) => ({ name: "raise work", player: id, thing: "bandstand" })));
    expect(town.join("Bob").welcome.text).toContain("The bandstand that you helped with is up.");
  });

  test("a plaque is bounded, shows its reader, and loses an erased student", () => {
    const town = new TestTown({ tickMs: 0 });
    const players = pupils(70).map((name) => town.join(name));
    for (const player of players) player.type("go square", "build");
    makeReady(town);
    players[0].type("build");
    town.teacher().confirm("remove Pupil1");
    for (const player of players.slice(1, 4)) player.type("build");
    const { text } = players[69].type("go bandstand", "look plaque");
    expect(text.match(/Pupil/g)).toHaveLength(60);
    expect(text).toMatch(/Pupil70[^]*and 9 others/);
    expect(text).not.toMatch(/Pupil1\b/);
  });

  test("a class's own place behind an unbuilt work can be reached and left", () => {
    const folder = mkdtempSync(join(tmpdir(), "works-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, "shed.yaml");
    writeFileSync(file, "places:\n  shed:\n    description: Boats.\n    exits: { north: pond }\n");
    const [town, ada] = builders(["Ada"], { blueprint: blueprintOf([file], []) });
    expect(ada.type("go shed").text).toContain("fenced off until the pond is built. To go round, type: go square");
    expect(ada.type("look").text).not.toContain("You can go .");
    setWorks(town, { finished: 2 });
    expect(ada.type("north").text).toContain("The pond.");
  });
});

test("everything that a building site mentions can be looked at", () => {
  const [town, ada] = builders(["Ada"]);
  for (const [finished, { stages }] of PLANS.entries()) {
    for (const [i, { sight, things }] of stages.entries()) {
      setWorks(town, { finished, size: 1 });
      const part = ([need, whole]) => [need, Math.round((whole * (i + 0.4)) / stages.length)];
      setWorks(town, { given: Object.fromEntries(Object.entries(siteOf(town.world).needs).map(part)) });
      expect(ada.type("look").text).toContain(sight);
      for (const [noun, line] of Object.entries(things)) expect(ada.type(`look ${noun}`).text).toBe(line);
    }
  }
});

describe("pace", () => {
  /** New players who do a day's chores whenever `plays` says so. Returns the day on which the bandstand goes up. */
  function daysToRaise(count, tickMs, plays = (_player, _day) => true) {
    const town = new TestTown({ tickMs });
    const players = pupils(count).map((name) => town.join(name));
    for (const player of players) player.type("farm start", "go square");
    for (let day = 1; day < 20; day++) {
      const busy = players.filter((_, i) => plays(i, day));
      for (const player of busy) player.type("buy grubs", "deposit $5", "buy 5 seeds", "plant");
      town.tick(12);
      for (const player of busy) player.type("donate flowers", "donate eggs", "build");
      for (const player of busy) if (siteOf(town.world).percent === 100) player.type("build");
      if (players[0].state.works.finished === 1) return day;
      nextDay(town);
    }
    return Infinity;
  }

  test.each([
    [1, 1000, 6],
    [1, 0, 6],
    [3, 1000, 6],
    [3, 0, 6],
    [30, 1000, 6],
    [30, 0, 6],
  ])("the first work takes %i newcomers, with ticks of %i ms, %i days", (count, tickMs, days) => {
    expect(daysToRaise(count, tickMs)).toBe(days);
  });

  test("it takes 7 days for a class of 30 in which each student misses one day in three", () => {
    expect(daysToRaise(30, 1000, (player, day) => (player + day) % 3 !== 0)).toBe(7);
  });
});
