/** Puts a server together: a listener, a keeper for each world, and the gateway between them. */
import { once } from "node:events";
import { createServer, type Server as HttpServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { reasonOf } from "../shared/text.ts";
import { CLOSE } from "../shared/wire.ts";
import type { Config, WorldConfig } from "./config.ts";
import { Keeper, SHUTTING_DOWN, type Site, type WorldPlan } from "./engine/keeper.ts";
import type { Services } from "./engine/services.ts";
import { listeningUrl } from "./gateway/addresses.ts";
import { Directory } from "./gateway/directory.ts";
import { HttpRoutes } from "./gateway/http.ts";
import { targetOf } from "./gateway/paths.ts";
import { Hasher, readableSecret } from "./gateway/secrets.ts";
import { Sockets } from "./gateway/sockets.ts";
import type { Store } from "./store/port.ts";
import { setTeacherKey } from "./world/accounts.ts";
import { play } from "./world/play.ts";

/** A class connects all at once, and so does a whole town after a restart. */
const BACKLOG = 4096;

export interface Hooks {
  /** Called when this server has opened a world, with something to tell its teacher about the key. */
  tell(text: string): void;
  /** A world's stored data cannot be opened. */
  fail(error: Error): void;
}

export interface RunningServer {
  /** Such as `ws://127.0.0.1:4000`. */
  readonly url: string;
  readonly port: number;
  /** Tells the players and frees the leases. The store stays open. */
  stop(): Promise<void>;
}

const keyIs = (world: string, key: string) =>
  `Teacher key for "${world}": ${key}\nWrite it down: it is shown only once. To use it, join and type: teacher`;
const keyWasShown = (world: string) => `"${world}" keeps its teacher key. If it is lost, add: --teacher-key NEWKEY`;
const keyIsReplaced = (world: string) =>
  `"${world}" has a new teacher key. Its teachers must join and type again: teacher`;

function planFor({ name, rules, teacherKey, joinCode }: WorldConfig, config: Config, hasher: Hasher, hooks: Hooks) {
  const { tickMs, dayTicks, linesPerSecond } = config;
  return {
    name,
    settings: { rules, tickMs, dayTicks, limitTalk: linesPerSecond > 0 },
    async prepare(world) {
      const stored = world.meta.teacherKey;
      const keep = stored !== null && (teacherKey === undefined || (await hasher.matches(teacherKey, stored.hash)));
      const key = teacherKey ?? readableSecret(3);
      const hash = keep ? undefined : await hasher.hash(key);
      play(world, 0, undefined, (turn) => {
        turn.put("clock", 0, turn.clock);
        if (hash !== undefined) setTeacherKey(turn, hash);
        if (joinCode !== undefined) turn.updateMeta({ joinCode });
      });
      return () => {
        if (teacherKey === undefined) hooks.tell(keep ? keyWasShown(name) : keyIs(name, key));
        else if (stored && !keep) hooks.tell(keyIsReplaced(name));
      };
    },
  } satisfies WorldPlan;
}

async function listen({ host, port, tls, maxConnections }: Config): Promise<{ http: HttpServer; port: number }> {
  const http = tls ? createTlsServer(tls) : createServer();
  // Above the limit on WebSockets, which leaves room for pages, health checks and telling people that it is full.
  http.maxConnections = maxConnections + BACKLOG;
  try {
    await once(http.listen({ host, port, backlog: BACKLOG }), "listening");
  } catch (error) {
    const inUse = reasonOf(error).includes("EADDRINUSE");
    throw new Error(
      inUse
        ? `Port ${port} is in use. Stop the program that has it, or choose another with --port.`
        : `Cannot listen on ${host} port ${port} (${reasonOf(error)}). Check --host and --port.`,
      { cause: error },
    );
  }
  const address = http.address();
  return { http, port: typeof address === "object" && address ? address.port : port };
}

/** Resolves once it is listening and has tried for each world's lease. */
export async function startServer(
  config: Config,
  store: Store,
  services: Services,
  hooks: Hooks,
): Promise<RunningServer> {
  const { http, port } = await listen(config);
  const url = listeningUrl(config.host, port, config.tls !== undefined);
  const hasher = new Hasher(config.passwordCost, config.linesPerSecond > 0);
  const directory = new Directory(hasher, config.linesPerSecond, services);
  const site: Site = { address: config.advertise ?? url, running: new Set(), fail: (error) => hooks.fail(error) };
  for (const world of config.worlds) {
    directory.keepers.set(
      world.name,
      new Keeper(planFor(world, config, hasher, hooks), store.world(world.name), site, services),
    );
  }

  const firstWorld = config.worlds[0]?.name ?? "";
  const routes = new HttpRoutes(directory, services);
  const sockets = new Sockets(config, directory, services);
  http.on("request", (request, response) => routes.handle(targetOf(request.url, firstWorld), request, response));
  http.on("upgrade", (request, socket, head) =>
    sockets.upgrade(targetOf(request.url, firstWorld), request, socket, head),
  );
  http.on("error", (error) => services.log.error({ err: error }, "The listener failed to take a connection."));
  for (const keeper of directory.keepers.values()) await keeper.start();

  async function stop(): Promise<void> {
    const closed = once(http.close(), "close");
    await Promise.all([...directory.keepers.values()].map((keeper) => keeper.stop()));
    sockets.closeAll(CLOSE.shuttingDown, SHUTTING_DOWN);
    http.closeAllConnections();
    await closed;
    sockets.stop();
  }
  return { url, port, stop };
}
