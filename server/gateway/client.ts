import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";

/** Whoever is at the far end of a connection, be it a WebSocket, telnet or plain HTTP. */
export interface Client {
  readonly isOpen: boolean;
  /** As `addressesOf` gives them. */
  readonly addresses: readonly string[];
}

export const BOT_HEADER = "x-zuckerville-bot";
export const FORWARDED_HEADER = "x-forwarded-for";

export function forwardedFor(request: IncomingMessage): string | undefined {
  return request.headers[FORWARDED_HEADER]?.toString().slice(-200);
}

/**
 * The address that a connection comes from, then the two before it, if proxies name them. Anybody can forge those
 * two, so a fair queue uses them only to split the turns of the first.
 */
export function addressesOf(socket: Socket, forwarded = ""): string[] {
  const [nearer = "", further = ""] = forwarded.split(",").reverse();
  return [socket.remoteAddress ?? "", nearer.trim(), further.trim()];
}

const httpClients = new WeakMap<Socket, Client>();

/** The same for each request on one connection. */
export function clientOf(request: IncomingMessage): Client {
  const { socket } = request;
  const client = httpClients.get(socket) ?? {
    get isOpen() {
      return !socket.destroyed;
    },
    addresses: addressesOf(socket, forwardedFor(request)),
  };
  httpClients.set(socket, client);
  return client;
}
