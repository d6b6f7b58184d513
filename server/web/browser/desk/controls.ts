/** Small helpers for the desk's buttons, forms and tables. */
import { element } from "../dom.ts";

export { button, keyed, onPress, onSubmit, redraw } from "../dom.ts";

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
