/** The address that students open, and its QR code. */
import { encode } from "uqr";

const THIS_COMPUTER = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** `lanHost` stands in for localhost, which is no use to the class. */
export function joinAddress(world: string, lanHost: string | null): URL {
  const address = new URL(`/w/${encodeURIComponent(world)}`, location.origin);
  if (lanHost !== null && isThisComputer(address)) address.hostname = lanHost;
  return address;
}

export function isThisComputer({ hostname }: URL): boolean {
  return THIS_COMPUTER.test(hostname);
}

export function drawQrCode(svg: Element, address: URL): void {
  const { size, data } = encode(address.href, { border: 3 });
  const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  svg.setAttribute("viewBox", `0 0 ${size} ${size}`);
  svg.querySelector("path")?.setAttribute("d", dots.join(""));
}
