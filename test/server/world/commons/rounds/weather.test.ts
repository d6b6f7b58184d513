import { expect, test } from "vitest";
import { boardOf } from "../../../../../server/world/classroom/board/board.ts";
import { resultsOf } from "../../../../../server/world/classroom/debrief/results.ts";
import { termsOf } from "../../../../../server/world/commons/scores/terms.ts";
import { drawSeed } from "../../../../../server/world/commons/rounds/weather.ts";
import { farmPar } from "../../../../../shared/par/farm.ts";
import { DEFAULT_RULES } from "../../../../../shared/rules.ts";
import { runTasks } from "../../../../support/tasks.ts";
import { TestTown } from "../../../../support/town.ts";

test("the forecast comes true, for everybody and across a restart, and is what the market charges", () => {
  const town = new TestTown();
  const [, ada, bob] = town.race("3 weather", "Ada", "Bob");
  const { prices } = ada.state.farm;
  expect(bob.state.farm.prices).toEqual(prices);
  expect(ada.type("weather").text).toContain(`eggs $${(prices.tomorrow.dozenCents / 100).toFixed(2)} a dozen`);
  town.tick(30);
  town.restart();
  const again = town.join("Ada");
  const { balanceCents } = again.state.farm;
  expect(again.state.farm.prices.today).toEqual(prices.tomorrow);
  again.type("buy 100 grubs");
  expect(again.state.farm.balanceCents).toBe(balanceCents - 100 * prices.tomorrow.grubCents);
  town.tick(30);
  expect(again.state.farm.prices.tomorrow).toBeNull();
  town.tick(30);
  expect(town.world.rules).toEqual(DEFAULT_RULES);
});

test("the seed depends on a secret, and is told only once the round is over", () => {
  const town = new TestTown();
  const [teacher, ada] = town.race("2 weather", "Ada");
  const seed = String(termsOf(town.world, 1).seed);
  const answers = ["rules", "weather", "prices", "debrief", "log"].map((line) => teacher.type(line).text);
  expect(JSON.stringify([answers, ada.state, boardOf(town.world, "town")])).not.toContain(seed);
  town.tick(60);
  runTasks(town);
  expect(ada.type("debrief").text).toMatch(new RegExp(`with hindsight[^]*seed ${seed}`));
  town.act(undefined, (turn) => {
    const draws = [drawSeed(turn, 1), drawSeed(turn, 2)];
    turn.updateMeta({ teacherKey: { hash: "another hash", generation: 2 } });
    expect(new Set([...draws, drawSeed(turn, 1)]).size).toBe(3);
  });
});

test("over 20 seeds, the steady par's moves lose to a bot that reads the forecast", () => {
  const days = 15;
  const steady = farmPar({ days, rulesOn: () => DEFAULT_RULES, budget: 1_000_000 }).plan;
  const rounds = [];
  for (let seed = 1; seed <= 20; seed++) {
    const town = new TestTown({ seed });
    const [teacher, copier, reader] = town.race(`${days} farm weather`, "Copier", "Reader");
    for (const { day, lines } of steady) {
      copier.type(...lines, "sleep anyway");
      const { farm } = reader.state;
      const rulesOn = (each) => ({ ...DEFAULT_RULES, ...[farm.prices.today, farm.prices.tomorrow][each - day] });
      if (farm) reader.type(...farmPar({ days, rulesOn, from: { farm, day }, budget: 50_000 }).plan[0].lines);
      teacher.confirm("step");
    }
    const results = resultsOf(town.world, 1);
    rounds.push({ copier: results.get(copier.id), reader: results.get(reader.id) });
  }
  const total = (who) => rounds.reduce((sum, round) => sum + round[who].balanceCents, 0);
  expect(rounds.filter(({ copier, reader }) => reader.rank < copier.rank).length).toBeGreaterThan(12);
  expect(total("reader")).toBeGreaterThan(1.5 * total("copier"));
});
