/** The realistic town, small and large. */
import { gather } from "../load/crowd.mjs";
import { checkTotals, DAY_MS, HOW_THEY_LIVE, live, populate } from "../load/living.mjs";
import { interleave, profiled, withServer } from "../measure.mjs";
import { options } from "../options.mjs";
import { cpuCells, CPU_HEADINGS, section, spread, table } from "../report/markdown.mjs";

/** Each of the large town's players makes this many moves first, and the small town as many in all. */
const WARM_UP_MOVES = 2;

async function runOnce(server, { size, seconds }) {
  const residents = await populate(server, size);
  for (let moves = 0; moves < WARM_UP_MOVES * options.crowd; moves += size) {
    await gather(size, (index) => residents[index].act());
  }
  const result = await profiled(server, () => live(server, [residents], seconds));
  await checkTotals(server, residents);
  return result;
}

/** Only the large town on Redis runs for the whole time. The others need just a day or two. */
function secondsFor({ kind }, size) {
  const days = kind !== "redis" ? 1 : size < options.crowd ? 2 : Infinity;
  return Math.min(options.townSeconds, (days * DAY_MS) / 1000);
}

export async function town(targets) {
  const plan = [options.crowd / 10, options.crowd].flatMap((size) =>
    targets.filter(({ saves }) => saves).map((target) => ({ target, size, seconds: secondsFor(target, size) })),
  );
  const flags = ["--tick-ms", options.tickMs];
  const played = await interleave("town", 1, plan, (each, name) =>
    withServer(each.target, { name, flags, seconds: each.seconds }, (server) => runOnce(server, each)),
  );
  const cases = played.map(({ runs: [run], ...each }) => ({ ...each, ...run, runs: run.days }));
  const rows = (cells) => cases.map((each) => [each.size, each.target.label, ...cells(each)]);
  return {
    cases,
    section: section(
      "The realistic town",
      HOW_THEY_LIVE,
      "CPU covers everything, ticks and nights included. Its median and range are over the town's days. A move that nightfall overtook rightly does nothing, and is not counted.",
      table(
        [
          "Players",
          "Server",
          "Seconds",
          "Commands",
          "Overtaken",
          "Server µs a command",
          "Redis µs a command",
          ...CPU_HEADINGS,
        ],
        rows(({ seconds, commands, overtaken, runs }) => [
          seconds,
          commands,
          overtaken,
          spread(runs, "serverUsEach"),
          spread(runs, "redisUsEach"),
          ...cpuCells(runs),
        ]),
      ),
      "Latency runs from when a command was due, so it includes the generator's own lag in sending it.",
      table(
        [
          "Players",
          "Server",
          "p50 ms",
          "p99 ms",
          "Worst ms",
          "Generator's p99 lag, ms",
          "Ticks",
          "Missed",
          "Over 50 ms late",
        ],
        rows((each) => ["p50Ms", "p99Ms", "worstMs", "sendLagMs", "ticks", "missed", "late"].map((name) => each[name])),
      ),
    ),
  };
}
