/** What a class notices while others run into the limits. This part alone runs with the limits on. */
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { everybody, gather } from "../load/crowd.mjs";
import { withServer } from "../measure.mjs";
import { options } from "../options.mjs";
import { launch } from "../processes.mjs";
import { section, table } from "../report/markdown.mjs";
import { percentile } from "../statistics.mjs";

const NUISANCES = fileURLToPath(new URL("../load/nuisances.mjs", import.meta.url));
const KINDS = {
  none: "Nobody",
  floods: "2 sockets flooding, in text and in JSON",
  "slow-readers": "20 players who ask for `rules` 20 times a second and never read",
  "silent-sockets": "2,000 sockets that say nothing",
  "sign-in-storm": "600 sign-ups at once",
  "oversized-frames": "10 sockets that send 1 MB frames and reconnect",
};
const PLAYERS = options.quick ? 3 : 30;
const GAP_MS = 200;
const MIB = 1024 * 1024;

async function playPolitely(players) {
  const latenciesMs = [];
  const untilMs = performance.now() + options.nuisanceSeconds * 1000;
  await everybody(players, async (player, index) => {
    await setTimeout((index * GAP_MS) / PLAYERS);
    while (performance.now() < untilMs) {
      const sentMs = performance.now();
      await player.ask("deposit 1", /You now have/);
      latenciesMs.push(performance.now() - sentMs);
      await setTimeout(GAP_MS);
    }
  });
  return latenciesMs;
}

async function rowsFor(server) {
  const players = await gather(PLAYERS, (index) => server.join(index, "json"));
  const heapMiB = async () => (await server.probe("memory")).heapBytes / MIB;
  const rows = [];
  for (const [kind, label] of Object.entries(KINDS)) {
    const others = await launch(process.execPath, [NUISANCES, kind, server.port], /ready/);
    const latenciesMs = await playPolitely(players);
    const during = await heapMiB();
    await others.kill();
    await setTimeout(options.nuisanceSeconds * 100);
    rows.push([label, percentile(latenciesMs, 0.5), percentile(latenciesMs, 0.99), during, await heapMiB()]);
  }
  return rows;
}

export async function nuisance(targets) {
  const target = targets.find(({ saves }) => saves);
  const settings = { name: "nuisance", flags: ["--rate-limit", 20], passwordFlags: [], seconds: 120 };
  const rows = target ? await withServer(target, settings, rowsFor) : [];
  return {
    cases: [],
    section: section(
      "Nuisances",
      `${PLAYERS} players each send five moves a second, for ${options.nuisanceSeconds} s a row, to one server (${target?.label}) with the default limits and password cost. Memory is heap and external, after a forced garbage collection.`,
      table(["Meanwhile", "p50 ms", "p99 ms", "MiB at the end", "MiB once they have gone"], rows),
    ),
  };
}
