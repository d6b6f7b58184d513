/** The desk's one dialog, and the line that tells what the town answered. */
import { element, find, setText } from "../dom.ts";
import { button } from "./controls.ts";

const SAID_MS = 6000;

const dialog = find("dialog", HTMLDialogElement);
let settle: ((yes: boolean) => void) | undefined;
let fading: number | undefined;

export function say(text: string, isRefusal = false): void {
  setText("said", text);
  find("said", HTMLElement).classList.toggle("refused", isRefusal);
  clearTimeout(fading);
  fading = setTimeout(() => setText("said", ""), isRefusal ? 2 * SAID_MS : SAID_MS);
}

export function closeDialog(yes = false): void {
  settle?.(yes);
  settle = undefined;
  if (dialog.open) dialog.close();
  // It may hold a password, or the name of a student who is about to be erased.
  for (const id of ["dialog-title", "dialog-body"]) setText(id, "");
}

/** Resolves true if the button labelled `yes` is pressed. Without that label, there is only a way to close. */
export function showDialog(title: string, body: readonly (Node | string)[], yes?: string): Promise<boolean> {
  closeDialog();
  setText("dialog-title", title);
  const parts = body.map((part) => (typeof part === "string" ? element("p", "", part) : part));
  find("dialog-body", HTMLElement).replaceChildren(...parts);
  const no = button(yes ? "Cancel" : "Close", "", () => closeDialog());
  find("dialog-buttons", HTMLElement).replaceChildren(no, ...(yes ? [button(yes, "main", () => closeDialog(true))] : []));
  dialog.showModal();
  no.focus();
  return new Promise((resolve) => (settle = resolve));
}

dialog.addEventListener("cancel", () => closeDialog());
