/** The marks of set work, as a spreadsheet or in the course system's own export. */
import { element, find, onPress } from "../../dom.ts";
import { labelled, onFile, select } from "../controls.ts";
import { sayingWhy } from "../dialog.ts";
import { download } from "../files.ts";
import { fillExport, type Columns } from "../gradebook.ts";
import { known } from "./known.ts";

/** Only a column that plainly names the job is chosen for the teacher, so that no other marks are risked. */
function columnFor(job: string, { headings, canAdd }: Columns): HTMLSelectElement {
  const added = `Zuckerville ${job}`;
  const mayAdd = canAdd && !headings.includes(added);
  const column = select(job, [
    ...(mayAdd ? [[added, `A new one: ${added}`] as const] : []),
    ["", "Leave it out"],
    ...headings.map((heading) => [heading, heading] as const),
  ]);
  const jobs = known.plan?.set.map((each) => each.job) ?? [];
  const jobsIn = (heading: string) => {
    const words = heading
      .toLowerCase()
      .replace(/^zuckerville (?=[a-z])/, "")
      .split(/[^\p{L}\p{N}]+/u);
    return jobs.filter((each) => words.includes(each)).join();
  };
  const [named, rival] = headings.filter((heading) => jobsIn(heading) === job);
  if (named && !rival) column.value = named;
  return column;
}

function fill(file: File): Promise<unknown> {
  return fillExport(file, (columns) => {
    const fields = (known.plan?.set ?? []).map(({ job }) => columnFor(job, columns));
    if (fields.length === 0) throw new Error("Nothing is set, so there are no marks to put in it.");
    const choices = element("div", "scrolls", ...fields.map((field) => labelled(field.title, field)));
    function query(): URLSearchParams {
      const chosen = fields.filter(({ value }) => value !== "");
      if (chosen.length === 0) throw new Error("Every job was left out. Choose a column for at least one.");
      const pairs = chosen.flatMap(({ title, value }) => Object.entries({ job: title, column: value }));
      return new URLSearchParams(pairs);
    }
    return { body: ["The marks go into a copy of this file. Choose each job's column.", choices], query };
  });
}

onFile("fill-work", "work-export", fill);
onPress("download-work", () => sayingWhy(download("gradebook")));

const work = find("work");
work.addEventListener("dragover", (event) => event.preventDefault());
work.addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  void fill(file);
});
