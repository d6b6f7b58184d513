/** Passes sockets and requests on to the server that owns their world. */
import { request as httpRequest, type IncomingMessage, type ServerResponse } from "node:http";
import { request as httpsRequest } from "node:https";
import { pipeline } from "node:stream/promises";
import { WebSocket } from "ws";
import { LIMITS } from "../../shared/limits.ts";
import { CLOSE, JSON_SUBPROTOCOL } from "../../shared/wire.ts";
import { every, type Clock } from "../engine/clock.ts";
import { MOVED } from "../engine/ownership/lease-keeper.ts";
import type { RemoteRoute } from "../engine/ownership/other-owner.ts";
import { textOf, type Peer } from "./sockets/peer.ts";

/** A server never passes on what was passed to it, so there can be no loop. */
const HOP_HEADER = "x-zuckerville-proxied";
const CONNECT_MS = 2000;
/** Longer than the owner keeps a request waiting for its store, or for a slowed teacher key. */
const ANSWER_MS = 15_000;

/** The way to a world's owner. */
export interface Hop extends RemoteRoute {
  readonly clock: Clock;
}

export function isProxied(request: IncomingMessage): boolean {
  return request.headers[HOP_HEADER] !== undefined;
}

/** The owner pings, so silence means that the link to it is dead. Returns a function that stops watching. */
function dropIfSilent(owner: WebSocket, clock: Clock): () => void {
  let missedPings = 0;
  owner.on("ping", () => (missedPings = 0));
  return every(clock, LIMITS.pingMs, () => {
    if (missedPings++ >= LIMITS.missedPings) owner.terminate();
  });
}

function relay(client: Peer, owner: WebSocket, { moved, clock }: Hop): void {
  const stopWatching = dropIfSilent(owner, clock);
  const onMoved = () => client.close(CLOSE.moved, [MOVED]);
  moved.addEventListener("abort", onMoved);
  client.listener = {
    receive(frame) {
      owner.send(frame);
      // The owner applies the rate limit. This only keeps a frozen one from filling our memory.
      if (owner.bufferedAmount > LIMITS.unreadBytes) {
        client.close(CLOSE.flooding, ["You sent more than 1 MiB that the town could not take, which is the limit."]);
      }
    },
    closed() {
      stopWatching();
      moved.removeEventListener("abort", onMoved);
      owner.terminate();
    },
  };
  owner.on("message", (data) => client.send(textOf(data)));
  owner.on("close", (code) => {
    const known = Object.values(CLOSE).find((each) => each === code);
    // With any code of ours, the owner has already said why. Its shutting down is only a move, seen from here.
    if (known === undefined) onMoved();
    else client.close(known === CLOSE.shuttingDown ? CLOSE.moved : known);
  });
}

/** Opens a socket to the owner, and only then calls `accept` for the client's. False if the owner did not answer. */
export function proxySocket(
  request: IncomingMessage,
  path: string,
  route: Hop,
  accept: () => Peer | undefined,
): Promise<boolean> {
  const wantsJson = request.headers["sec-websocket-protocol"]?.split(/\s*,\s*/).includes(JSON_SUBPROTOCOL);
  // No Origin is sent on: this server has checked it.
  const owner = new WebSocket(route.address + path, wantsJson ? [JSON_SUBPROTOCOL] : [], {
    headers: { [HOP_HEADER]: "1" },
    handshakeTimeout: CONNECT_MS,
    perMessageDeflate: false,
  });
  return new Promise((resolve) => {
    owner.on("error", () => resolve(false));
    owner.on("open", () => {
      const client = route.moved.aborted ? undefined : accept();
      if (client) relay(client, owner, route);
      else owner.terminate();
      resolve(!route.moved.aborted);
    });
  });
}

/** False if the owner did not answer, in which case nothing has been sent. */
export async function proxyRequest(
  request: IncomingMessage,
  response: ServerResponse,
  path: string,
  { address, moved, clock }: Hop,
): Promise<boolean> {
  const url = address.replace(/^ws/, "http") + path;
  const headers = { [HOP_HEADER]: "1", authorization: request.headers.authorization ?? "" };
  const outgoing = (url.startsWith("https") ? httpsRequest : httpRequest)(url, {
    headers,
    signal: moved,
    agent: false,
  });
  outgoing.on("error", () => undefined).end();
  const cancelTimeout = clock.after(ANSWER_MS, () => outgoing.destroy());
  const answer = await new Promise<IncomingMessage | undefined>((resolve) => {
    outgoing.once("response", resolve).once("close", () => resolve(undefined));
  });
  cancelTimeout();
  if (!answer || answer.statusCode === 421) {
    answer?.resume();
    return false;
  }
  // These two describe the link to the owner, not the answer.
  const { connection: _connection, "transfer-encoding": _encoding, ...answerHeaders } = answer.headers;
  await pipeline(answer, response.writeHead(answer.statusCode ?? 502, answerHeaders));
  return true;
}
