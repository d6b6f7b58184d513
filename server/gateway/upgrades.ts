/** Takes WebSocket upgrades, and gives each to a table or a world. */
import type { IncomingMessage } from "node:http";
import { WebSocketServer } from "ws";
import { openTable } from "../../shared/classic/index.ts";
import { LIMITS } from "../../shared/limits.ts";
import { CLOSE } from "../../shared/wire.ts";
import type { Config } from "../config.ts";
import { BOT_HEADER, forwardedFor } from "./client.ts";
import type { Directory } from "./directory.ts";
import { refuseConnection } from "./http/web-server.ts";
import { NO_SUCH_PLACE, type Target } from "./paths.ts";
import { isProxied } from "./proxy/hop.ts";
import { TableSession } from "./sessions/table-session.ts";
import { enterWorld } from "./enter-world.ts";
import { JSON_FRAMING } from "./sockets/framing.ts";
import type { OpenSockets } from "./sockets/open-sockets.ts";
import type { Arrival, Peer } from "./sockets/peer.ts";
import { chooseSubprotocol, framingFor } from "./sockets/subprotocols.ts";
import { ClientSocket, WebSocketPeer } from "./sockets/websocket-peer.ts";

/** `allowed` holds origins as a browser sends them, or `*`. */
function originIsAllowed({ headers: { origin, host = "" } }: IncomingMessage, allowed: readonly string[]): boolean {
  if (origin === undefined || allowed.includes("*") || allowed.includes(origin)) return true;
  const page = URL.parse(origin);
  // Read under the page's scheme, a Host loses its port only if that is the scheme's default.
  return page !== null && page.host === URL.parse(`${page.protocol}//${host}`)?.host;
}

function arrivalOf(request: IncomingMessage, target: Target): Arrival {
  const { socket, headers } = request;
  const alwaysJson = target.kind === "world" && target.route.alwaysJson;
  return {
    socket,
    framing: alwaysJson ? JSON_FRAMING : framingFor(headers["sec-websocket-protocol"]),
    isBot: headers[BOT_HEADER] === "1",
    isProxied: isProxied(request),
    forwardedFor: forwardedFor(request),
  };
}

const handshakes = new WebSocketServer({
  WebSocket: ClientSocket,
  noServer: true,
  // One read can hold thousands of frames. This gives every other socket a turn between them.
  allowSynchronousEvents: false,
  clientTracking: false,
  // Each peer answers its own pings, which spares every socket a closure.
  autoPong: false,
  maxPayload: LIMITS.fileFrameBytes,
  handleProtocols: (offered) => chooseSubprotocol(offered) ?? false,
});

/** With no verifyClient, ws calls back at once, or not at all if the handshake is bad. */
function shakeHands(request: IncomingMessage, head: Buffer, arrival: Arrival, sockets: OpenSockets): Peer | undefined {
  let peer: Peer | undefined;
  handshakes.handleUpgrade(request, request.socket, head, (webSocket) => {
    peer = new WebSocketPeer(webSocket, arrival, sockets);
  });
  return peer;
}

export function upgradeHandler(config: Config, sockets: OpenSockets, directory: Directory) {
  return async (target: Target, request: IncomingMessage, head: Buffer): Promise<void> => {
    const { socket } = request;
    if (!originIsAllowed(request, config.allowOrigins)) {
      refuseConnection(socket, "403 Forbidden", "A page from another origin may connect only with --allow-origin.");
      return;
    }
    const arrival = arrivalOf(request, target);
    const accept = sockets.add(arrival, () => shakeHands(request, head, arrival, sockets));
    if (!socket.writable) return;
    const table = target.kind === "table" ? openTable(target.name, config.tableRules) : undefined;
    if (table) {
      const peer = accept();
      return peer && new TableSession(peer, table, config.linesPerSecond, sockets.clock).open();
    }
    // wscat shows nothing of a refused upgrade, so a refusal is accepted, explained and then closed.
    if (target.kind !== "world" || !target.route.socket || !directory.has(target.name)) {
      return accept()?.close(CLOSE.notFound, [NO_SUCH_PLACE]);
    }
    const refusal = await enterWorld(directory, target, arrival, accept);
    if (!refusal) return;
    if (arrival.isProxied) refuseConnection(socket, "421 Misdirected Request", refusal);
    else accept()?.close(CLOSE.moved, [refusal]);
  };
}
