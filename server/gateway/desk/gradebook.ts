/** The gradebook of set work, and a course system's export filled with those marks or with a round's grades. */
import type { IncomingMessage, ServerResponse } from "node:http";
import type { GradebookPreview } from "../../../shared/desk.ts";
import type { Filling } from "../../../shared/roster/gradebook.ts";
import { counted, listed, quoted } from "../../../shared/text.ts";
import type { Row } from "../../world/core/inputs/queries.ts";
import { dialectOf, sendCsv } from "../http/csv.ts";
import { roundOf, sheetOf } from "../http/exports.ts";
import { HttpRefusal, queryOf, readBody } from "../http/requests.ts";
import { sendJson } from "../http/responses.ts";
import { requireTeacherKey } from "../http/teacher-key.ts";
import { queryWorld, type RunningWorld } from "../running-world.ts";
import { blameFile, offThread } from "./sheets.ts";
import { allMarks } from "./work.ts";

/** The columns of `grades.csv` that can go in, each with its full marks if it has any. */
const FIGURES = new Map(
  Object.entries({ percent_of_par: 100, played: 1, balance: undefined, days: undefined, rank: undefined }),
);

async function scoresOf(running: RunningWorld, round: number | undefined, figure: string) {
  const [headings = [], ...rows] = await sheetOf(running, "grades", round);
  const enrolled = await queryWorld(running, "enrolled");
  const cell = (row: Row | undefined, heading: string) => row?.[headings.indexOf(heading)];
  /** A make-up stands in for the round. Every one that was graded has a rank or a share of par. */
  function figureIn(row: Row | undefined, name: string) {
    if (typeof (cell(row, "makeup_rank") ?? cell(row, "makeup")) !== "number") return cell(row, name);
    return name === "played" ? "yes" : cell(row, name === "percent_of_par" ? "makeup" : `makeup_${name}`);
  }
  const byName = new Map(rows.map((row) => [cell(row, "name"), row]));
  const scores = enrolled.map((student) => {
    const value = figureIn(byName.get(student.name), figure);
    return { ...student, score: typeof value === "number" ? value : value ? Number(value === "yes") : undefined };
  });
  const unlisted = rows.filter((row) => !cell(row, "student_id") && figureIn(row, "played") === "yes");
  return {
    scores,
    unlisted: unlisted.map(
      (row) => `${cell(row, "name")} played, but is not on the class list. Tie them to their row first.`,
    ),
  };
}

const NO_COLUMN = "Name the column to fill or add, as in: ?column=Lab%201";

/** `doubts` names whoever has a mark that cannot go in. */
type Fillings = Promise<{ fillings: Filling[]; doubts: string[] }>;

async function roundFilling(running: RunningWorld, request: IncomingMessage): Fillings {
  const asked = queryOf(request);
  const [figure, column] = [asked.get("figure") ?? "percent_of_par", asked.get("column")?.trim()];
  if (!FIGURES.has(figure)) throw new HttpRefusal(400, `figure is ${listed([...FIGURES.keys()], "or")}.`);
  if (!column) throw new HttpRefusal(400, NO_COLUMN);
  const { scores, unlisted } = await scoresOf(running, await roundOf(running, request), figure);
  if (scores.every(({ score }) => score === undefined)) {
    throw new HttpRefusal(
      400,
      `Nobody on the class list has a ${figure} in that round. Choose another figure, or wait for its end.`,
    );
  }
  return { fillings: [{ column, outOf: FIGURES.get(figure), scores }], doubts: unlisted };
}

/** The first `job` goes in the first `column`, and so on. */
async function jobFillings(running: RunningWorld, asked: URLSearchParams): Fillings {
  const { set, rows } = await allMarks(running);
  const enrolled = await queryWorld(running, "enrolled");
  const [byId, doubts] = [new Map(rows.map((row) => [row.id, row])), [] as string[]];
  const fillings = asked.getAll("job").map((job, i) => {
    const [terms, column] = [set.find((each) => each.job === job), asked.getAll("column")[i]?.trim()];
    if (!terms) throw new HttpRefusal(400, `No job called ${quoted(job)} is set.`);
    if (!column) throw new HttpRefusal(400, NO_COLUMN);
    for (const { name, studentId, cells } of rows) {
      const { mark = null, unmarked = 0 } = cells[job] ?? {};
      if (unmarked > 0) doubts.push(`${name} has ${counted(unmarked, "submission")} of ${job} still to be marked.`);
      if (mark === null || studentId !== "") continue;
      doubts.push(`${name} has ${mark} for ${job}, but is not on the class list. Tie them to their row first.`);
    }
    const scores = enrolled.map((each) => ({ ...each, score: byId.get(each.account)?.cells[job]?.mark ?? undefined }));
    return { column, outOf: terms.max, scores };
  });
  return { fillings, doubts };
}

export async function postGradebook(running: RunningWorld, request: IncomingMessage, response: ServerResponse) {
  await requireTeacherKey(running, request);
  const [asked, bytes] = [queryOf(request), await readBody(request, response)];
  if (asked.get("preview") === "columns")
    return sendJson(response, await offThread(running, "columnsOf", bytes).catch(blameFile));
  const { fillings, doubts } = await (asked.has("job") ? jobFillings(running, asked) : roundFilling(running, request));
  const filled = await offThread(running, "fill", bytes, fillings).catch(blameFile);
  const preview: GradebookPreview = { report: filled.report, doubts: [...filled.doubts, ...doubts] };
  if (asked.has("preview")) return sendJson(response, preview);
  response.writeHead(200, {
    "content-type": "text/csv",
    "content-disposition": `attachment; filename="${running.name}-gradebook.csv"`,
    "cache-control": "no-store",
    "students-left-out": preview.doubts.length,
  });
  response.end(filled.bytes);
}

export async function getGradebook(running: RunningWorld, request: IncomingMessage, response: ServerResponse) {
  await requireTeacherKey(running, request);
  const [dialect, { set, rows }] = [dialectOf(request), await allMarks(running)];
  const headings = ["student_id", "full_name", "name", ...set.flatMap(({ job }) => [job, `${job}_late`])];
  const lines = rows.map(({ studentId, fullName, name, cells }) => {
    const marks = set.flatMap(({ job }) => [cells[job]?.mark ?? null, cells[job]?.daysLate ?? null]);
    return [studentId, fullName, name, ...marks];
  });
  const unmarked = rows.flatMap(({ cells }) => Object.values(cells)).reduce((sum, cell) => sum + cell.unmarked, 0);
  response.setHeader("submissions-unmarked", unmarked);
  await sendCsv(response, `${running.name}-gradebook.csv`, [headings, ...lines], dialect);
}
