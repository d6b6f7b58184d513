/** Small helpers for the desk's forms and tables. */
import { button, element, find, keyed, onPress, withAttributes } from "../dom.ts";

type Options = readonly (readonly [value: string, label: string])[];

const optionsOf = (options: Options) => options.map(([value, label]) => new Option(label, value));

/** Keeps what was chosen, if it is still on offer. An open list is left alone unless its options change. */
export function setOptions(select: HTMLSelectElement, options: Options) {
  if (select.textContent === options.map(([, label]) => label).join("")) return;
  const chosen = select.value;
  select.replaceChildren(...optionsOf(options));
  if (options.some(([value]) => value === chosen) && select.dataset.filled) select.value = chosen;
  select.dataset.filled = "yes";
}

/** Shows the town's value when that changes, and otherwise leaves what the teacher is typing. */
export function follow(field: HTMLInputElement, value: string): void {
  if (field.dataset.followed !== value) field.value = field.dataset.followed = value;
}

export function rowHeading(...children: (Node | string)[]): HTMLElement {
  return withAttributes(element("th", "", ...children), { scope: "row" });
}

export function select(title: string, options: Options) {
  return withAttributes(element("select", "", ...optionsOf(options)), { title, "aria-label": title });
}

export const labelled = (label: string, field: HTMLElement) => element("label", "asked", label, field);

/** A name that opens something, in a list that is redrawn. */
export function keyedLink(key: string | number, label: string, press: () => unknown): HTMLButtonElement {
  return keyed(key, button(label, "link", press));
}

/** Lets the keyboard reach a box, and so scroll it. */
export const scrollable = (box: HTMLElement) => withAttributes(box, { tabindex: "0" });

export function scrollingTable(headings: readonly string[], rows: readonly (Node | string)[][]): HTMLElement {
  const row = (tag: "th" | "td", cells: readonly (Node | string)[]) =>
    element("tr", "", ...cells.map((cell) => element(tag, "", cell)));
  const body = element("tbody", "", ...rows.map((cells) => row("td", cells)));
  return scrollable(element("div", "scrolls", element("table", "", element("thead", "", row("th", headings)), body)));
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
