/** The desk's one dialog, and the line that tells what the town answered. */
import { reasonOf } from "../../../../shared/text.ts";
import { button, element, find, setShown, setText } from "../dom.ts";

const SAID_MS = 6000;

// It is no <dialog>, which Safari 15 lacks.
const dialog = find("dialog");
let opener: Element | null = null;
let settle: ((yes: boolean) => void) | undefined;
let fading: number | undefined;

export function say(text: string, isRefusal = false): void {
  setText("said", text);
  find("said").classList.toggle("refused", isRefusal);
  clearTimeout(fading);
  fading = setTimeout(() => setText("said", ""), isRefusal ? 2 * SAID_MS : SAID_MS);
}

/** For a press whose work may throw a sentence. */
export function sayingWhy(work: Promise<unknown>): void {
  work.catch((error: unknown) => say(reasonOf(error), true));
}

export function closeDialog(yes = false): void {
  if (!settle) return;
  settle(yes);
  settle = undefined;
  setShown("backdrop", false);
  if (opener instanceof HTMLElement) opener.focus();
  // It may hold a password, or the name of a student who is about to be erased.
  for (const id of ["dialog-title", "dialog-body"]) setText(id, "");
}

/** Resolves true if the button labelled `yes` is pressed. Without that label, there is only a way to close. */
export function showDialog(title: string, body: readonly (Node | string)[], yes?: string): Promise<boolean> {
  closeDialog();
  setText("dialog-title", title);
  const parts = body.map((part) => (typeof part === "string" ? element("p", "", part) : part));
  find("dialog-body").replaceChildren(...parts);
  dialog.classList.toggle("roomy", dialog.querySelector(".spread") !== null);
  const no = button(yes ? "Cancel" : "Close", "", () => closeDialog());
  find("dialog-buttons").replaceChildren(no, ...(yes ? [button(yes, "main", () => closeDialog(true))] : []));
  opener = document.activeElement;
  setShown("backdrop", true);
  no.focus();
  return new Promise((resolve) => (settle = resolve));
}

/** Tab goes round the dialog's own controls. */
function keepFocusInside(event: KeyboardEvent): void {
  const stops = Array.from(dialog.querySelectorAll<HTMLElement>('button, input, select:not([hidden]), [tabindex="0"]'));
  const at = stops.findIndex((stop) => stop === document.activeElement);
  event.preventDefault();
  stops[(at + (event.shiftKey ? stops.length - 1 : 1)) % stops.length]?.focus();
}

addEventListener("keydown", (event) => {
  if (settle && event.key === "Escape") closeDialog();
  if (settle && event.key === "Tab") keepFocusInside(event);
});
