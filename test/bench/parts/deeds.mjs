/** What deeds cost with few bystanders, and with a crowd of them. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { everybody, gather } from "../load/crowd.mjs";
import { interleave, metered, profiled, withServer } from "../measure.mjs";
import { options } from "../options.mjs";
import { newFolder } from "../processes.mjs";
import { figure, section, spread, table } from "../report/markdown.mjs";
import { medianOf } from "../statistics.mjs";

const GARDENERS = options.quick ? 5 : 50;
const CROWD = options.crowd / 5;
const CROPS = options.quick ? 2 : 40;
/** The first is a warm-up. */
const ROUNDS = options.quick ? 2 : 8;
/** A crop is ripe at the next tick, ticks come quickly, and night does not fall. */
const RULES = { harvestGrowth: 1 };
const FLAGS = ["--tick-ms", 5, "--day-ticks", 100_000];

async function growCrops(gardener) {
  for (let crop = 0; crop < CROPS; crop++) {
    await gardener.ask("buy 1 seed", /You bought/);
    const harvested = new Promise((resolve) => {
      gardener.onEvent = (message) => message.includes('"kind":"harvest"') && resolve();
    });
    await gardener.ask("plant", /Planted/);
    await harvested;
    await gardener.ask("look", /"ok":true/);
  }
}

async function runOnce(server) {
  const players = await gather(CROWD, (index) => server.join(index, "json"));
  const [gardeners, others] = [players.slice(0, GARDENERS), players.slice(GARDENERS)];
  await everybody(gardeners, async (gardener) => {
    await gardener.ask("go garden", /"ok":true/);
    await gardener.ask("deposit 100000", /You now have/);
  });
  async function usEach(place) {
    await everybody(others, (other) => other.ask(`go ${place}`, /"ok":true/));
    const { serverUs } = await profiled(server, () => metered(server, () => everybody(gardeners, growCrops)), place);
    return serverUs / GARDENERS / CROPS;
  }
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push({ fewUs: await usEach("market"), crowdUs: await usEach("garden") });
  return rounds.slice(1);
}

export async function deeds(targets) {
  const rules = join(newFolder(), "rules.json");
  writeFileSync(rules, JSON.stringify(RULES));
  const plan = targets.filter(({ saves }) => saves).map((target) => ({ target }));
  const played = await interleave("deeds", 1, plan, ({ target }, name) =>
    withServer(target, { name, flags: [...FLAGS, "--rules", rules] }, runOnce),
  );
  const cases = played.map(({ target, runs: [runs] }) => ({ target, runs }));
  const rows = cases.map((each) => [
    each.target.label,
    ...["fewUs", "crowdUs"].map((name) => spread(each.runs, name)),
    medianOf(each, "crowdUs") / medianOf(each, "fewUs"),
  ]);
  return {
    cases,
    section: section(
      "Deeds",
      `${GARDENERS} gardeners each buy, plant, harvest and look, ${CROPS} times a run. The rest of ${figure(CROWD)} players stand in the market and in the garden by turns. The figure is the server's CPU for one crop. Runs: ${ROUNDS - 1}.`,
      table(["Server", `${GARDENERS} in the garden, µs`, `${figure(CROWD)} in the garden, µs`, "Ratio"], rows),
    ),
  };
}
