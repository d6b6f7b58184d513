/** Whatever three students and a teacher type, in whatever order, some things stay true. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeWorld, encodeWhole } from "../../../server/engine/codec.ts";
import { boardOf } from "../../../server/world/classroom/board/board.ts";
import { usageOf } from "../../../server/world/core/line/vocabulary.ts";
import { daysSheet } from "../../../server/world/games/farm/sheet.ts";
import { scoresSheet } from "../../../server/world/commons/scores/sheet.ts";
import { listNames } from "../../../server/world/commons/scores/standings.ts";
import { stateSchema } from "../../../shared/protocol.ts";
import { TestTown, TOPICS } from "../../support/town.ts";
import { OFFERS_MADE } from "../../../server/world/commons/trade/goods.ts";
import { rankingOf } from "../../../server/world/commons/scores/ranking-cache.ts";

const NAMES = ["Ada", "Bob", "Cy"];
const oneOf = (words) => fc.constantFrom(...words.split(","));
const anyText = fc.string({ unit: "binary", maxLength: 8 });
const FILLERS = {
  NAME: fc.constantFrom(...NAMES),
  GOODS: oneOf("seeds,flowers,grubs,eggs,chickens"),
  TOOL: oneOf("scissors,push mower,students"),
  PLACE: oneOf("coop,market"),
  PRESET: oneOf("lean,scarce"),
  FIGURE: oneOf("marketShare,grubCents,harvestGrowth,startChickens,dailyGrubs,rentRisePercent,feedGrubs"),
};
const filler = fc.oneof(
  { weight: 8, arbitrary: oneOf("1,1,2,3,12") },
  oneOf("0,-1,2.5,0.01,1e3,999999999999"),
  anyText,
);

/** Every form in the command table, with its blanks filled in. */
const linesFor = (teacher) =>
  fc
    .constantFrom(
      ...TOPICS.flatMap(({ commands }) =>
        commands.filter((each) => Boolean(each.teacher) === teacher).flatMap(usageOf),
      ),
    )
    .chain((form) =>
      fc.tuple(...form.split(" ").map((word) => (/[A-Z]/.test(word) ? (FILLERS[word] ?? filler) : fc.constant(word)))),
    )
    .map((words) => words.join(" "));

const student = fc.constantFrom(...NAMES);
const usual =
  "farm start,buy grubs,sell eggs,sleep anyway,mow,upgrade,buy 2 seeds,plant,offer 1 egg for 1,accept LAST,quit";
const step = fc.oneof(
  { weight: 8, arbitrary: fc.record({ who: student, line: oneOf(usual) }) },
  {
    weight: 5,
    arbitrary: fc.record({ who: student, line: fc.oneof({ weight: 9, arbitrary: linesFor(false) }, anyText) }),
  },
  { weight: 2, arbitrary: fc.record({ who: fc.constant("Teach"), line: linesFor(true) }) },
  {
    weight: 2,
    arbitrary: fc.record({ who: fc.constant("Teach"), line: oneOf("resume,resume,step,round start 3 scarce,unlock") }),
  },
  { weight: 2, arbitrary: fc.record({ ticks: fc.integer({ min: 1, max: 9 }) }) },
  fc.oneof(fc.record({ restart: fc.constant(true) }), fc.record({ promote: student })),
);

const settings = fc.record({
  tickMs: fc.constantFrom(0, 20_000),
  dayTicks: fc.constant(12),
  limitTalk: fc.boolean(),
  rules: fc.record({
    marketShare: fc.constantFrom(100, 35),
    startEggs: fc.constantFrom(0, 40),
    startBalanceCents: fc.constantFrom(1500, 10_000),
    teethPayCents: fc.constantFrom(100, 100_000),
  }),
});

function type(town, who, line) {
  const seated = town.world.presence.has(town.world.idOf(who));
  const player = seated ? town.player(who) : town.join(who);
  if (player.id === null) return;
  const before = town.records();
  const reply = player.confirm(line.replace("LAST", OFFERS_MADE.of(town.world).offersMade));
  if (reply.code) expect([town.records(), reply.deliveries]).toEqual([before, []]);
  const said = [reply.prompt ?? "", ...reply.lines, ...reply.deliveries.flatMap(({ lines }) => lines)];
  expect(said.join(" ")).not.toMatch(/NaN|undefined|Infinity|\p{Cc}|\p{Bidi_Control}/u);
  // The schema holds every purse and stock to a whole number from zero up.
  stateSchema.parse(player.state);
}

function derived(world) {
  const indexes = [...world.blueprint.tables.values()].flatMap((table) =>
    table.indexes.map((index) => new Map([...world.indexKeys(index)].map((key) => [key, world.indexed(index, key)]))),
  );
  const rounds = [null, ...(world.meta.roundsStarted > 0 ? [world.meta.roundsStarted] : [])];
  const rankings = rounds.flatMap((round) => listNames(world, round)).map((name) => rankingOf(world, name).entries);
  return { indexes, rankings };
}

function expectReloadChangesNothing({ world }) {
  const records = encodeWhole(world);
  const loaded = decodeWorld(records, world.settings);
  const parsed = (strings) => new Map([...strings].map(([key, text]) => [key, JSON.parse(text)]));
  expect(parsed(encodeWhole(loaded))).toEqual(parsed(records));
  expect(derived(loaded)).toEqual(derived(world));
  const shown = (each) => [[...scoresSheet(each)], [...daysSheet(each)], boardOf(each, "town").chart];
  expect(shown(loaded)).toEqual(shown(world));
}

test("no line crashes, a refusal changes nothing, figures stay whole, and a reloaded world equals the live one", () => {
  const property = fc.property(settings, fc.array(step, { minLength: 80, maxLength: 80 }), (chosen, steps) => {
    const town = new TestTown(chosen);
    town.teacher();
    for (const { who, line, ticks, restart, promote } of steps) {
      if (who) type(town, who, line);
      else if (restart) town.restart();
      else if (promote === "Cy" && town.join("Cy").id) town.teacher("Cy");
      else town.tick(ticks);
      town.idle(0);
      expectReloadChangesNothing(town);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});
