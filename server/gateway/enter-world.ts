import type { Directory } from "./directory.ts";
import { pathOf, type WorldTarget } from "./paths.ts";
import { proxySocket } from "./proxy/socket.ts";
import type { Accept } from "./sockets/open-sockets.ts";
import type { Arrival } from "./sockets/peer.ts";

/** Starts a socket's session here, or passes it on to its world's owner. If it cannot, resolves with what to say. */
export function enterWorld(
  directory: Directory,
  target: WorldTarget,
  arrival: Arrival,
  accept: Accept,
): Promise<string | undefined> {
  return directory.run(target.name, {
    proxied: arrival.isProxied,
    isWanted: () => !arrival.socket.destroyed,
    local(running) {
      const peer = accept();
      if (peer) target.route.socket?.(peer, running).open();
    },
    remote: (hop) => proxySocket(arrival, pathOf(target), hop, accept),
  });
}
