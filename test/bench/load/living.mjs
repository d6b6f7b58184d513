/** Players who live in a town: an open loop, in which commands fall due whether or not the server keeps up. */
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { metered } from "../measure.mjs";
import { options } from "../options.mjs";
import { percentile } from "../statistics.mjs";
import { tickCounts } from "../targets/zuckerville.mjs";
import { everybody, gather } from "./crowd.mjs";
import { seededRandom } from "./random.mjs";
import { MIX_PERCENT, PUBLIC_MOVES, Resident } from "./resident.mjs";

// These are in ticks, so that a quick run can speed the whole town up.
export const DAY_MS = 30 * options.tickMs;
const LEAST_GAP_MS = 2 * options.tickMs;
const MOST_GAP_MS = 6 * options.tickMs;
const PUBLIC_GAP_MS = 3 * options.tickMs;

const { garden, farm, tell, life } = MIX_PERCENT;

export const HOW_THEY_LIVE = `Players speak JSON, stand evenly in five places, and each act every ${LEAST_GAP_MS / 1000} to ${MOST_GAP_MS / 1000} s: ${garden}% garden, ${farm}% farm, ${tell}% \`tell\` and ${life}% town life (\`look\`, \`errands\`, \`talk to\`, \`donate\`, \`build\`). Each world also has one public line every ${PUBLIC_GAP_MS / 1000} s: \`say\`, \`wave\` and \`chat\` in turn. The clock runs, and the choices are seeded.`;

/** Signs `size` players up in the world at `path`, numbered from `first`. */
export function populate(server, size, first = 0, path = "/") {
  const moveIn = async (index) => {
    const resident = new Resident(await server.join(index, "json", path), index, { first, size });
    await resident.moveIn();
    return resident;
  };
  return gather(size, moveIn, first);
}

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

/** One public line after another, the first after this share of a gap. */
function keepSpeaking(tally, residents, share) {
  const random = seededRandom(residents.length);
  let lines = 0;
  const speak = () => residents[random(residents.length)].speak(PUBLIC_MOVES[lines++ % PUBLIC_MOVES.length]);
  return keepPlaying(tally, share * PUBLIC_GAP_MS, () => PUBLIC_GAP_MS, speak);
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

/** `towns` holds each world's residents. */
export async function live(server, towns, seconds) {
  const before = await tickCounts(server);
  const startMs = performance.now();
  const tally = { startMs, endMs: startMs + seconds * 1000, latenciesMs: [], sendLagsMs: [], overtaken: 0 };
  const [days] = await Promise.all([
    meterDays(server, tally),
    everybody(towns, (residents, index) => keepSpeaking(tally, residents, (index + 0.5) / towns.length)),
    everybody(towns.flat(), (resident) => {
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

export async function checkTotals(server, residents) {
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
