/** Puts a round's grades into the export of the teacher's course system. */
import type { GradebookPreview } from "../../../../shared/desk.ts";
import { reasonOf } from "../../../../shared/text.ts";
import { element } from "../dom.ts";
import { onFile, select } from "./controls.ts";
import { showDialog } from "./dialog.ts";
import { fetchFile, saveFile } from "./requests.ts";
import { seen } from "./seen.ts";

const FIGURES = [
  ["percent_of_par", "Percent of par"],
  ["played", "Full marks for playing"],
  ["balance", "Balance"],
  ["days", "Days"],
  ["rank", "Rank"],
] as const;

async function fill(file: File): Promise<void> {
  const round = seen.desk.results?.round ?? seen.desk.town?.roundsStarted;
  if (!round) throw new Error("Grades are for a round, and there has been none yet.");
  const bytes = new Blob([await file.arrayBuffer()]);
  const post = (query: string) => fetchFile(`gradebook.csv?${query}`, bytes);
  const { headings, canAdd } = (await (await post("preview=columns")).json()) as {
    headings: string[];
    canAdd: boolean;
  };
  const added = `Zuckerville round ${round}`;
  const figure = select("Grade", FIGURES);
  const column = select("Column", [
    ...(canAdd ? [[added, `A new one: ${added}`] as const] : []),
    ...headings.map((heading) => [heading, heading] as const),
  ]);
  const fields = [figure, column].map((field) => element("label", "asked", field.title, field));
  if (
    !(await showDialog(file.name, [`The grades of round ${round} go into a copy of this file.`, ...fields], "Fill it"))
  )
    return;
  const query = new URLSearchParams({ round: `${round}`, figure: figure.value, column: column.value });
  const { report, doubts } = (await (await post(`preview&${query}`)).json()) as GradebookPreview;
  const notes = doubts.length > 0 ? [element("div", "scrolls", ...doubts.map((doubt) => element("p", "", doubt)))] : [];
  if (!(await showDialog(file.name, [report, ...notes], "Download"))) return;
  await saveFile(
    await post(`${query}`),
    file.name.replace(/(\.\w+)?$/, (end) => `-filled${end === ".xls" ? end : ".csv"}`),
  );
}

onFile("fill", "gradebook", (file) =>
  fill(file).catch((error: unknown) => showDialog(`${file.name} was not filled`, [reasonOf(error)])),
);
