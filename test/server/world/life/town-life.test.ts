/** Town life is every student's command that is neither a game's nor business. A new module's are tried unasked. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { builtInBlueprint } from "../../../../server/blueprints.ts";
import { usageOf } from "../../../../server/world/core/line/vocabulary.ts";
import { endDay } from "../../../../server/world/core/time.ts";
import { whereIsHen } from "../../../../server/world/life/hen/records.ts";
import { scoresSheet } from "../../../../server/world/commons/scores/sheet.ts";
import { WORKS } from "../../../../server/world/life/works/records.ts";
import { farmOf, FARMS } from "../../../../server/world/games/farm/records.ts";
import { GARDENS } from "../../../../server/world/games/garden/records.ts";
import { TestTown } from "../../../support/town.ts";

const NAMES = ["Ada", "Bob", "Cy"];
const { students, ownerOf, modules, town: data } = builtInBlueprint();

const isBusiness = (module) => module.score !== undefined || ["shop", "trade"].includes(module.name);
/** These end the day or the visit, or repeat a line that may be a game's. */
const NOT_TOWN_LIFE = new Set(["sleep", "quit", "sign out", "again"]);
const TOWN_LIFE = students.commands.filter((each) => !isBusiness(ownerOf.get(each)) && !NOT_TOWN_LIFE.has(each.name));

const oneOf = (words) => fc.constantFrom(...words.split(","));
const BLANKS = {
  NAME: NAMES,
  N: ["1", "2", "5", "22"],
  PLACE: [...data.places.keys()],
  THING: ["hen", "plaque", "statue", "works", "me", ...NAMES],
  LETTER: ["e", "r", "n", "t"],
};
const choicesFor = (blank) =>
  BLANKS[blank] ??
  modules.map(({ choices }) => choices?.[blank]).find(Array.isArray) ?? ["mayor", "rent", "hello", "1"];

/** Each module is as likely as the next, or the many socials and places would crowd out the rest. */
const anyTownLine = fc
  .constantFrom(...new Set(TOWN_LIFE.map((command) => ownerOf.get(command))))
  .chain((module) => fc.constantFrom(...TOWN_LIFE.filter((each) => ownerOf.get(each) === module).flatMap(usageOf)))
  .chain((form) =>
    fc.tuple(...form.split(" ").map((word) => fc.constantFrom(...(/[A-Z]/.test(word) ? choicesFor(word) : [word])))),
  )
  .map((words) => [words.join(" ")]);

/** Chance alone would seldom be in the right place for these. */
const outings = fc.constantFrom(
  ["go square", "donate all", "build"],
  ["go square", "build", "build"],
  ["go HEN", "catch hen", "go HEN", "catch hen"],
  ["guess 22"],
  ["go bandstand", "play", "go pond", "skim", "go library", "spell e"],
);

const who = fc.constantFrom(...NAMES);
const townStep = fc.record({ who, lines: fc.oneof({ weight: 2, arbitrary: anyTownLine }, outings) });
const gameStep = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({
      who,
      line: oneOf("farm start,buy grubs,sell eggs,mow,upgrade,buy 2 seeds,plant,sleep anyway"),
    }),
  },
  fc.record({ ticks: fc.integer({ min: 1, max: 6 }) }),
  fc.record({ night: fc.constant(true) }),
);

/** A play of the games, with some town life before each of its steps. */
const plays = fc.record({
  seed: fc.nat(1000),
  tickMs: fc.constantFrom(0, 1000),
  finished: fc.constantFrom(0, 0, 3),
  steps: fc.array(fc.tuple(fc.array(townStep, { maxLength: 3 }), gameStep), { minLength: 60, maxLength: 60 }),
});

function openTown({ seed, tickMs, finished }) {
  const town = new TestTown({ seed, tickMs, dayTicks: 12, rules: { startEggs: 30, startZuckerdollars: 50 } });
  town.act(undefined, (turn) => WORKS.update(turn, { finished, size: 1 }));
  for (const name of NAMES) town.join(name).type("farm start");
  return town;
}

function playGame(town, step) {
  if (step.line) town.player(step.who).type(step.line);
  else if (step.ticks) town.tick(step.ticks);
  else town.act(undefined, endDay);
}

const typeInTown = (town, name, line) =>
  town.player(name).confirm(line.replace("HEN", whereIsHen(town.world)?.name ?? "coop"));

const holdings = (town) =>
  NAMES.map((name) => {
    const { garden, farm, lawns } = town.player(name).state;
    return { garden, farm, lawns };
  });

function takeAway(turn, id, flowers, eggs) {
  const farm = farmOf(turn, id);
  GARDENS.update(turn, id, { flowers: GARDENS.of(turn, id).flowers - flowers });
  if (farm) FARMS.update(turn, id, { farm: { ...farm, books: { ...farm.books, eggs: farm.books.eggs - eggs } } });
}

test("town life creates no money or goods: but for their donations, players hold what they would without it", () => {
  const worked = new Set();
  const property = fc.property(plays, (play) => {
    const [lively, quiet] = [openTown(play), openTown(play)];
    for (const [townSteps, step] of play.steps) {
      for (const { who: name, lines } of townSteps) {
        for (const line of lines) {
          const before = WORKS.of(lively.world).given;
          if (!typeInTown(lively, name, line).code) worked.add(line.split(" ")[0]);
          // Raising a work starts the next from nothing.
          const given = (good) => Math.max(0, WORKS.of(lively.world).given[good] - before[good]);
          const twin = quiet.player(name);
          twin.type("time");
          quiet.act(undefined, (turn) => takeAway(turn, twin.id, given("flowers"), given("eggs")));
        }
      }
      for (const town of [lively, quiet]) playGame(town, step);
      expect(holdings(lively)).toEqual(holdings(quiet));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 8 });
  expect([...worked]).toEqual(expect.arrayContaining(["donate", "build", "catch", "guess", "play", "skim"]));
});

test("a round's standings are the same with no town life, and with it in any order", () => {
  const property = fc.property(plays, oneOf("8,8 scarce,8 lean"), fc.nat(), (play, terms, seed) => {
    const raceWith = (townLife) => {
      const town = openTown(play);
      const [teacher] = town.race(terms);
      for (const [i, [, step]] of play.steps.entries()) {
        if (!town.world.meta.round) break;
        for (const { who: name, lines } of townLife[i] ?? []) for (const line of lines) typeInTown(town, name, line);
        playGame(town, step);
      }
      teacher.confirm("round end");
      return [...scoresSheet(town.world)];
    };
    const inOrder = play.steps.map(([townSteps]) => townSteps);
    const [shuffled] = fc.sample(fc.shuffledSubarray(inOrder, { minLength: inOrder.length }), { seed, numRuns: 1 });
    const alone = raceWith([]);
    expect(alone.join("")).toContain("Ada");
    expect([raceWith(inOrder), raceWith(shuffled)]).toEqual([alone, alone]);
  });
  fc.assert(property, { seed: 1, numRuns: 8 });
});
