/** Everything that faces the network: the listener, its pages and its sockets. */
import { once } from "node:events";
import { createServer, type Server as HttpServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { reasonOf } from "../../shared/text.ts";
import { CLOSE } from "../../shared/wire.ts";
import type { Config } from "../config.ts";
import type { Services } from "../engine/services.ts";
import { listeningUrl } from "./addresses.ts";
import type { Directory } from "./directory.ts";
import { HttpRoutes } from "./http/routes.ts";
import { targetOf } from "./paths.ts";
import { Sockets } from "./sockets/sockets.ts";

/** A class connects all at once, and so does a whole town after a restart. */
const BACKLOG = 4096;

export interface Gateway {
  /** Such as `ws://127.0.0.1:4000`. */
  readonly url: string;
  readonly port: number;
  /** Takes no new connections, waits for `stopWorlds`, and closes the rest with the sentence that it returns. */
  stop(stopWorlds: () => Promise<string>): Promise<void>;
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

export async function openGateway(config: Config, directory: Directory, services: Services): Promise<Gateway> {
  const { http, port } = await listen(config);
  const firstWorld = config.worlds[0]?.name ?? "";
  const routes = new HttpRoutes(directory, services);
  const sockets = new Sockets(config, directory, services);
  http.on("request", (request, response) => routes.handle(targetOf(request.url, firstWorld), request, response));
  http.on("upgrade", (request, socket, head) =>
    sockets.upgrade(targetOf(request.url, firstWorld), request, socket, head),
  );
  http.on("error", (error) => services.log.error({ err: error }, "The listener failed to take a connection."));
  return {
    url: listeningUrl(config.host, port, config.tls !== undefined),
    port,
    async stop(stopWorlds) {
      const closed = once(http.close(), "close");
      sockets.closeAll(CLOSE.shuttingDown, await stopWorlds());
      http.closeAllConnections();
      await closed;
      sockets.stop();
    },
  };
}
