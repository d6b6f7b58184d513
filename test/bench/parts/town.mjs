/** The realistic town: an open loop, in which commands fall due whether or not the server keeps up. */
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { everybody, gather } from "../load/crowd.mjs";
import { seededRandom } from "../load/random.mjs";
import { MIX_PERCENT, Resident } from "../load/resident.mjs";
import { interleave, metered, profiled, withServer } from "../measure.mjs";
import { options } from "../options.mjs";
import { cpuCells, CPU_HEADINGS, section, spread, table } from "../report/markdown.mjs";
import { percentile } from "../statistics.mjs";
import { tickCounts } from "../targets/zuckerville.mjs";

// These are in ticks, so that a quick run can speed the whole town up.
const DAY_MS = 30 * options.tickMs;
const LEAST_GAP_MS = 2 * options.tickMs;
const MOST_GAP_MS = 6 * options.tickMs;
const PUBLIC_GAP_MS = 3 * options.tickMs;

/** Each of the large town's players makes this many moves first, and the small town as many in all. */
const WARM_UP_MOVES = 2;

/** Plays a move at each time that it falls due, and notes how long after that it was answered. */
async function keepPlaying(tally, firstMs, nextGapMs, play) {
  for (let dueMs = tally.startMs + firstMs; dueMs < tally.endMs; dueMs += nextGapMs()) {
    if (dueMs > performance.now()) {
      await setTimeout(Math.ceil(dueMs - performance.now()));
      tally.sendLagsMs.push(Math.max(0, performance.now() - dueMs));
    }
    // A timer can fire a little early, which must not flatter the server.
    const fromMs = Math.min(dueMs, performance.now());
    if (await play()) tally.latenciesMs.push(performance.now() - fromMs);
    else tally.overtaken++;
  }
}

/** A day holds one of everything, nightfall included, so days can be compared like runs. */
async function meterDays(server, tally) {
  const days = [];
  const count = Math.max(1, Math.floor((tally.endMs - tally.startMs) / DAY_MS));
  for (let day = 1; day <= count; day++) {
    const before = tally.latenciesMs.length;
    const endMs = Math.min(tally.endMs, tally.startMs + day * DAY_MS);
    const usage = await metered(server, () => setTimeout(Math.max(0, endMs - performance.now())));
    const commands = tally.latenciesMs.length - before;
    days.push({ ...usage, serverUsEach: usage.serverUs / commands, redisUsEach: usage.redisUs / commands });
  }
  return days;
}

async function live(server, residents, seconds) {
  const before = await tickCounts(server);
  const startMs = performance.now();
  const tally = { startMs, endMs: startMs + seconds * 1000, latenciesMs: [], sendLagsMs: [], overtaken: 0 };
  const random = seededRandom(residents.length);
  let lines = 0;
  const speak = () => residents[random(residents.length)].speak(lines++ % 2 === 0 ? "say" : "chat");
  const [days] = await Promise.all([
    meterDays(server, tally),
    keepPlaying(tally, PUBLIC_GAP_MS / 2, () => PUBLIC_GAP_MS, speak),
    everybody(residents, (resident) => {
      const gapMs = () => LEAST_GAP_MS + resident.random(MOST_GAP_MS - LEAST_GAP_MS);
      return keepPlaying(tally, resident.random(gapMs()), gapMs, () => resident.act());
    }),
  ]);
  const after = await tickCounts(server);
  return {
    days,
    commands: tally.latenciesMs.length,
    overtaken: tally.overtaken,
    p50Ms: percentile(tally.latenciesMs, 0.5),
    p99Ms: percentile(tally.latenciesMs, 0.99),
    worstMs: percentile(tally.latenciesMs, 1),
    sendLagMs: percentile(tally.sendLagsMs, 0.99),
    ticks: after.ticks - before.ticks,
    missed: after.missed - before.missed,
    late: after.late - before.late,
  };
}

async function checkTotals(server, residents) {
  await everybody(residents, (resident) => resident.catchUp());
  const sum = (name) => residents.reduce((total, { totals }) => total + totals[name], 0);
  assert.equal(sum("heard"), sum("told"), "Not every tell was heard once.");
  const stored = await server.killAndReadPlayers();
  for (const { name, totals } of residents) {
    const { deposited, seeds, plot, grown } = stored.get(name).garden;
    assert.equal(deposited, totals.deposited, `${name}'s stored deposits are wrong.`);
    assert.equal(seeds + (plot?.seeds ?? 0) + grown, totals.seeds, `${name}'s stored seeds are wrong.`);
  }
}

async function runOnce(server, { size, seconds }) {
  const residents = await gather(size, async (index) => {
    const resident = new Resident(await server.join(index, "json"), index, size);
    await resident.moveIn();
    return resident;
  });
  for (let moves = 0; moves < WARM_UP_MOVES * options.crowd; moves += size) {
    await gather(size, (index) => residents[index].act());
  }
  const result = await profiled(server, () => live(server, residents, seconds));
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
  const { garden, farm, tell } = MIX_PERCENT;
  return {
    cases,
    section: section(
      "The realistic town",
      `Players speak JSON, stand evenly in the five places, and each act every ${LEAST_GAP_MS / 1000} to ${MOST_GAP_MS / 1000} s: ${garden}% garden, ${farm}% farm and ${tell}% \`tell\`. There is also one public line in the whole town every ${PUBLIC_GAP_MS / 1000} s, \`say\` and \`chat\` in turn. The clock runs, and the choices are seeded.`,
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
