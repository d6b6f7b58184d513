/** Lets a teacher point at a class list's name and ID columns, which serves every language. */
import { element } from "../dom.ts";
import { labelled, scrollingTable, select } from "./controls.ts";
import { showDialog } from "./dialog.ts";

/** `rows` is the top of the file. Resolves with the query that says so, or undefined if they cancel. */
export async function chooseColumns(title: string, rows: string[][]): Promise<string | undefined> {
  const width = Math.max(...rows.map((row) => row.length));
  const columns = Array.from({ length: width }, (_, i) => [`${i + 1}`, `Column ${i + 1}`] as const);
  const none = ["", "None"] as const;
  const fields = {
    headings: select("Headings", [...rows.map((_, i) => [`${i + 1}`, `Row ${i + 1}`] as const), ["0", "None"]]),
    name: select("Name, or first name", columns),
    last: select("Last name", [none, ...columns]),
    id: select("ID", [none, ...columns]),
  };
  const labels = Object.values(fields).map((field) => labelled(field.title, field));
  const table = scrollingTable(
    ["Row", ...columns.map(([, label]) => label)],
    rows.map((row, i) => [`${i + 1}`, ...row]),
  );
  table.classList.add("cells");
  if (!(await showDialog(title, [element("div", "row", ...labels), table], "Read it this way"))) return undefined;
  const name = [fields.name.value, fields.last.value].filter(Boolean).join(",");
  return `name=${name}&id=${fields.id.value}&headings=${fields.headings.value}`;
}
