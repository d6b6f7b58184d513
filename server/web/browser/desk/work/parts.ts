/** What several of Work's dialogs are made of. */
import type { NamedFiles } from "../../../../../shared/setwork.ts";
import { reasonOf } from "../../../../../shared/text.ts";
import { element, withAttributes } from "../../dom.ts";
import { scrollable } from "../controls.ts";
import { look } from "./known.ts";

/** A box that the keyboard can scroll. */
export function pane(label: string, ...children: (Node | string)[]): HTMLElement {
  return withAttributes(scrollable(element("div", "pane", ...children)), { role: "group", "aria-label": label });
}

/** More lines than this get no numbers, since a file of nothing but line ends would stall the page. */
const MOST_NUMBERED = 2000;

export function listings(files: NamedFiles): HTMLElement[] {
  return files.flatMap(([name, text]) => {
    const lines = text.replace(/\n$/, "").split("\n");
    const parts = lines.length > MOST_NUMBERED ? [text] : lines.map((line) => element("span", "", `${line}\n`));
    return [element("h3", "file-name", name), element("pre", "listing", ...parts)];
  });
}

export const briefOf = (lines: readonly string[]) => element("pre", "brief", lines.join("\n"));

export function textField(value: string, placeholder = ""): HTMLInputElement {
  return Object.assign(element("input", ""), { value, placeholder, autocomplete: "off", maxLength: 400 });
}

/** A line that says back, as it is typed, how the town reads the date in `field`. */
export function dateEcho(field: HTMLInputElement, whenEmpty: string): HTMLElement {
  const echo = withAttributes(element("p", "note echo"), { role: "status" });
  let timer: number | undefined;
  async function update(): Promise<void> {
    const { value } = field;
    const said = value.trim() === "" ? whenEmpty : await look("date", value).catch(reasonOf);
    if (field.value === value) echo.textContent = said;
  }
  field.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => void update(), 200);
  });
  void update();
  return echo;
}
