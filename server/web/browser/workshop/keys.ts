/** The keys that a touch keyboard lacks or hides. */
import { cursorCharLeft, cursorCharRight, indentLess, indentMore, redo, undo } from "@codemirror/commands";
import type { Command, EditorView } from "@codemirror/view";
import { button, element, withAttributes } from "../dom.ts";
import { typeInto } from "./code.ts";

const COMMANDS: readonly (readonly [face: string, name: string, Command])[] = [
  ["↶", "Undo", undo],
  ["↷", "Redo", redo],
  ["⇥", "Indent", indentMore],
  ["⇤", "Indent less", indentLess],
  ...Array.from(':()=_"[]{}<>+-*/#;', (sign) => [sign, sign, (view: EditorView) => typeInto(view, sign)] as const),
  ["←", "Left", cursorCharLeft],
  ["→", "Right", cursorCharRight],
];

export function touchKeys(view: EditorView): HTMLElement {
  const keys = COMMANDS.map(([face, name, run]) => {
    const key = button(face, "", () => {
      run(view);
      view.focus();
    });
    return withAttributes(key, { "aria-label": name });
  });
  const row = element("div", "touch-keys", ...keys);
  row.dataset.repeats = "";
  // A tapped key must not take the focus, or the tablet puts its keyboard away.
  row.addEventListener("mousedown", (event) => event.preventDefault());
  return row;
}
