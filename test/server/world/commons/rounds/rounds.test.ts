import { describe, expect, test } from "vitest";
import { boardOf } from "../../../../../server/world/classroom/board/board.ts";
import { daysSheet } from "../../../../../server/world/games/farm/sheet.ts";
import { scoresSheet } from "../../../../../server/world/commons/scores/sheet.ts";
import { FEED_ALL, feedUpTo, townMoves } from "../../../../support/strategies.ts";
import { TestTown } from "../../../../support/town.ts";

test("a round starts everybody afresh on a Monday, keeps old scores, and waits for resume", () => {
  const town = new TestTown();
  const [teacher, ada] = [town.teacher(), town.join("Ada")];
  ada.type("deposit 99", "buy 9", "plant", "farm start", "buy grubs", "sleep", "mow", "buy 1", "plant");
  expect(teacher.type("round start 3").dialog).toMatchObject({ kind: "confirm" });
  expect(ada.state.round).toBeNull();
  teacher.confirm("round start 3");
  expect(ada.heard()).toMatch(/Each day, type: buy grubs\n/);
  town.tick(5);
  expect(ada.state).toMatchObject({
    tick: 30,
    day: 1,
    weekday: "Monday",
    place: "coop",
    garden: { zuckerdollars: 5, flowers: 0, crop: null },
    farm: { day: 1, balanceCents: 10_000 },
    lawns: { cashCents: 0 },
  });
  expect(ada.type("buy grubs").code).toBe("paused");
  expect(ada.type("top all").text).toMatch(/^Farms:\n +1\. +Ada +1 day +\$89\.60\nGardens:\n +1\. +Ada +9 flowers/m);
  expect(teacher.confirm("round start 5").code).toBe("round_running");
  teacher.type("resume");
  expect(ada.heard()).toMatch(/The round begins!\nDay 1, Monday/);
  expect(ada.type("mow").code).toBeUndefined();
});

test("others join when they sign in, once, and are late if day 1 is over", () => {
  const town = new TestTown();
  const [, ada] = town.race("3", "Ada");
  town.tick(29);
  town.join("Bob").type("buy 20 grubs", "quit");
  expect(town.join("Bob").state.farm.grubs).toBe(20);
  town.tick();
  expect(town.join("Cy").state).toMatchObject({ place: "coop", weekday: "Tuesday", farm: { day: 1 } });
  expect(ada.type("top farm").text).toMatch(/Ada +1 day +\S+\n.*Bob +1 day +\S+\n.*Cy +0 days +\S+ +\(late\)/);
});

test("a farm left alone buys its feed and sells nothing; one that did business is its owner's affair", () => {
  const town = new TestTown({ rules: { startEggs: 12 } });
  const [, here, away, seller] = town.race("3", "Here", "Away", "Seller");
  away.leave();
  seller.type("sell eggs");
  town.tick(30);
  expect(here.state.farm).toMatchObject({ day: 2, balanceCents: 8960, chickens: 3, eggs: 21 });
  expect(away.state.farm).toEqual(here.state.farm);
  expect(seller.state.farm.chickens).toBe(0);
});

test("while the timer runs, only step shortens a day", () => {
  const town = new TestTown();
  const [teacher, ada] = town.race("3", "Ada");
  ada.type("buy grubs", "sleep");
  town.idle(200_000);
  expect(ada.state.day).toBe(1);
  teacher.confirm("step");
  expect(ada.state.day).toBe(2);
});

describe("with no timer", () => {
  test("a day waits for every ranked farm, idle or away, and remembers who slept", () => {
    const town = new TestTown({ tickMs: 0 });
    const [, ada, bob] = town.race("3", "Ada", "Bob");
    bob.leave();
    expect(ada.type("sleep anyway").text).toMatch(/Still awake: Bob/);
    town.idle(200_000);
    town.restart();
    expect(town.join("Ada").state).toMatchObject({ day: 1, asleep: true });
    expect(town.join("Bob").type("sleep anyway").text).toMatch(/Day 2, Tuesday/);
  });

  test.each(["ban Bob", "remove Bob"])("%s frees a class that one student holds up", (line) => {
    const town = new TestTown({ tickMs: 0 });
    const [teacher, ada] = town.race("3", "Ada", "Bob");
    ada.type("sleep anyway");
    teacher.confirm(line);
    town.idle(0);
    expect(ada.state.day).toBe(2);
  });

  test.each([
    [14, FEED_ALL],
    [21, feedUpTo(22)],
  ])("the lean farm of %i days", (days, strategy) => {
    const [, ada] = new TestTown({ tickMs: 0 }).race("50 lean", "Ada");
    let night;
    while (ada.state.farm) night = ada.type(...townMoves(strategy, ada.state.farm));
    expect(night.lines).toContain(`Your farm lasted ${days} days.`);
  });

  test("a practice farm is unranked, cannot trade, and keeps nobody waiting", () => {
    const [, ada, bob] = new TestTown({ tickMs: 0 }).race("9 scarce", "Ada", "Bob");
    ada.type("sleep anyway");
    bob.type("buy grubs", "sleep");
    expect(ada.type("farm start").text).toMatch(/practice farm/);
    bob.type("offer 1 egg for $100");
    expect([ada.type("accept 1").code, ada.type("offer 1 chicken for 1").code]).toEqual(["not_allowed", "not_allowed"]);
    bob.type("buy grubs", "sleep");
    expect(ada.state.farm.day).toBe(2);
    expect(ada.type("top farm").text).toMatch(/Bob +2 days.*\n.*Ada +1 day +\$91\.00$/);
  });
});

test("trade starts off, deposits are capped, and a teacher cannot slip anybody goods", () => {
  const [teacher, ada] = new TestTown().race("3", "Ada", "Bob");
  expect(ada.type("buy 1 seed", "give Bob 1 seed").code).toBe("switched_off");
  expect(["deposit 30", "deposit 21", "deposit 20"].map((line) => ada.type(line).code)).toEqual([
    undefined,
    "over_limit",
    undefined,
  ]);
  expect(teacher.type("allow trade on", "buy 1 seed", "give Bob 1 seed").code).toBe("not_allowed");
  expect(ada.type("give Bob 1 seed").code).toBeUndefined();
});

test("a teacher who came in as a student leaves every list, and one who is demoted joins", () => {
  const town = new TestTown();
  const [teacher, ada] = town.race("3", "Ada", "Aide");
  town.join("Aide").type("buy 5 seeds", "plant");
  town.tick(30);
  const aide = town.teacher("Aide");
  aide.type("deposit 99", "buy 99 seeds", "plant");
  town.tick(10);
  expect(ada.type("top").text).not.toMatch(/Aide/);
  teacher.type("demote Aide");
  expect(aide.state).toMatchObject({ farm: { day: 1 }, garden: { flowers: 0 } });
  expect(ada.type("top").text).toMatch(/Aide +0 days.*late/);
});

test.each([
  ["its last night", (town) => town.tick(30)],
  ["round end", (_, teacher) => teacher.type("round end")],
])("after %s the standings are frozen, and the earlier rules and switches return", (_, end) => {
  const town = new TestTown();
  town.teacher().type("rules set grubCents 20");
  const [teacher, ada, bob] = town.race("2 lean", "Ada", "Bob");
  teacher.type("allow chat off");
  expect(ada.type("buy 20 grubs").text).toMatch(/\$4\.00/);
  town.tick(30);
  bob.leave();
  end(town, teacher);
  const standings = ada.type("top farm").lines.slice(1).join("\n");
  expect(standings).toMatch(/1\. +Bob .*\n.*2\. +Ada/);
  expect(ada.heard()).toContain(standings);
  expect(town.join("Bob").welcome.text).toMatch(/finished round 1 as number 1 of 2/);
  expect(ada.state).toMatchObject({ round: null, farm: null });
  expect(ada.type("farm start", "buy 10 grubs").text).toMatch(/\$0\.50/);
  for (const line of ["chat hi", "offer 1 grub for $1", "deposit 99"]) expect(ada.type(line).code).toBeUndefined();
  town.tick(60);
  teacher.confirm("round start 2");
  expect(ada.type("top round 1 farm").text).toContain(standings);
  expect(ada.type("rules grubCents").text).toMatch(/grubCents +5 /);
});

test("the spreadsheets and the board show the same round", () => {
  const town = new TestTown();
  const [, ada] = town.race("1", "Ada");
  ada.type("buy 10 grubs", "deposit 2", "buy 7 seeds", "plant", "mow");
  town.tick(30);
  const csv = (sheet) => [...sheet(town.world)].map((row) => row.join(","));
  expect(csv(scoresSheet).slice(0, 4)).toEqual([
    "name,game,run,round,rank,outcome,days,balance,flowers,deposited,traded,shut,late,practice,bot",
    "Ada,farm,1,1,1,round over,1,89.5,,,no,no,no,no,no",
    "Ada,garden,1,1,1,round over,,,7,2,no,no,no,no,no",
    "Ada,lawns,1,1,,round over,1,1,,,no,no,no,no,no",
  ]);
  expect(csv(daysSheet)).toEqual([
    "name,run,round,day,weekday,grubs_bought,dozens_sold,fed,sold_unfed,laid,hatched,rent,balance,chickens,eggs,grubs,automatic",
    "Ada,1,1,1,Monday,10,0,1,0,11,0,10,89.5,1,11,2,no",
  ]);
  expect(boardOf(town.world, "town")).toMatchObject({
    heading: "Round 1, final",
    chart: [{ name: "Ada", days: [1], balancesCents: [8950] }],
  });
});

test("rules reset gives the next round its preset's figures again", () => {
  const town = new TestTown();
  town.teacher().type("rules set grubCents 20", "rules reset");
  const [, ada] = town.race("2", "Ada");
  expect(ada.type("buy 20 grubs").text).toContain("$1.00");
});
