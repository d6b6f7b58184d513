/** Importing a class list: what was understood, the rows that only the teacher can settle, and then the slips. */
import type { RosterPreview, Slip } from "../../../../shared/desk.ts";
import { counted, reasonOf } from "../../../../shared/text.ts";
import { button, element } from "../dom.ts";
import { chooseColumns } from "./columns.ts";
import { labelled, onFile, scrollingTable, select } from "./controls.ts";
import { closeDialog, say, showDialog } from "./dialog.ts";
import { postForJson } from "./requests.ts";
import { keepSlips, openSlips } from "./slips.ts";

type Student = RosterPreview["students"][number];

const post = <Answer>(query: string, bytes: Blob) => postForJson<Answer>(`roster.csv?${query}`, bytes);

/** Resolves "columns" if the teacher would rather point at them, and otherwise whether they pressed `yes`. */
async function offer(title: string, top: string, body: (Node | string)[], yes?: string) {
  let wantsColumns = false;
  const columns = button("Choose the columns", "link", () => {
    wantsColumns = true;
    closeDialog();
  });
  const isYes = await showDialog(title, [element("p", "", `${top} `, columns), ...body], yes);
  return wantsColumns ? "columns" : isYes;
}

/** The teacher's answers, or why there are none. */
async function review(title: string, { columns, students, omissions }: RosterPreview) {
  const asked = new Map(
    students.flatMap((student) => {
      const { question, choices = [] } = student;
      const options = choices.map(({ answer, student: who }) => [answer, `Same as ${who}`] as const);
      return question ? [[student, select(question, [["", "Choose…"], ...options, ["new", "A newcomer"]])]] : [];
    }),
  );
  const cellsOf = (student: Student) => {
    const choice = asked.get(student);
    const status = choice ? labelled(student.question ?? "", choice) : student.isNew ? "new" : "enrolled";
    return [student.fullName, student.studentId, status];
  };
  const rows = [...asked.keys(), ...students.filter((student) => !asked.has(student))].map(cellsOf);
  const answerAll = (label: string, answer: (student: Student) => string | undefined) =>
    button(label, "", () => asked.forEach((choice, student) => (choice.value ||= answer(student) ?? "")));
  const shortcuts = element(
    "div",
    "row",
    answerAll("The rest are the same students", ({ choices }) => (choices?.length === 1 ? choices[0]?.answer : "")),
    answerAll("The rest are newcomers", () => "new"),
  );

  const newcomers = students.filter(({ isNew }) => isNew).length;
  const doubts = asked.size > 0 ? `, and ${asked.size} for you to settle` : "";
  const found = `${counted(students.length, "student")}, ${newcomers === students.length ? "all" : newcomers} new${doubts}.`;
  const kept =
    columns.length > 0 ? `Only these columns are kept: ${columns.join(", ")}.` : "It is a bare list of names.";
  const notes = omissions.map((sentence) => element("div", "note", sentence));
  const body = [
    ...(notes.length > 0 ? [element("div", "omissions", ...notes)] : []),
    ...(asked.size > 1 ? [shortcuts] : []),
    scrollingTable(["Name", "ID", "Status"], rows),
  ];
  const yes = asked.size > 0 ? "Import" : newcomers > 0 ? `Enrol ${counted(newcomers, "student")}` : "Update their IDs";
  for (let top = `${found} ${kept}`; ;) {
    const outcome = await offer(title, top, body, yes);
    if (outcome !== true) return outcome;
    const answers = [...asked].map(([{ row }, { value }]) => ({ row, value }));
    const isTwice = (value: string) => value !== "new" && answers.filter((each) => each.value === value).length > 1;
    const faulty = answers.find(({ value }) => value === "" || isTwice(value));
    if (!faulty) return answers.map(({ row, value }) => `${row}=${value}`);
    top = faulty.value ? `Row ${faulty.row} and another cannot be the same student.` : `Say who row ${faulty.row} is.`;
  }
}

async function importRoster(file: File): Promise<void> {
  // Held once, so that what is enrolled is what was shown, even if the file is saved again meanwhile.
  const bytes = new Blob([await file.arrayBuffer()]);
  for (let pointing: string | undefined = ""; pointing !== undefined;) {
    const outcome = await post<RosterPreview>(`preview&${pointing}`, bytes).then(
      (preview) => review(file.name, preview),
      (error: unknown) => offer(`${file.name} was not imported`, reasonOf(error), []),
    );
    if (typeof outcome === "boolean") return;
    if (outcome !== "columns") {
      say("Enrolling…");
      const slips = await post<Slip[]>(`${pointing}${outcome.length > 0 ? `&match=${outcome.join(",")}` : ""}`, bytes);
      const count = keepSlips(slips);
      say(count > 0 ? `Enrolled ${counted(count, "student")}.` : "The class list is up to date.");
      return count > 0 ? openSlips() : undefined;
    }
    pointing = await chooseColumns(file.name, await post<string[][]>("preview=cells", bytes));
  }
}

onFile("import", "roster", (file) =>
  importRoster(file).catch((error: unknown) => showDialog(`${file.name} was not imported`, [reasonOf(error)])),
);
