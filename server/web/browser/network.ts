/** How a page reaches its server, and what it says when it cannot. */

export const KNOCKING = "The town is not answering. Knocking again…";
export const BLOCKED =
  "The server is running, but this network blocks WebSockets, which the game needs. Try another network, or tell whoever runs this one.";

const PATIENCE_MS = 10_000;

/** Each page's socket lives at the page's own address. */
export function socketAddress(path = location.pathname): string {
  return `${location.protocol === "https:" ? "wss:" : "ws:"}//${location.host}${path}`;
}

/**
 * Ask this before opening a socket. Firefox holds back each WebSocket longer after one that failed, by up to a
 * minute, and does not do so to HTTP. It also tells a server that is down from a network that blocks WebSockets.
 */
export async function isServed(): Promise<boolean> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const address = location.origin + location.pathname;
    const { status } = await fetch(address, { method: "HEAD", cache: "no-store", signal: patience.signal });
    // A proxy answers 502 or the like for a server that is down.
    return status < 500;
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
  }
}
