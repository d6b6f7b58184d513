/** How to join: the address as text and as a QR code, and the join code. */
import { encode } from "uqr";
import type { Board } from "../../../../shared/board.ts";
import { element, find, setShown, setText } from "../dom.ts";

const THIS_COMPUTER = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

const enlarge = find("enlarge", HTMLButtonElement);
let shownAddress = "";
let nothingToChart = true;

function joinAddress(world: string, lanHost: string | null): URL {
  const address = new URL(`/w/${encodeURIComponent(world)}`, location.origin);
  if (lanHost !== null && THIS_COMPUTER.test(address.hostname)) {
    address.hostname = lanHost;
  }
  return address;
}

function showAddress(address: URL): void {
  if (address.href === shownAddress) return;
  shownAddress = address.href;
  // Two spans, so that a long address breaks before its path.
  find("address", HTMLElement).replaceChildren(
    element("span", "", address.origin),
    element("span", "", address.pathname),
  );
  const { size, data } = encode(address.href, { border: 3 });
  const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  find("qr", SVGElement).setAttribute("viewBox", `0 0 ${size} ${size}`);
  find("qr-dots", SVGElement).setAttribute("d", dots.join(""));
}

const isEnlarged = () => enlarge.getAttribute("aria-pressed") === "true";

function resize(): void {
  find("board", HTMLElement).classList.toggle("inviting", nothingToChart || isEnlarged());
  enlarge.disabled = nothingToChart;
}

export function showInvitation(board: Board, lanHost: string | null): void {
  showAddress(joinAddress(board.world, lanHost));
  setShown("code-line", board.joinCode !== null);
  setText("join-code", board.joinCode ?? "");
  nothingToChart = board.chart.every((farm) => farm.days.length === 0);
  resize();
}

enlarge.addEventListener("click", () => {
  enlarge.setAttribute("aria-pressed", String(!isEnlarged()));
  resize();
});
