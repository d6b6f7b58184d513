import { existsSync } from "node:fs";
import { pino, type Logger } from "pino";
import { columns } from "../../shared/columns.ts";
import type { Config } from "../config.ts";
import { systemClock } from "../engine/clock.ts";
import { Metrics } from "../engine/metrics.ts";
import { lanHost } from "../gateway/addresses.ts";
import { startServer } from "../server.ts";
import { configure, openStore } from "./configure.ts";
import type { Flags } from "./flags.ts";

async function openLog(level: string): Promise<Logger> {
  if (!process.stdout.isTTY) return pino({ level });
  const { PinoPretty } = await import("pino-pretty");
  return pino({ level }, PinoPretty({ ignore: "pid,hostname", singleLine: true, sync: true }));
}

/** The exact lines that a student types, for each world. */
function joinLines(config: Config, url: string) {
  return config.worlds.map(({ name }, index) => {
    const socket = index === 0 ? url : `${url}/w/${name}`;
    const board = `${url}/w/${name}/board`.replace(/^ws/, "http");
    return {
      world: name,
      browser: socket.replace(/^ws/, "http"),
      client: `zuckerville ${socket}`,
      checkout: `npm run play -- ${socket}`,
      wscat: `wscat -c ${socket}`,
      board,
    };
  });
}

function banner(config: Config, url: string, data: string): string {
  const worlds = joinLines(config, url).flatMap(({ world, browser, client, checkout, wscat, board }) => [
    "",
    `To join "${world}":`,
    ...columns([
      ["In a browser", browser],
      ["With the client", client],
      ["From a checkout", checkout],
      ["With wscat", wscat],
      ["The projector board", board],
    ]),
  ]);
  const reach = lanHost(config.host) ? [] : ["", "Only this machine can join. For a classroom, add: --host 0.0.0.0"];
  if (lanHost(config.host) && existsSync("/.dockerenv"))
    reach.push("", "That address is the container's. Give out its host's address instead.");
  return ["", `Zuckerville is open. Its data is in ${data}`, ...worlds, ...reach, ""].join("\n");
}

/** Runs until SIGINT or SIGTERM. The log goes to stdout; what is meant for a person goes to stderr. */
export async function serve(flags: Flags): Promise<void> {
  const config = configure(flags);
  const log = await openLog(flags.logLevel);
  const store = await openStore(flags);
  let end: (error?: Error) => void;
  let failure: Error | undefined;
  const ended = new Promise<void>((resolve) => {
    end = (error) => resolve(void (failure ??= error));
  });
  // npm passes a terminal's Ctrl-C on a second time, so a repeated signal must not cut the stop short.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => end());

  const server = await startServer(
    config,
    store,
    { clock: systemClock, log, metrics: new Metrics() },
    { fail: (error) => end(error), tell: (text) => console.error(`\n${text}`) },
  );
  if (!failure) {
    for (const warning of await store.warnings()) log.warn(warning);
    console.error(banner(config, server.url, store.description));
    const join = process.stdout.isTTY ? undefined : joinLines(config, server.url);
    log.info({ url: server.url, port: server.port, data: store.description, join }, "Listening.");
  }

  await ended;
  await server.stop();
  await store.close();
  if (failure) throw failure;
  log.info("Stopped.");
  log.flush(() => process.exit(0));
}
