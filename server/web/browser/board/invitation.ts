/** How to join: the address as text and as a QR code, and the join code. */
import type { Board } from "../../../../shared/board.ts";
import { element, find, isPressed, setPressed, setShown, setText } from "../dom.ts";
import { drawQrCode, joinAddress } from "../join-address.ts";

const NOTES: Record<Board["signUps"], string> = {
  open: "",
  closed: "Sign-ups are closed. Use your slip or your password.",
  "with a new code": "Ask your teacher for the join code.",
};

const enlarge = find("enlarge", HTMLButtonElement);
let shownAddress = "";
let nothingToChart = true;

function showAddress(address: URL): void {
  if (address.href === shownAddress) return;
  shownAddress = address.href;
  // Two spans, so that a long address breaks before its path.
  find("address").replaceChildren(element("span", "", address.origin), element("span", "", address.pathname));
  drawQrCode(find("qr", SVGElement), address);
}

function resize(): void {
  find("board").classList.toggle("inviting", nothingToChart || isPressed(enlarge));
  enlarge.disabled = nothingToChart;
}

export function showInvitation(board: Board, lanHost: string | null): void {
  showAddress(joinAddress(board.world, lanHost));
  setText("join-title", board.signUps === "closed" ? "Sign in" : "Move to town");
  setText("join-note", NOTES[board.signUps]);
  setShown("code-line", board.signUps === "open" && board.joinCode !== null);
  setText("join-code", board.joinCode ?? "");
  nothingToChart = board.chart.every((farm) => farm.days.length === 0);
  resize();
}

enlarge.addEventListener("click", () => {
  setPressed(enlarge, !isPressed(enlarge));
  resize();
});
