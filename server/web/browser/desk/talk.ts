/** The Talk card: the log, announcements, the switches and the join code. */
import type { Desk } from "../../../../shared/desk.ts";
import { capitalized } from "../../../../shared/text.ts";
import { button, element, find, keyed, onSubmit, redraw } from "../dom.ts";
import { act } from "./commands.ts";
import { follow } from "./controls.ts";
import { seen } from "./seen.ts";

const part = find("log-part", HTMLSelectElement);
const [announcement, joinCode] = [find("announcement", HTMLInputElement), find("join-code", HTMLInputElement)];

function showLog(): void {
  const lines = (seen.desk.log ?? [])
    .filter((line) => part.value === "" || line.part === part.value)
    .map((line) => element("li", line.part, element("span", "note", `day ${line.day} `), line.text));
  redraw(find("log"), lines.length > 0 ? lines : [element("li", "teachers", "Not a peep.")]);
}

function showAnnouncements({ announcements }: Desk): void {
  const items = announcements.map((text) =>
    element(
      "li",
      "",
      text,
      button("Take down", "link", () => act(`unannounce ${text}`.slice(0, 500))),
    ),
  );
  redraw(find("announcements"), items.reverse());
}

function switchOf(name: string, on: boolean, detail: string, line: string): HTMLElement {
  const box = keyed(name, element("input", ""));
  box.type = "checkbox";
  box.defaultChecked = on;
  box.addEventListener("change", () => void act(line).then((done) => done || (box.checked = on)));
  const label = element("label", "check", box, capitalized(name));
  label.title = detail;
  return label;
}

function showSwitches({ switches, town }: Desk): void {
  redraw(find("switches"), [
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

export function showTalk(desk: Desk): void {
  showLog();
  showAnnouncements(desk);
  showSwitches(desk);
}

part.addEventListener("change", showLog);
onSubmit(find("announce", HTMLFormElement), async () => {
  if (await act(`announce ${announcement.value}`)) announcement.value = "";
});
onSubmit(find("code", HTMLFormElement), () => act(`code ${joinCode.value.trim() || "off"}`));
