/** How cases take turns, and what is noted while one runs. */
import { closeSync, fdatasyncSync, mkdirSync, openSync, writeSync } from "node:fs";
import { join, resolve } from "node:path";
import { closeSockets } from "./load/raw-socket.mjs";
import { options } from "./options.mjs";
import { newFolder } from "./processes.mjs";

/** Only there to end a hang. */
const PATIENCE_SECONDS = 180;
/** A process that is busy for this share of the time has nothing to spare. */
const FLAT_OUT = 0.9;

/** Gives `work` a fresh server with a fresh store, and clears up after it. `seconds` is about how long it takes. */
export async function withServer(target, { name, seconds = 0, ...settings }, work) {
  console.error(`  ${name}`);
  const giveUp = () => {
    throw new Error(`"${name}" is stuck: something that it waits for has not come.`);
  };
  const watchdog = setTimeout(giveUp, (seconds + PATIENCE_SECONDS) * 1000);
  const server = await target.start(settings);
  const result = await work({ ...server, name });
  closeSockets(server.port);
  await server.stop();
  clearTimeout(watchdog);
  return result;
}

/** The same for several cases at once: `work` is given each with its own `server`. */
export function withServers(cases, settingsOf, work, started = []) {
  const each = cases[started.length];
  if (!each) return work(started);
  return withServer(each.target, settingsOf(each), (server) =>
    withServers(cases, settingsOf, work, [...started, { ...each, server }]),
  );
}

export function nameOfRun(part, { target, size, protocol }, round) {
  return [part, target.label, size, protocol, `run ${round + 1}`].filter(Boolean).join(" ");
}

/** The same list, starting `by` places later. */
export function rotated(list, by) {
  return list.map((_, index) => list[(index + by) % list.length]);
}

/**
 * Runs every case once, then every case again, so that a slow minute on the machine falls on all alike.
 * Each round starts one case later. Returns the cases, each with its `runs`.
 */
export async function interleave(part, rounds, cases, runOnce) {
  const results = cases.map((each) => ({ ...each, runs: [] }));
  for (let round = 0; round < rounds; round++) {
    for (const each of rotated(results, round)) each.runs.push(await runOnce(each, nameOfRun(part, each, round)));
  }
  return results;
}

/** Runs `work`, and adds to its result the time and the CPU that it took. A share of 1 is one whole core. */
export async function metered(server, work) {
  const read = async () => ({ redisUs: await server.redisCpuUs?.(), ...(await server.probe("usage")) });
  const before = await read();
  const [startMs, startCpu] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const [ms, { user, system }] = [performance.now() - startMs, process.cpuUsage(startCpu)];
  const after = await read();
  const serverUs = after.cpuUs - before.cpuUs;
  const generatorShare = (user + system) / 1000 / ms;
  const serverBusy = 1 - (after.idleMs - before.idleMs) / ms;
  return {
    ...result,
    ms,
    serverUs,
    redisUs: after.redisUs - before.redisUs,
    serverShare: serverUs / 1000 / ms,
    generatorShare,
    generatorIsLimit: generatorShare >= FLAT_OUT && serverBusy < FLAT_OUT,
  };
}

/** With --profile, writes a CPU profile of the server for as long as `work` runs. */
export async function profiled(server, work, detail = "") {
  if (!options.profile) return work();
  mkdirSync(options.profile, { recursive: true });
  const file = `${server.name} ${detail}`.toLowerCase().match(/\w+/g).join("-");
  await server.probe("startProfile");
  const result = await work();
  await server.probe("stopProfile", resolve(options.profile, `${file}.cpuprofile`));
  return result;
}

/** Times small synced appends, as both stores make them, on the disk that they use. */
export function fsyncTimesMs(count) {
  const file = openSync(join(newFolder(), "appends"), "a");
  const times = Array.from({ length: count }, () => {
    const startMs = performance.now();
    writeSync(file, Buffer.alloc(4096, "z"));
    fdatasyncSync(file);
    return performance.now() - startMs;
  });
  closeSync(file);
  return times;
}
