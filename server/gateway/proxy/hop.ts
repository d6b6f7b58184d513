import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import type { Clock } from "../../engine/clock.ts";
import type { RemoteRoute } from "../../engine/ownership/other-owner.ts";
import { addressesOf, FORWARDED_HEADER } from "../client.ts";

/** A server never passes on what was passed to it, so there can be no loop. */
const HOP_HEADER = "x-zuckerville-proxied";

/** The route to the other server that runs a world. */
export interface Hop extends RemoteRoute {
  readonly clock: Clock;
}

export function isProxied(request: IncomingMessage): boolean {
  return request.headers[HOP_HEADER] !== undefined;
}

/** Tells the owner that a client was passed on, and where it came from. */
export function hopHeaders(socket: Socket, forwardedFor: string | undefined): Record<string, string> {
  const addresses = addressesOf(socket, forwardedFor).filter(Boolean).reverse();
  return { [HOP_HEADER]: "1", [FORWARDED_HEADER]: addresses.join(", ") };
}
