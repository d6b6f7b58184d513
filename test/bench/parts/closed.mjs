/** The closed loop: every player sends `deposit 1` again as soon as it is answered. */
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { everybody, gather } from "../load/crowd.mjs";
import { fsyncTimesMs, metered, nameOfRun, profiled, rotated, withServers } from "../measure.mjs";
import { options } from "../options.mjs";
import { cpuCells, CPU_HEADINGS, figure, section, spread, table } from "../report/markdown.mjs";
import { median, percentile } from "../statistics.mjs";

/** A shared machine's speed drifts from one second to the next, so turns are short, and the drift falls on all alike. */
const TURN_SECONDS = 0.25;
/** All players start a turn at once. Measuring waits until they have fallen out of step. */
const SETTLE_SECONDS = 0.1;

/** Resolves once the loop is stopped and the last deposit is answered. */
function keepDepositing(player, loop) {
  const { client, frame, isRight } = player;
  return new Promise((resolve) => {
    let sentMs = performance.now();
    client.onReply = (reply) => {
      if (!isRight(reply, ++player.count)) throw new Error(`Deposit ${player.count} got a wrong reply: ${reply}`);
      const nowMs = performance.now();
      loop.latenciesMs.push(nowMs - sentMs);
      sentMs = nowMs;
      if (loop.stopped) resolve();
      else client.send(frame);
    };
    client.send(frame);
  });
}

async function playTurn({ server, players }, seconds) {
  const loop = { stopped: false, latenciesMs: [] };
  const done = everybody(players, (player) => keepDepositing(player, loop));
  await setTimeout(SETTLE_SECONDS * 1000);
  const turn = await metered(server, async () => {
    const latenciesMs = (loop.latenciesMs = []);
    await setTimeout(seconds * 1000);
    loop.latenciesMs = [];
    return { latenciesMs };
  });
  loop.stopped = true;
  await done;
  return turn;
}

/** Plays a last moment, so that the kill comes straight after the last reply. */
async function checkStored({ server, players }) {
  await playTurn({ server, players }, 0);
  const stored = await server.killAndReadPlayers();
  for (const { client, count } of players) {
    assert.equal(stored.get(client.name)?.garden.deposited, count, `${client.name}'s stored deposits are wrong.`);
  }
}

function runFrom(turns, fsyncsMs) {
  const total = (name) => turns.reduce((sum, turn) => sum + turn[name], 0);
  const latenciesMs = turns.flatMap((turn) => turn.latenciesMs);
  const commands = latenciesMs.length;
  return {
    fsyncsMs,
    perSecond: (commands / total("ms")) * 1000,
    p50Ms: percentile(latenciesMs, 0.5),
    p99Ms: percentile(latenciesMs, 0.99),
    serverUsEach: total("serverUs") / commands,
    redisUsEach: total("redisUs") / commands,
    serverShare: total("serverShare") / turns.length,
    generatorShare: total("generatorShare") / turns.length,
    generatorIsLimit: total("generatorIsLimit") > turns.length / 2,
  };
}

/** One run of each case, with all their servers up, and one of them busy at a time. */
async function runSideBySide(cases) {
  const fsyncsMs = fsyncTimesMs(20);
  const sides = [];
  for (const { server, size, protocol, ...rest } of cases) {
    const clients = await gather(size, (index) => server.join(index, protocol));
    const players = clients.map((client) => ({ client, count: 0, ...server.deposit(client, protocol) }));
    sides.push({ ...rest, server, players, turns: [] });
    await playTurn({ server, players }, options.warmUp);
  }
  for (let turn = 0; turn < options.seconds / TURN_SECONDS; turn++) {
    for (const side of rotated(sides, turn)) side.turns.push(await playTurn(side, TURN_SECONDS));
  }
  for (const side of sides) {
    if (options.profile) await profiled(side.server, () => playTurn(side, options.seconds));
    if (side.target.saves) await checkStored(side);
    side.runs.push(runFrom(side.turns, fsyncsMs));
  }
}

function fsyncsOf(cases) {
  return cases.flatMap(({ runs }) => runs.flatMap((run) => run.fsyncsMs));
}

export async function closed(targets) {
  const protocolsOf = ({ saves, protocols }) => (saves ? options.protocols : protocols);
  const bySize = options.players.map((size) =>
    targets.flatMap((target) => protocolsOf(target).map((protocol) => ({ target, size, protocol, runs: [] }))),
  );
  for (let round = 0; round < options.runs; round++) {
    for (const rivals of bySize) {
      const seconds = (options.warmUp + 2 * options.seconds) * rivals.length;
      const settingsOf = (each) => ({ name: nameOfRun("closed", each, round), seconds });
      await withServers(rotated(rivals, round), settingsOf, runSideBySide);
    }
  }
  const cases = bySize.flat();
  const fsyncsMs = fsyncsOf(cases);
  const headings = ["Commands a second", "p50 ms", "p99 ms", "Server µs a command", "Redis µs a command"];
  const rows = cases.map(({ target, size, protocol, runs }) => [
    size,
    target.label,
    protocol,
    ...["perSecond", "p50Ms", "p99Ms", "serverUsEach", "redisUsEach"].map((name) => spread(runs, name)),
    ...cpuCells(runs),
  ]);
  return {
    cases,
    section: section(
      "Closed loop",
      `Every player sends \`deposit 1\` again as soon as it is answered. Runs of each case: ${options.runs}, of ${options.seconds} s in turns of ${TURN_SECONDS} s, after ${options.warmUp} s of warm-up.`,
      table(["Players", "Server", "Protocol", ...headings, ...CPU_HEADINGS], rows),
      `A 4 KiB append with its fsync, timed before each round, took ${figure(median(fsyncsMs))} ms at the median and ${figure(percentile(fsyncsMs, 0.99))} ms at p99.`,
    ),
  };
}
