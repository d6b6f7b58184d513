/** The closed loop: every player sends `deposit 1` again as soon as it is answered. */
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { everybody, gather } from "../load/crowd.mjs";
import { fsyncTimesMs, interleave, metered, profiled, withServer } from "../measure.mjs";
import { options, runsOf } from "../options.mjs";
import { cpuCells, CPU_HEADINGS, figure, section, spread, table } from "../report/markdown.mjs";
import { median, percentile } from "../statistics.mjs";

/** Resolves, once the loop is stopped, with how many deposits were answered. */
function keepDepositing(client, { frame, isRight }, loop) {
  return new Promise((resolve) => {
    let count = 0;
    let sentMs = performance.now();
    client.onReply = (reply) => {
      if (!isRight(reply, ++count)) throw new Error(`Deposit ${count} got a wrong reply: ${reply}`);
      const nowMs = performance.now();
      loop.latenciesMs.push(nowMs - sentMs);
      sentMs = nowMs;
      if (loop.stopped) resolve(count);
      else client.send(frame);
    };
    client.send(frame);
  });
}

async function runOnce(server, { target, size, protocol }) {
  const fsyncsMs = fsyncTimesMs(20);
  const clients = await gather(size, (index) => server.join(index, protocol));
  const loop = { stopped: false, latenciesMs: [] };
  const done = everybody(clients, (client) => keepDepositing(client, server.deposit(client, protocol), loop));
  await setTimeout(options.warmUpSeconds * 1000);
  const { latenciesMs, ...usage } = await profiled(server, () =>
    metered(server, async () => {
      const during = (loop.latenciesMs = []);
      await setTimeout(options.seconds * 1000);
      loop.latenciesMs = [];
      return { latenciesMs: during };
    }),
  );
  loop.stopped = true;
  const counts = await done;

  if (target.saves) {
    const stored = await server.killAndReadPlayers();
    for (const [index, { name }] of clients.entries()) {
      assert.equal(stored.get(name)?.garden.deposited, counts[index], `${name}'s stored deposits are wrong.`);
    }
  }
  const commands = latenciesMs.length;
  return {
    ...usage,
    fsyncsMs,
    perSecond: (commands / usage.ms) * 1000,
    p50Ms: percentile(latenciesMs, 0.5),
    p99Ms: percentile(latenciesMs, 0.99),
    serverUsEach: usage.serverUs / commands,
    redisUsEach: usage.redisUs / commands,
  };
}

export function fsyncsOf(cases) {
  return cases.flatMap(({ runs }) => runs.flatMap((run) => run.fsyncsMs));
}

export async function closed(targets) {
  const protocolsOf = ({ saves, protocols }) => (saves ? options.protocols : protocols);
  const plan = options.players.flatMap((size) =>
    targets.flatMap((target) => protocolsOf(target).map((protocol) => ({ target, size, protocol }))),
  );
  const cases = await interleave("closed", runsOf("closed"), plan, (each, name) =>
    withServer(each.target, { name, seconds: options.seconds }, (server) => runOnce(server, each)),
  );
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
      `Every player sends \`deposit 1\` again as soon as it is answered. Runs of each case: ${runsOf("closed")}, of ${options.seconds} s after ${options.warmUpSeconds} s of warm-up.`,
      table(["Players", "Server", "Protocol", ...headings, ...CPU_HEADINGS], rows),
      `A 4 KiB append with its fsync, timed before each run, took ${figure(median(fsyncsMs))} ms at the median and ${figure(percentile(fsyncsMs, 0.99))} ms at p99.`,
    ),
  };
}
