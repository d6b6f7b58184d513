/** The Files card: a class list in, and spreadsheets out. */
import type { Desk, RosterPreview, Slip } from "../../../../shared/desk.ts";
import { counted, reasonOf } from "../../../../shared/text.ts";
import { element, find, setText } from "../dom.ts";
import { onPress } from "./controls.ts";
import { say, showDialog } from "./dialog.ts";
import { fetchFile } from "./requests.ts";
import { seen } from "./seen.ts";
import { keepSlips, openSlips } from "./slips.ts";

const picker = find("roster", HTMLInputElement);
const semicolon = find("semicolon", HTMLInputElement);

function previewTable({ students }: RosterPreview): HTMLElement {
  const row = (tag: "th" | "td", ...cells: string[]) =>
    element("tr", "", ...cells.map((cell) => element(tag, "", cell)));
  const rows = students.map(({ fullName, studentId, isNew }) =>
    row("td", fullName, studentId, isNew ? "new" : "enrolled"),
  );
  const head = element("thead", "", row("th", "Name", "ID", "Status"));
  const box = element("div", "scrolls", element("table", "", head, element("tbody", "", ...rows)));
  box.tabIndex = 0;
  return box;
}

async function importRoster(file: File): Promise<void> {
  // Held once, so that what is enrolled is what was shown, even if the file is saved again meanwhile.
  const bytes = new Blob([await file.arrayBuffer()]);
  const preview = (await (await fetchFile("roster.csv?preview", bytes)).json()) as RosterPreview;
  const { columns, students } = preview;
  const newcomers = students.filter(({ isNew }) => isNew).length;
  const found = `${counted(students.length, "student")}, ${newcomers === students.length ? "all" : newcomers} new.`;
  const kept =
    columns.length > 0 ? `Only these columns are kept: ${columns.join(", ")}.` : "It is a bare list of names.";
  const yes = newcomers > 0 ? `Enrol ${counted(newcomers, "student")}` : undefined;
  if (!(await showDialog(file.name, [`${found} ${kept}`, previewTable(preview)], yes))) return;
  say("Enrolling…");
  const slips = (await (await fetchFile("roster.csv", bytes)).json()) as Slip[];
  say(`Enrolled ${counted(keepSlips(slips), "student")}.`);
  openSlips();
}

async function download(sheet: string): Promise<void> {
  const round = seen.desk.results?.round;
  const query = new URLSearchParams({
    ...(round && { round: String(round) }),
    ...(semicolon.checked && { sep: "semicolon" }),
    ...(find("formula", HTMLInputElement).checked && { ids: "formula" }),
  });
  const response = await fetchFile(`${sheet}.csv?${query}`);
  const link = element("a", "");
  link.download = /"(.*)"/.exec(response.headers.get("content-disposition") ?? "")?.[1] ?? `${sheet}.csv`;
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function showFiles({ results: { round }, town: { roundsStarted } }: Desk): void {
  const allTime = roundsStarted > 0 ? `Download all time (grades: round ${roundsStarted})` : "Download";
  setText("files-scope", `${round === null ? allTime : `Download round ${round}`} as CSV`);
}

semicolon.checked = (1.5).toLocaleString().includes(",");
onPress("import", () => picker.click());
picker.addEventListener("change", () => {
  const file = picker.files?.[0];
  if (!file) return;
  importRoster(file)
    .catch((error: unknown) => showDialog(`${file.name} was not imported`, [reasonOf(error)]))
    // Otherwise choosing the same file again, once it is mended, would be no change.
    .finally(() => (picker.value = ""));
});
for (const choice of find("downloads", HTMLElement).querySelectorAll("button")) {
  choice.addEventListener("click", () => {
    download(choice.value).catch((error: unknown) => say(reasonOf(error), true));
  });
}
