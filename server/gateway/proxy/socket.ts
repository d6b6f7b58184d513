/** Passes a socket on to the server that owns its world. */
import { WebSocket } from "ws";
import { LIMITS } from "../../../shared/limits.ts";
import { CLOSE } from "../../../shared/wire.ts";
import { every, type Clock } from "../../engine/clock.ts";
import { MOVED } from "../../engine/ownership/local-owner.ts";
import { BOT_HEADER } from "../client.ts";
import type { Accept } from "../sockets/open-sockets.ts";
import type { Arrival, Peer } from "../sockets/peer.ts";
import { subprotocolsFor } from "../sockets/subprotocols.ts";
import { SIGNED_IN_PING } from "../sockets/websocket-peer.ts";
import { hopHeaders, type Hop } from "./hop.ts";

const CONNECT_MS = 2000;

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
  owner.on("message", (data: Buffer) => client.send(data.toString()));
  owner.on("ping", (data) => data.toString() === SIGNED_IN_PING && client.signedIn());
  owner.on("close", (code) => {
    const known = Object.values(CLOSE).find((each) => each === code);
    // With one of our codes, the owner has sent its reason. If it is shutting down, the world moves, so say that.
    if (known === undefined) onMoved();
    else client.close(known === CLOSE.shuttingDown ? CLOSE.moved : known);
  });
}

/** Opens a socket to the owner, and only then calls `accept` for the client's. False if the owner did not answer. */
export function proxySocket(
  { socket, framing, isBot, forwardedFor }: Arrival,
  path: string,
  route: Hop,
  accept: Accept,
): Promise<boolean> {
  // No Origin is sent on: this server has checked it.
  const owner = new WebSocket(route.address + path, subprotocolsFor(framing), {
    headers: { ...hopHeaders(socket, forwardedFor), ...(isBot && { [BOT_HEADER]: "1" }) },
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
