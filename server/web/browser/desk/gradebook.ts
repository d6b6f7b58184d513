/** Puts marks into the export of the teacher's course system. */
import type { GradebookPreview } from "../../../../shared/desk.ts";
import { reasonOf } from "../../../../shared/text.ts";
import { element } from "../dom.ts";
import { labelled, onFile, select } from "./controls.ts";
import { showDialog } from "./dialog.ts";
import { fetchFile, postForJson, saveFile } from "./requests.ts";
import { seen } from "./seen.ts";

const FIGURES = [
  ["percent_of_par", "Percent of par"],
  ["played", "Full marks for playing"],
  ["balance", "Balance"],
  ["days", "Days"],
  ["rank", "Rank"],
] as const;

export interface Columns {
  headings: string[];
  canAdd: boolean;
}

/** What to ask the teacher about the export's columns, and the query that their answers make. */
type Questions = (columns: Columns) => { body: (Node | string)[]; query: () => URLSearchParams };

async function fill(file: File, questions: Questions): Promise<void> {
  const bytes = new Blob([await file.arrayBuffer()]);
  const { body, query } = questions(await postForJson<Columns>("gradebook.csv?preview=columns", bytes));
  if (!(await showDialog(file.name, body, "Fill it"))) return;
  const { report, doubts } = await postForJson<GradebookPreview>(`gradebook.csv?preview&${query()}`, bytes);
  const notes = doubts.length > 0 ? [element("div", "scrolls", ...doubts.map((doubt) => element("p", "", doubt)))] : [];
  if (!(await showDialog(file.name, [report, ...notes], "Download"))) return;
  await saveFile(
    await fetchFile(`gradebook.csv?${query()}`, bytes),
    file.name.replace(/(\.\w+)?$/, (end) => `-filled${end === ".xls" ? end : ".csv"}`),
  );
}

export function fillExport(file: File, questions: Questions): Promise<unknown> {
  return fill(file, questions).catch((error: unknown) => showDialog(`${file.name} was not filled`, [reasonOf(error)]));
}

const aboutRound: Questions = ({ headings, canAdd }) => {
  const round = seen.desk.results?.round ?? seen.desk.town?.roundsStarted;
  if (!round) throw new Error("These grades are for a round, and there has been none yet. For set work, open Work.");
  const added = `Zuckerville round ${round}`;
  const figure = select("Grade", FIGURES);
  const column = select("Column", [
    ...(canAdd ? [[added, `A new one: ${added}`] as const] : []),
    ...headings.map((heading) => [heading, heading] as const),
  ]);
  const fields = [figure, column].map((field) => labelled(field.title, field));
  return {
    body: [`The grades of round ${round} go into a copy of this file.`, ...fields],
    query: () => new URLSearchParams({ round: `${round}`, figure: figure.value, column: column.value }),
  };
};

onFile("fill", "gradebook", (file) => fillExport(file, aboutRound));
