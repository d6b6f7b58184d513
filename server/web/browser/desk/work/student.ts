/** One student's work on one job: their files, feedback and tries, and what the teacher decides. */
import type { StudentWork } from "../../../../../shared/setwork.ts";
import { counted } from "../../../../../shared/text.ts";
import { element, onSubmit } from "../../dom.ts";
import { act } from "../commands.ts";
import { labelled, select } from "../controls.ts";
import { say, sayingWhy, showDialog } from "../dialog.ts";
import { seen } from "../seen.ts";
import { changed, known, look, rowOf, titleOf } from "./known.ts";
import { briefOf, dateEcho, listings, pane, textField } from "./parts.ts";

type Submission = StudentWork["submissions"][number];

function labelOf({ at, mark, daysLate, counts }: Submission): string {
  const notes = [...(daysLate > 0 ? [`${counted(daysLate, "day")} late`] : []), ...(counts ? ["counts"] : [])];
  return [`Handed in ${at}: ${mark ? `${mark.score} of ${mark.max}` : "being marked"}`, ...notes].join(", ");
}

function feedbackOf({ mark }: Submission): HTMLElement {
  const tests = mark?.tests ?? [];
  const passed = tests.filter(({ score, max }) => score >= max).map(({ name }) => name);
  const items = tests
    .filter(({ score, max }) => score < max)
    .map(({ name, score, max, lines }) => {
      const heading = element("b", "", `${name}: ${score} of ${max}`);
      return element("li", "failed", heading, ...lines.map((line) => element("p", "", line)));
    });
  if (passed.length > 0) items.push(element("li", "", element("b", "", "Passed: "), passed.join("; ")));
  return element("ul", "feedback", ...items);
}

function triesOf({ tries }: StudentWork): HTMLElement {
  const items = tries.map(({ at, score, max, failed }) =>
    element(
      "li",
      failed.length > 0 ? "failed" : "",
      element("b", "", `Tried ${at}: ${score} of ${max}`),
      failed.length > 0 ? `. Failed: ${failed.join("; ")}` : "",
    ),
  );
  return element("ul", "feedback", ...items);
}

/** It opens at what they are writing while they are stuck, and otherwise at what counts. */
function readingOf(work: StudentWork): HTMLElement {
  const { submissions, draft, brief, tries, cell } = work;
  const versions = select("Which version", [
    ...(draft.length + tries.length > 0 ? [["draft", "Their file now, and their last tries"] as const] : []),
    ...submissions.map((each) => [String(each.id), labelOf(each)] as const),
    ...(brief ? [["brief", "Their own edition of the job"] as const] : []),
  ]);
  if (versions.length === 0) return element("p", "reading", "They have written nothing for it yet.");
  const first = submissions.find(({ counts }) => counts) ?? submissions[0];
  if (first && (cell.state !== "stuck" || draft.length === 0)) versions.value = String(first.id);
  const shown = pane("Their work");
  async function show(): Promise<void> {
    const { value } = versions;
    const submission = submissions.find(({ id }) => String(id) === value);
    const files = submission ? await look("files", submission.id) : draft;
    if (versions.value !== value) return;
    if (value === "brief") shown.replaceChildren(briefOf(brief ?? []));
    else shown.replaceChildren(submission ? feedbackOf(submission) : triesOf(work), ...listings(files));
  }
  versions.addEventListener("change", () => sayingWhy(show()));
  sayingWhy(show());
  return element("div", "reading", versions, shown);
}

function summaryOf({ cell: { mark, isOverridden, daysLate }, due }: StudentWork, max: number): string {
  const why = isOverridden ? ", your own mark" : daysLate ? `, ${counted(daysLate, "day")} late` : "";
  return `${mark === null ? "No mark yet" : `${mark} of ${max}${why}`}. Due ${due}.`;
}

export async function openStudent(id: number, job: string): Promise<void> {
  const [work, row] = [await look("student", id, job), rowOf(id)];
  const max = known.plan?.set.find((each) => each.job === job)?.max ?? 0;
  if (!row) return;
  const summary = element("p", "summary", summaryOf(work, max));

  /** Runs `VERB NAME JOB TEXT`. An empty field takes back what it held. */
  function formOf(verb: string, label: string, field: HTMLInputElement, action: string, ...more: Node[]) {
    const form = element("form", "ruling", labelled(label, field), element("button", "", action), ...more);
    async function submit(): Promise<void> {
      // The dialog may have stood open through a rename.
      const name = seen.students.get(id)?.name;
      if (name === undefined) return say("That student has been removed.", true);
      if (!(await act(`${verb} ${name} ${job} ${field.value.trim() || "off"}`))) return;
      changed();
      summary.textContent = summaryOf(await look("student", id, job), max);
    }
    onSubmit(form, () => sayingWhy(submit()));
    return form;
  }

  const { isOverridden, isExtended, mark } = work.cell;
  const until = textField(isExtended ? work.due : "", "wednesday 5pm");
  const own = Object.assign(textField(isOverridden ? String(mark) : ""), { inputMode: "decimal" });
  const rulings = element(
    "div",
    "terms",
    summary,
    formOf("comment", "A note that they see", textField(work.note), "Send"),
    formOf("extend", "Longer, until", until, "Extend", dateEcho(until, "")),
    formOf("mark", `Your own mark, out of ${max}`, own, "Override"),
    element("p", "note", "To take one back, empty its field and press its button."),
  );
  await showDialog(`${titleOf(row)}: ${job}`, [element("div", "spread", readingOf(work), rulings)]);
}
