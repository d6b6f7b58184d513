/** One job, as a student reads it, and the terms on which it is set. */
import { button, element, find, onSubmit } from "../../dom.ts";
import { act } from "../commands.ts";
import { labelled } from "../controls.ts";
import { closeDialog, showDialog } from "../dialog.ts";
import { changed, known, look } from "./known.ts";
import { briefOf, dateEcho, listings, pane, textField } from "./parts.ts";

export async function openJob(job: string): Promise<void> {
  const { lines, starter } = await look("brief", job);
  const terms = known.plan?.set.find((each) => each.job === job);
  const due = Object.assign(textField(terms?.due ?? "", "friday 5pm"), { required: true });
  const cost = Object.assign(element("input", ""), { type: "number", min: "0", max: "100", step: "0.01" });
  cost.value = String(terms?.latePercent ?? 0);

  async function run(line: string): Promise<void> {
    if (!(await act(line, { yes: "Set it anyway" }))) return;
    closeDialog();
    find("set-jobs").parentElement?.scrollTo(0, 0);
    changed();
  }
  const form = element(
    "form",
    "terms",
    labelled("Due", due),
    dateEcho(due, `In ${known.plan?.zone ?? "UTC"} time. A date alone is the end of that day.`),
    labelled("Each day late costs, in % of full marks", cost),
    element("button", "main", terms ? "Change the terms" : "Set it"),
    ...(terms ? [button("Unassign", "grave", () => run(`unassign ${job}`))] : []),
    ...(terms ? [element("p", "note", "Marks follow any change, and no work is ever deleted.")] : []),
  );
  onSubmit(form, () => {
    // The date as it is shown has no seconds, and may name an hour that comes twice.
    const date = due.value === terms?.due ? "" : `due ${due.value}`;
    return run(`assign ${job} ${date} late ${cost.value || 0}%`);
  });
  const reading = pane("The job, as a student sees it", briefOf(lines), ...listings(starter));
  await showDialog(`The job ${job}`, [element("div", "spread", reading, form)]);
}
