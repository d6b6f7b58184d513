/** What a teacher can do about one student. */
import type { DeskStudent } from "../../../../shared/desk.ts";
import { button, element, onSubmit } from "../dom.ts";
import { act, ask } from "./commands.ts";
import { closeDialog, say, showDialog } from "./dialog.ts";
import { seen } from "./seen.ts";

/** The dialog may have stood open through a rename, so the name is looked up when it is needed. */
function withName(id: number, use: (name: string) => unknown): void {
  closeDialog();
  const student = seen.students.get(id);
  if (student) use(student.name);
  else say("That student has been removed.", true);
}

function formOf(label: string, field: HTMLInputElement | HTMLSelectElement, verb: string, submit: () => void) {
  field.id = `${verb}-field`;
  field.required = true;
  const caption = element("label", "", label);
  caption.htmlFor = field.id;
  const form = element("form", "row", caption, field, element("button", "", verb));
  onSubmit(form, submit);
  return form;
}

/** Runs `VERB NAME TEXT`. */
function textForm({ id }: DeskStudent, label: string, verb: string): HTMLElement {
  const field = element("input", "");
  field.autocomplete = "off";
  field.maxLength = 450;
  return formOf(label, field, verb, () => withName(id, (name) => act(`${verb.toLowerCase()} ${name} ${field.value}`)));
}

/** From either side: a row of the class list is offered the other accounts, and another account the rows. */
function tieForm({ id, studentId }: DeskStudent): HTMLElement[] {
  const isListed = studentId !== "";
  const others = [...seen.students.values()].filter((other) => (isListed ? other.studentId === "" : other.unused));
  if (others.length === 0) return [];
  const options = others.map(
    (other) => new Option(isListed ? other.name : `${other.fullName} (${other.name})`, other.name),
  );
  const field = element("select", "", new Option("Choose…", ""), ...options);
  const tie = (name: string) =>
    act(isListed ? `tie ${field.value} ${name}` : `tie ${name} ${field.value}`, { yes: "Tie" });
  return [formOf(isListed ? "Already plays as" : "On the class list as", field, "Tie", () => withName(id, tie))];
}

function makeupForm({ id }: DeskStudent): HTMLElement[] {
  const { town, calendar } = seen.desk;
  const last = (town?.roundsStarted ?? 0) - (calendar?.round ? 1 : 0);
  if (last === 0) return [];
  const options = Array.from({ length: last }, (_, i) => new Option(`Round ${last - i}`, String(last - i)));
  const field = element("select", "", ...options);
  const grant = (name: string) => act(`makeup ${name} round ${field.value}`, { yes: "Grant" });
  return [formOf("A make-up of", field, "Grant", () => withName(id, grant))];
}

async function showAnswer(title: string, line: string): Promise<void> {
  const lines = await ask(line);
  if (lines) await showDialog(title, [element("pre", "", lines.join("\n"))]);
}

/** Each row of the listing starts with a file's name. */
async function showFiles(name: string): Promise<void> {
  const lines = await ask(`files ${name}`);
  if (!lines) return;
  const buttons = lines
    .flatMap((line) => /^ +(\S+)/.exec(line)?.[1] ?? [])
    .map((file) => button(file, "", () => void showAnswer(`${name}'s ${file}`, `files ${name} ${file}`)));
  await showDialog(`${name}'s files`, buttons.length > 0 ? [element("div", "row", ...buttons)] : lines);
}

export function manage(id: number): void {
  const student = seen.students.get(id);
  if (!student) return;
  const { fullName, studentId, muted, banned, unused } = student;
  const action = (label: string, use: (name: string) => unknown, className = "") =>
    button(label, className, () => withName(id, use));
  const command = (label: string, className?: string) =>
    action(label, (name) => act(`${label.toLowerCase()} ${name}`, { yes: label }), className);
  const lastMessage = seen.desk.messages?.find((message) => message.id === id);
  const listing = studentId === fullName ? fullName : `${fullName}, ${studentId}`;
  void showDialog(student.name, [
    `${listing || "Not on the class list"}.${unused ? " Has never signed in." : ""}`,
    ...(lastMessage ? [`Last wrote: ${lastMessage.text}`] : []),
    element(
      "div",
      "row",
      action("See games", (name) => showAnswer(name, `inspect ${name}`)),
      action("See files", showFiles),
      action("New password", (name) => showAnswer("New password", `password ${name}`)),
      command(muted ? "Unmute" : "Mute"),
      command("Kick"),
      action("Stop their farmhand", (name) => act(`farmhands off ${name}`)),
      action("Clear their writing", (name) => act(`scrub ${name}`, { yes: "Clear it" })),
    ),
    textForm(student, "A private word", "Tell"),
    textForm(student, "New name", "Rename"),
    ...makeupForm(student),
    ...tieForm(student),
    element(
      "div",
      "row",
      command(banned ? "Unban" : "Ban", "grave"),
      command("Disqualify", "grave"),
      command("Remove", "grave"),
    ),
  ]);
}
