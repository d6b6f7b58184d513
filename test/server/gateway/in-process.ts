import { pino } from "pino";
import { onTestFinished } from "vitest";
import { configure } from "../../../server/cli/configure.ts";
import { readFlags } from "../../../server/cli/flags.ts";
import { openStore } from "../../../server/cli/stores.ts";
import { systemClock } from "../../../server/engine/clock.ts";
import { Metrics } from "../../../server/engine/metrics.ts";
import { startServer } from "../../../server/server.ts";

/** A server in this process, on the real clock and with no timer, so that a test can add a route or bring its own `workers`. */
export async function startInProcess(extra, workers) {
  const argv = ["--port", 0, "--host", "127.0.0.1", "--password-cost", 4, "--tick-ms", 0, ...extra];
  const { flags } = readFlags(argv.map(String));
  const store = await openStore(flags);
  const services = { clock: systemClock, metrics: new Metrics(), log: pino({ level: "silent" }), workers };
  const server = await startServer(await configure(flags), store, services, { tell: String, fail: String });
  onTestFinished(() => server.stop().then(() => store.close()));
  return { ...server, http: server.url.replace(/^ws/, "http") };
}
