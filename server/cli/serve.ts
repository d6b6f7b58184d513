import { existsSync } from "node:fs";
import type { Logger } from "pino";
import { columns } from "../../shared/columns.ts";
import { reasonOf } from "../../shared/text.ts";
import type { Config } from "../config.ts";
import { systemClock } from "../engine/clock.ts";
import { Metrics } from "../engine/metrics.ts";
import { lanHost } from "../gateway/addresses.ts";
import { startServer, type RunningServer } from "../server.ts";
import type { Store } from "../store/port.ts";
import { configure, openStore } from "./configure.ts";
import type { Flags } from "./flags.ts";
import { flushLog, openLog } from "./log.ts";
import { rescue } from "./rescue.ts";

/** The exact lines that a student types, for each world. */
function joinLines(config: Config, url: string) {
  return config.worlds.map(({ name }) => {
    // Which world is at / depends on the flags, so a class among several is given the address that cannot change.
    const socket = config.worlds.length === 1 ? url : `${url}/w/${name}`;
    const pages = `${url}/w/${name}`.replace(/^ws/, "http");
    return {
      world: name,
      browser: socket.replace(/^ws/, "http"),
      client: `zuckerville ${socket}`,
      checkout: `npm run play -- ${socket}`,
      wscat: `wscat -c ${socket}`,
      board: `${pages}/board`,
      desk: `${pages}/desk`,
    };
  });
}

function banner(config: Config, { url, telnetPort }: RunningServer, data: string): string {
  const host = new URL(url).hostname.replaceAll(/^\[|\]$/g, "");
  const telnet =
    telnetPort === undefined ? [] : [["With telnet (unencrypted)", `telnet ${host} ${telnetPort}`] as const];
  const worlds = joinLines(config, url).flatMap(({ world, browser, client, checkout, wscat, board, desk }) => [
    "",
    `To join "${world}":`,
    ...columns([
      ["In a browser", browser],
      ["With the client", client],
      ["From a checkout", checkout],
      ["With wscat", wscat],
      ...telnet,
      ["The projector board", board],
      ["The teacher's desk", desk],
    ]),
  ]);
  const reach = lanHost(config.host) ? [] : ["", "Only this machine can join. For a classroom, add: --host 0.0.0.0"];
  if (lanHost(config.host) && existsSync("/.dockerenv"))
    reach.push("", "That address is the container's. Give out its host's address instead.");
  return ["", `Zuckerville is open. Its data is in ${data}`, ...worlds, ...reach, ""].join("\n");
}

/** The worlds to serve besides those that are named. A Redis user may be denied the SCAN that lists them. */
async function foundWorlds(flags: Flags, store: Store, log: Logger): Promise<string[]> {
  if (flags.world) return [];
  return store.worldNames().catch((error: unknown) => {
    log.warn(
      { reason: reasonOf(error) },
      'Cannot list the stored worlds, so only "town" is served. Name others with --world.',
    );
    return [];
  });
}

/** Runs until SIGINT, SIGTERM or SIGHUP. The log goes to stdout; what is meant for a person goes to stderr. */
export async function serve(flags: Flags): Promise<never> {
  const log = await openLog(flags.logLevel);
  const store = await openStore(flags);
  const config = await configure(flags, await foundWorlds(flags, store, log), log);
  let end: (error?: Error) => void;
  let failure: Error | undefined;
  const ended = new Promise<void>((resolve) => {
    end = (error) => resolve(void (failure ??= error));
  });
  // npm passes a terminal's Ctrl-C on a second time, so a repeated signal must not cut the stop short.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => end());

  const server = await startServer(
    config,
    store,
    { clock: systemClock, log, metrics: new Metrics() },
    { fail: (error) => end(error), tell: (text) => console.error(`\n${text}`) },
  );
  if (!failure) {
    for (const warning of await store.warnings()) log.warn(warning);
    console.error(banner(config, server, store.description));
    const join = process.stdout.isTTY ? undefined : joinLines(config, server.url);
    const { url, port, telnetPort } = server;
    log.info({ url, port, telnetPort, data: store.description, join }, "Listening.");
  }

  await ended;
  const unsaved = await server.stop();
  if (unsaved.size > 0) failure = new Error(await rescue(unsaved, flags));
  await store.close();
  if (failure) throw failure;
  log.info("Stopped.");
  await flushLog();
  return process.exit(0);
}
