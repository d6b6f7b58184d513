/** Wherever the player has clicked, outside the editor, what they type next goes to the line. */
import { find, hasMouse } from "../dom.ts";

const isInEditor = (event: Event) => event.composedPath().some((each) => (each as Element).id === "workshop");

function isForTheLine({ key, target, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  // AltGr, which many keyboards need for @ or ł, arrives as Ctrl and Alt together.
  if (metaKey || (ctrlKey && !altKey)) return key.toLowerCase() === "v";
  if (key === " " || key === "Enter") return !(target instanceof Element && target.closest("button, a"));
  return Array.from(key).length === 1 || ["Backspace", "Dead", "Process"].includes(key);
}

export function keepTypingOnTheLine(): void {
  const field = find("line", HTMLInputElement);
  document.addEventListener("keydown", (event) => {
    if (isForTheLine(event) && !isInEditor(event)) field.focus();
  });
  document.addEventListener("click", (event) => {
    const { detail, target } = event;
    const byKeyboard = detail === 0;
    if (byKeyboard || isInEditor(event)) return;
    // The focus would undo a selection, and on a phone bring up the keyboard.
    if (hasMouse()) {
      if (getSelection()?.isCollapsed || target instanceof HTMLButtonElement) field.focus();
    } else if (target instanceof Element && target.closest("#moves")) {
      field.blur();
    }
  });
}
