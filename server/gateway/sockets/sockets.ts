/** Takes WebSocket upgrades, and gives each to a table, the town, a board or the world's owner. */
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { openTable } from "../../../shared/classic/index.ts";
import { LIMITS } from "../../../shared/limits.ts";
import type { Rules } from "../../../shared/rules.ts";
import { CLOSE, JSON_SUBPROTOCOL, type CloseCode } from "../../../shared/wire.ts";
import { every } from "../../engine/clock.ts";
import type { Services } from "../../engine/services.ts";
import { BoardViewer } from "../sessions/board-feed.ts";
import { ClientSocket, Peer } from "./peer.ts";
import type { Directory } from "../directory.ts";
import { NO_SUCH_PLACE, pathOf, type Target } from "../paths.ts";
import { isProxied, proxySocket } from "../proxy.ts";
import { TableSession } from "../sessions/table-session.ts";
import { TownSession } from "../sessions/town-session.ts";

export interface SocketOptions {
  readonly host: string;
  readonly maxConnections: number;
  /** Origins as a browser sends them, or `*`. */
  readonly allowOrigins: readonly string[];
  readonly linesPerSecond: number;
  readonly tableRules: Rules;
}

function originIsAllowed({ headers: { origin, host } }: IncomingMessage, allowed: readonly string[]): boolean {
  if (origin === undefined || allowed.includes("*") || allowed.includes(origin)) return true;
  return URL.canParse(origin) && new URL(origin).host === host?.toLowerCase().replace(/:(80|443)$/, "");
}

function refuseUpgrade(socket: Duplex, status: string, text: string): void {
  const head = `HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Type: text/plain\r\nContent-Length: ${text.length}`;
  socket.end(`${head}\r\n\r\n${text}`, () => socket.destroy());
}

function destroyOnError(this: Duplex): void {
  this.destroy();
}

const BEAT_MS = 1000;

export class Sockets {
  /** Ends the pings, once the last socket has closed. */
  readonly stop: () => void;
  readonly #options: SocketOptions;
  readonly #directory: Directory;
  readonly #services: Services;
  /** Every socket that has asked to upgrade, with its connection once it has one. */
  readonly #open = new Map<Duplex, Peer | undefined>();
  readonly #server = new WebSocketServer({
    WebSocket: ClientSocket,
    noServer: true,
    // One read can hold thousands of frames. This gives every other socket a turn between them.
    allowSynchronousEvents: false,
    clientTracking: false,
    maxPayload: LIMITS.frameBytes,
    handleProtocols: (offered) => offered.has(JSON_SUBPROTOCOL) && JSON_SUBPROTOCOL,
  });

  constructor(options: SocketOptions, directory: Directory, services: Services) {
    this.#options = options;
    this.#directory = directory;
    this.#services = services;
    this.stop = every(services.clock, BEAT_MS, () => {
      const nowMs = services.clock.now();
      for (const peer of this.#open.values()) peer?.beat(nowMs);
    });
  }

  upgrade(target: Target, request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.#track(socket);
    if (!originIsAllowed(request, this.#options.allowOrigins)) {
      refuseUpgrade(socket, "403 Forbidden", "A page from another origin may connect only with --allow-origin.\n");
      return;
    }
    const accept = () => {
      // With no verifyClient, ws calls back at once, or not at all if the handshake is bad.
      this.#server.handleUpgrade(request, socket, head, (webSocket) => {
        const isBoard = target.kind === "world" && target.page === "board";
        this.#open.set(socket, new Peer(webSocket, socket, this.#services.clock, isBoard || undefined));
      });
      return this.#open.get(socket);
    };
    this.#admit(target, request, socket, accept).catch((error: unknown) => {
      this.#services.log.error({ err: error }, "A connection failed.");
      socket.destroy();
    });
  }

  closeAll(code: CloseCode, reason: string): void {
    for (const [socket, peer] of this.#open) {
      if (peer) peer.close(code, [reason]);
      else socket.destroy();
    }
  }

  /** Kept apart from `upgrade`, so that these listeners do not keep the whole request in memory. */
  #track(socket: Duplex): void {
    const { connections } = this.#services.metrics;
    connections.set(this.#open.set(socket, undefined).size);
    socket.on("error", destroyOnError).on("close", () => {
      this.#open.delete(socket);
      connections.set(this.#open.size);
    });
  }

  /** wscat shows nothing of a refused upgrade, so a refusal is accepted, explained and then closed. */
  async #admit(target: Target, request: IncomingMessage, socket: Duplex, accept: () => Peer | undefined) {
    const { maxConnections, linesPerSecond, tableRules, host } = this.#options;
    if (this.#open.size > maxConnections) {
      return accept()?.close(CLOSE.full, [
        `This server is full: its limit is ${maxConnections} connections. Try again later.`,
      ]);
    }
    const table = target.kind === "table" ? openTable(target.name, tableRules) : undefined;
    if (table) {
      const peer = accept();
      return peer && new TableSession(peer, table, linesPerSecond, this.#services.clock).open();
    }
    if (target.kind !== "world" || target.page.endsWith(".csv") || !this.#directory.has(target.name)) {
      return accept()?.close(CLOSE.notFound, [NO_SUCH_PLACE]);
    }
    const proxied = isProxied(request);
    const refusal = await this.#directory.run(target.name, {
      proxied,
      isWanted: () => !socket.destroyed,
      local(running) {
        const peer = accept();
        if (!peer) return;
        (target.page === "board" ? new BoardViewer(peer, running, host) : new TownSession(peer, running)).open();
      },
      remote: (route) => proxySocket(request, pathOf(target), route, accept),
    });
    if (!refusal) return;
    if (proxied) refuseUpgrade(socket, "421 Misdirected Request", refusal);
    else accept()?.close(CLOSE.moved, [refusal]);
  }
}
