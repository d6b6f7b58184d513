/** Small helpers for the desk's buttons, forms and tables. */
import { element, find } from "../dom.ts";

type Handler = () => unknown;

export function button(label: string, className: string, press: Handler): HTMLButtonElement {
  const made = element("button", className, label);
  made.type = "button";
  made.addEventListener("click", press);
  return made;
}

export function onPress(id: string, press: Handler): void {
  find(id, HTMLButtonElement).addEventListener("click", press);
}

export function onSubmit(form: HTMLFormElement, submit: Handler): void {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
}

/** Keeps what was chosen, if it is still on offer. An open list is left alone unless its options change. */
export function setOptions(select: HTMLSelectElement, options: readonly (readonly [value: string, label: string])[]) {
  if (select.textContent === options.map(([, label]) => label).join("")) return;
  const chosen = select.value;
  select.replaceChildren(...options.map(([value, label]) => new Option(label, value)));
  if (options.some(([value]) => value === chosen) && select.dataset.filled) select.value = chosen;
  select.dataset.filled = "yes";
}

/** Shows the town's value when that changes, and otherwise leaves what the teacher is typing. */
export function follow(field: HTMLInputElement, value: string): void {
  if (field.dataset.followed !== value) field.value = field.dataset.followed = value;
}

export function rowHeading(...children: (Node | string)[]): HTMLElement {
  const cell = element("th", "", ...children);
  cell.scope = "row";
  return cell;
}

/** Moves only the children that changed. If one of them had the keyboard, its successor gets it. */
export function redraw(parent: HTMLElement, children: readonly Node[]): void {
  const { activeElement } = document;
  const focused = activeElement instanceof HTMLElement && parent.contains(activeElement) && activeElement.dataset.key;
  const kept = new Set(children);
  for (const child of Array.from(parent.childNodes)) if (!kept.has(child)) child.remove();
  children.forEach(
    (child, i) => parent.childNodes[i] === child || parent.insertBefore(child, parent.childNodes[i] ?? null),
  );
  if (focused) parent.querySelector<HTMLElement>(`[data-key="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
}

/** Names a control for `redraw`. */
export function keyed<Control extends HTMLElement>(key: string | number, control: Control): Control {
  control.dataset.key = String(key);
  return control;
}
