/** Small helpers for the desk's forms and tables. */
import { element, find, onPress } from "../dom.ts";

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

export function select(title: string, options: readonly (readonly [value: string, label: string])[]) {
  const made = element("select", "", ...options.map(([value, label]) => new Option(label, value)));
  made.title = title;
  made.setAttribute("aria-label", title);
  return made;
}

export function scrollingTable(headings: readonly string[], rows: readonly (Node | string)[][]): HTMLElement {
  const row = (tag: "th" | "td", cells: readonly (Node | string)[]) =>
    element("tr", "", ...cells.map((cell) => element(tag, "", cell)));
  const body = element("tbody", "", ...rows.map((cells) => row("td", cells)));
  const box = element("div", "scrolls", element("table", "", element("thead", "", row("th", headings)), body));
  box.tabIndex = 0;
  return box;
}

/** A button that asks for a file, through the hidden input `pickerId`. */
export function onFile(buttonId: string, pickerId: string, take: (file: File) => Promise<unknown>): void {
  const picker = find(pickerId, HTMLInputElement);
  onPress(buttonId, () => picker.click());
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    // Otherwise choosing the same file again, once it is mended, would be no change.
    if (file) void take(file).finally(() => (picker.value = ""));
  });
}
