import { setFlagsFromString } from "node:v8";
import type { Logger } from "pino";
import { reasonOf } from "../../shared/text.ts";
import type { Config } from "../config.ts";
import { systemClock } from "../engine/clock.ts";
import { Metrics } from "../engine/metrics.ts";
import { Threads } from "../engine/tasks/workers.ts";
import { startServer } from "../server.ts";
import { worldsInFolder } from "../store/embedded/files.ts";
import type { Store } from "../store/port.ts";
import { rescue } from "./backup/rescue.ts";
import { banner, joinLines } from "./banner.ts";
import { configure } from "./configure.ts";
import type { Flags } from "./flags.ts";
import { flushLog, openLog } from "./log.ts";
import { DEFAULT_DATA, openSafeStore } from "./stores.ts";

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

/** A fault in a flag or its file leaves nothing behind: opening a data folder creates it, so that comes last. */
async function prepare(flags: Flags, log: Logger): Promise<{ config: Config; store: Store }> {
  if (flags.redis !== undefined) {
    const store = await openSafeStore(flags);
    return { store, config: await configure(flags, await foundWorlds(flags, store, log), log) };
  }
  // Opening the store explains a folder that cannot be read.
  const stored = await worldsInFolder(flags.data ?? DEFAULT_DATA).catch(() => []);
  return { config: await configure(flags, stored, log), store: await openSafeStore(flags) };
}

/** Runs until SIGINT, SIGTERM or SIGHUP. The log goes to stdout; what is meant for a person goes to stderr. */
export async function serve(flags: Flags): Promise<never> {
  const log = await openLog(flags.logLevel);
  const { config, store } = await prepare(flags, log);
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
    { clock: systemClock, log, metrics: new Metrics(), workers: new Threads() },
    { fail: (error) => end(error), tell: (text) => console.error(`\n${text}`) },
  );
  if (!failure) {
    for (const warning of await store.warnings()) log.warn(warning);
    console.error(banner(config, server, store.description));
    const join = process.stdout.isTTY ? undefined : joinLines(config, server.url);
    const { url, port, telnetPort } = server;
    log.info({ url, port, telnetPort, data: store.description, join }, "Listening.");
  }

  // After one rush of lines, V8 takes every later line and reply to be long-lived, which costs a full town 6% of its speed.
  setFlagsFromString("--no-allocation-site-pretenuring");

  await ended;
  const unsaved = await server.stop();
  if (unsaved.size > 0) failure = new Error(await rescue(unsaved, flags));
  await store.close();
  if (failure) throw failure;
  log.info("Stopped.");
  await flushLog();
  return process.exit(0);
}
