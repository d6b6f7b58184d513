/** Files that are alike, side by side. */
import type { AlikeGroup } from "../../../../../shared/setwork.ts";
import { counted, listed } from "../../../../../shared/text.ts";
import { element } from "../../dom.ts";
import { select } from "../controls.ts";
import { sayingWhy, showDialog } from "../dialog.ts";
import { alikeIn, look, rowOf, titleOf } from "./known.ts";
import { listings, pane } from "./parts.ts";

const MOST_NAMED = 6;

function namesIn(group: AlikeGroup): string {
  const names = group.slice(0, MOST_NAMED).map(({ student }) => rowOf(student)?.name ?? "");
  return listed(group.length > MOST_NAMED ? [...names, counted(group.length - MOST_NAMED, "other")] : names);
}

function sideOf(job: string, group: AlikeGroup, at: number, label: string): HTMLElement {
  const rows = group.flatMap(({ student }) => rowOf(student) ?? []);
  const whose = select(
    label,
    rows.map((row) => [String(row.id), titleOf(row)]),
  );
  whose.selectedIndex = at;
  const shown = pane(label);
  async function show(): Promise<void> {
    const chosen = group.find(({ student }) => String(student) === whose.value);
    if (!chosen) return;
    const [files, work] = await Promise.all([look("files", chosen.submission), look("student", chosen.student, job)]);
    if (whose.value !== String(chosen.student)) return;
    const when = work.submissions.find(({ id }) => id === chosen.submission)?.at;
    const file = files.filter(([name]) => name === chosen.file);
    shown.replaceChildren(...listings(file.map(([name, text]) => [`${name}, handed in ${when}`, text])));
  }
  whose.addEventListener("change", () => sayingWhy(show()));
  sayingWhy(show());
  return element("div", "reading", whose, shown);
}

export async function openAlike(job: string): Promise<void> {
  const groups = alikeIn(job);
  const which = select(
    "Which students",
    groups.map((group, i) => [String(i), namesIn(group)]),
  );
  which.hidden = groups.length < 2;
  const sides = element("div", "spread even");
  function show(): void {
    const group = groups[which.selectedIndex] ?? [];
    sides.replaceChildren(sideOf(job, group, 0, "One file"), sideOf(job, group, 1, "The other file"));
  }
  which.addEventListener("change", show);
  show();
  const meaning =
    "These are the same but for names, comments, spacing, texts and figures. That is a lead, and no proof.";
  await showDialog(`Alike files for ${job}`, [meaning, which, sides]);
}
