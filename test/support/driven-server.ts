import { pino } from "pino";
import { onTestFinished } from "vitest";
import { configure } from "../../server/cli/configure.ts";
import { readFlags } from "../../server/cli/flags.ts";
import { openStore } from "../../server/cli/stores.ts";
import { Metrics } from "../../server/engine/metrics.ts";
import { Threads } from "../../server/engine/tasks/workers.ts";
import { startServer } from "../../server/server.ts";
import { ManualClock } from "./clock.ts";
import { TEACHER_KEY, tempFolder } from "./processes.ts";

const turnOfLoop = () => new Promise(setImmediate);

/**
 * The whole server in this process, on real sockets and a real store, with a clock that the test drives.
 * `advance(ms)` resolves once all that came due is saved.
 */
export async function startDrivenServer(flags = [], folder = tempFolder()) {
  const argv = ["--port", "0", "--host", "127.0.0.1", "--password-cost", "4", "--teacher-key", TEACHER_KEY, ...flags];
  const chosen = readFlags(["--data", folder, ...argv].map(String)).flags;
  const store = await openStore(chosen);
  const writes = new Set();
  const watchedStore = {
    ...store,
    world(name) {
      const world = store.world(name);
      const write = world.write.bind(world);
      world.write = (...args) => {
        const written = write(...args).finally(() => writes.delete(written));
        writes.add(written);
        return written;
      };
      return world;
    },
  };
  async function settle() {
    do {
      await Promise.allSettled(writes);
      // From one save to the next is a turn to send its replies, and a turn to play the lines behind them.
      for (let turn = 0; turn < 4; turn++) await turnOfLoop();
    } while (writes.size > 0);
  }

  const clock = new ManualClock();
  const logs = [];
  const services = {
    clock,
    metrics: new Metrics(),
    workers: new Threads(),
    log: pino({}, { write: (line) => logs.push(line) }),
  };
  const hooks = { tell: () => undefined, fail: (error) => logs.push(error.message) };
  const server = await startServer(await configure(chosen, await store.worldNames()), watchedStore, services, hooks);
  const advance = async (ms) => settle().then(() => clock.advance(ms, settle));
  let stopping;
  const stop = () =>
    (stopping ??= (async () => {
      // A socket that never agrees to close is cut by a timer, which needs the clock to move.
      const nudge = setInterval(() => void clock.advance(500), 100);
      await server.stop().finally(() => clearInterval(nudge));
      await store.close();
    })());
  onTestFinished(stop);
  return { url: server.url, http: server.url.replace(/^ws/, "http"), folder, clock, logs, advance, stop };
}
