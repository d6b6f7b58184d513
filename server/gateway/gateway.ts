/** Everything that faces the network: the listeners, their pages and their sockets. */
import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createServer, type Server, type Socket } from "node:net";
import { reasonOf } from "../../shared/text.ts";
import { CLOSE } from "../../shared/wire.ts";
import type { Config } from "../config.ts";
import type { Services } from "../engine/services.ts";
import { listeningUrl } from "./addresses.ts";
import type { Directory } from "./directory.ts";
import { HttpConnections } from "./http/connections.ts";
import { requestHandler } from "./routes.ts";
import { createWebServer, directions, refuseConnection } from "./http/web-server.ts";
import { targetOf } from "./paths.ts";
import { OpenSockets } from "./sockets/open-sockets.ts";
import { upgradeHandler } from "./upgrades.ts";
import { serveTelnet } from "./telnet/serve.ts";

/** A class connects all at once, and so does a whole town after a restart. */
const BACKLOG = 4096;
/** Room above `--max-connections` for pages, health checks and telling people that it is full. */
const SPARE_CONNECTIONS = 4096;

export interface Gateway {
  /** Such as `ws://127.0.0.1:4000`. */
  readonly url: string;
  readonly port: number;
  /** Undefined when telnet is off. */
  readonly telnetPort: number | undefined;
  /** Takes no new connections, waits for `stopWorlds`, and closes the rest with `reason`. */
  stop<T>(reason: string, stopWorlds: () => Promise<T>): Promise<T>;
}

/** Resolves with the port, which for 0 is a free one. */
async function listen(server: Server, host: string, port: number, flag: string, { log }: Services): Promise<number> {
  try {
    await once(server.listen({ host, port, backlog: BACKLOG }), "listening");
  } catch (error) {
    const inUse = reasonOf(error).includes("EADDRINUSE");
    throw new Error(
      inUse
        ? `Port ${port} is in use. Stop the program that has it, or choose another with ${flag}.`
        : `Cannot listen on ${host} port ${port} (${reasonOf(error)}). Check --host and ${flag}.`,
      { cause: error },
    );
  }
  server.on("error", (error) => log.error({ err: error }, "The listener failed to take a connection."));
  const address = server.address();
  return typeof address === "object" && address ? address.port : port;
}

export async function openGateway(config: Config, directory: Directory, services: Services): Promise<Gateway> {
  const { host, tls, maxConnections } = config;
  const firstWorld = config.worlds[0]?.name ?? "";
  const sockets = new OpenSockets(maxConnections, services);
  const serveRequest = requestHandler(directory, services);
  const serveUpgrade = upgradeHandler(config, sockets, directory);
  let telnetPort: number | undefined;
  const connections = new HttpConnections(
    services.clock,
    () => maxConnections + SPARE_CONNECTIONS - sockets.size,
    (socket) => (tls ? socket.destroy() : refuseConnection(socket, "408 Request Timeout", directions(telnetPort))),
  );

  function answer(request: IncomingMessage, response: ServerResponse): void {
    // An answer has no socket until those before it on its connection are sent. Waiting for it also limits a connection to one key check at a time.
    if (!response.socket) return void response.once("socket", () => process.nextTick(answer, request, response));
    connections.answering(response);
    serveRequest(targetOf(request.url, firstWorld), request, response);
  }

  function cut(socket: Socket, error: unknown): void {
    services.log.error({ err: error }, "A connection failed.");
    socket.destroy();
  }

  const web = createWebServer(tls);
  web.on("connection", (socket: Socket) => connections.add(socket));
  // With a listener for "checkContinue", a client that offers a body is asked for it only by `readBody`.
  web.on("request", answer).on("checkContinue", answer);
  web.on("upgrade", (request, _socket, head) => {
    connections.upgraded(request.socket);
    serveUpgrade(targetOf(request.url, firstWorld), request, head).catch((error: unknown) =>
      cut(request.socket, error),
    );
  });
  web.on("clientError", (error: NodeJS.ErrnoException, socket: Socket) => {
    if (!socket.writable || socket.bytesWritten > 0 || !error.code?.startsWith("HPE_")) socket.destroy();
    else if (error.code !== "HPE_HEADER_OVERFLOW") refuseConnection(socket, "400 Bad Request", directions(telnetPort));
    else refuseConnection(socket, "431 Request Header Fields Too Large", "That request's headers are too large.");
  });
  const telnet = createServer((socket) => {
    serveTelnet(socket, sockets, directory).catch((error: unknown) => cut(socket, error));
  });

  async function stop<T>(reason: string, stopWorlds: () => Promise<T>): Promise<T> {
    const closed = [web, telnet].map((server) => once(server.close(), "close"));
    const outcome = await stopWorlds();
    sockets.closeAll(CLOSE.shuttingDown, reason);
    connections.closeAll();
    await Promise.all(closed);
    sockets.stop();
    return outcome;
  }

  try {
    const port = await listen(web, host, config.port, "--port", services);
    if (config.telnetPort !== undefined) {
      telnetPort = await listen(telnet, host, config.telnetPort, "--telnet-port", services);
    }
    return { url: listeningUrl(host, port, tls !== undefined), port, telnetPort, stop };
  } catch (error) {
    await stop("The server could not start.", () => Promise.resolve());
    throw error;
  }
}
