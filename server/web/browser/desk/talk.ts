/** The Talk card: the log, announcements, the switches and the join code. */
import type { Desk } from "../../../../shared/desk.ts";
import { capitalized } from "../../../../shared/text.ts";
import { element, find } from "../dom.ts";
import { act } from "./commands.ts";
import { button, follow, keyed, onSubmit, redraw } from "./controls.ts";
import { seen } from "./seen.ts";

const part = find("log-part", HTMLSelectElement);
const [announcement, joinCode] = [find("announcement", HTMLInputElement), find("join-code", HTMLInputElement)];

export function showLog(): void {
  const lines = (seen.desk.log ?? [])
    .filter((line) => part.value === "" || line.part === part.value)
    .map((line) => element("li", line.part, element("span", "note", `day ${line.day} `), line.text));
  find("log", HTMLElement).replaceChildren(...(lines.length > 0 ? lines : [element("li", "teachers", "Not a peep.")]));
}

export function showAnnouncements({ announcements }: Desk): void {
  const items = announcements.map((text) =>
    element(
      "li",
      "",
      text,
      button("Take down", "link", () => act(`unannounce ${text}`.slice(0, 500))),
    ),
  );
  find("announcements", HTMLElement).replaceChildren(...items.reverse());
}

function switchOf(name: string, on: boolean, detail: string, line: string): HTMLElement {
  const box = keyed(name, element("input", ""));
  box.type = "checkbox";
  box.checked = on;
  box.addEventListener("change", () => void act(line).then((done) => done || (box.checked = on)));
  const label = element("label", "check", box, capitalized(name));
  label.title = detail;
  return label;
}

export function showSwitches({ switches, town }: Desk): void {
  redraw(find("switches", HTMLElement), [
    element("span", "note", "Allow"),
    ...switches.map(({ name, on, detail }) => switchOf(name, on, detail, `allow ${name} ${on ? "off" : "on"}`)),
    switchOf(
      "sign-ups",
      !town.locked,
      "Students with a slip or an account can always sign in.",
      town.locked ? "unlock" : "lock",
    ),
  ]);
  follow(joinCode, town.joinCode ?? "");
}

part.addEventListener("change", showLog);
onSubmit(find("announce", HTMLFormElement), async () => {
  if (await act(`announce ${announcement.value}`)) announcement.value = "";
});
onSubmit(find("code", HTMLFormElement), () => act(`code ${joinCode.value.trim() || "off"}`));
