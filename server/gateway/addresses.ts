import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";

function isEverywhere(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}

function bracketed(host: string): string {
  return isIPv6(host) ? `[${host}]` : host;
}

/** How other machines reach a server that listens on `host`, or null if they cannot. */
export function lanHost(host: string): string | null {
  if (/^(localhost$|127\.|::1$)/.test(host)) return null;
  if (!isEverywhere(host)) return bracketed(host);
  const outward = Object.entries(networkInterfaces())
    // Container and virtual machine bridges lead nowhere that a classroom can reach.
    .filter(([name]) => !/^(docker|br-|veth|virbr|vboxnet|vmnet|vEthernet)/.test(name))
    .flatMap(([, addresses]) => addresses ?? [])
    .find(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."));
  return outward?.address ?? null;
}

/** The best address to give out, as `ws://host:port`. */
export function listeningUrl(host: string, port: number, secure: boolean): string {
  return `${secure ? "wss" : "ws"}://${lanHost(host) ?? (isEverywhere(host) ? "127.0.0.1" : bracketed(host))}:${port}`;
}
