import { quoted } from "../shared/text.ts";

const DEFAULT_HOST = "127.0.0.1";
const DEFAULT_PORT = "4000";
export const DEFAULT_ADDRESS = `ws://${DEFAULT_HOST}:${DEFAULT_PORT}`;

/** Fills in what people leave out: the scheme, the usual port, or this computer. */
function inFull(address: string): string {
  if (address.includes("://")) return address.replace(/^http/i, "ws");
  const [, host = "", port, path = ""] = /^([^/]*?)(?:(?:^|:)(\d+))?(\/.*)?$/s.exec(address) ?? [];
  return `ws://${host || DEFAULT_HOST}:${port ?? DEFAULT_PORT}${path}`;
}

/** The WebSocket URL for an address as people type it: `host`, `host:4000`, `http://...` or `wss://...`. */
export function parseAddress(typed: string): string {
  const full = inFull(typed.trim());
  const url = URL.canParse(full) ? new URL(full) : undefined;
  if (!url || !/^wss?:$/.test(url.protocol)) {
    throw new Error(`${quoted(typed)} is not a server's address. Try one like 192.168.1.20:4000.`);
  }
  // Students copy the board's address from the projector, so that leads to its world.
  const path = url.pathname.replace(/\/+$/, "").replace(/^(\/w\/[^/]+)\/board$/, "$1");
  return `${url.protocol}//${url.host}${path}`;
}
