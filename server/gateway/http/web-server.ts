import { createServer, IncomingMessage, type Server } from "node:http";
import { createServer as createTlsServer } from "node:https";
import type { Duplex } from "node:stream";
import type { Config } from "../../config.ts";

/** Node reads ahead of its answers, so this bounds what one connection can leave waiting. */
const REQUESTS_PER_CONNECTION = 100;

/**
 * Node reads `upgrade` to choose between its "upgrade" and "request" events. An offer of anything but a WebSocket,
 * such as `curl --http2` makes, is to be answered as a plain request, and Node 20 has no option for that.
 */
class WebRequest extends IncomingMessage {
  declare offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && (this.method === "CONNECT" || /\bwebsocket\b/i.test(this.headers.upgrade ?? ""));
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

export function createWebServer(tls: Config["tls"]): Server {
  const options = { IncomingMessage: WebRequest };
  const server = tls ? createTlsServer({ ...options, ...tls }) : createServer(options);
  server.maxRequestsPerSocket = REQUESTS_PER_CONNECTION;
  return server;
}

/** Answers on a socket that Node's HTTP server has let go of or given up on, and closes it. */
export function refuseConnection(socket: Duplex, status: string, sentence: string): void {
  const body = `${sentence}\r\n`;
  const head = `HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Type: text/plain\r\n`;
  socket.on("error", () => socket.destroy());
  socket.end(`${head}Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`, () => socket.destroy());
}

/** For somebody who has pointed telnet at the web port. */
export function directions(telnetPort: number | undefined): string {
  const telnet =
    telnetPort === undefined
      ? "Telnet is off here, unless the server is started with --telnet-port."
      : `For telnet, use port ${telnetPort}.`;
  return `This is Zuckerville's web port: open this address in a browser. ${telnet}`;
}
