/** A course system's export in, and the same file out with one figure of a round's grades in it. */
import type { IncomingMessage, ServerResponse } from "node:http";
import type { GradebookPreview } from "../../../shared/desk.ts";
import { listed } from "../../../shared/text.ts";
import { query } from "../../world/core/inputs/dispatch.ts";
import type { Row } from "../../world/core/inputs/queries.ts";
import { roundOf, sheetOf } from "../http/exports.ts";
import { HttpRefusal, queryOf, readBody } from "../http/requests.ts";
import { requireTeacherKey } from "../http/teacher-key.ts";
import type { RunningWorld } from "../running-world.ts";
import { blameFile, offThread, sendJson } from "./sheets.ts";

/** The columns of `grades.csv` that can go in, each with its full marks if it has any. */
const FIGURES = new Map(
  Object.entries({ percent_of_par: 100, played: 1, balance: undefined, days: undefined, rank: undefined }),
);

async function scoresOf(running: RunningWorld, round: number | undefined, figure: string) {
  const [headings = [], ...rows] = await sheetOf(running, "grades", round);
  const enrolled = await running.engine.read((world) => query(world, "enrolled"));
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

export async function postGradebook(running: RunningWorld, request: IncomingMessage, response: ServerResponse) {
  await requireTeacherKey(running, request);
  const [asked, bytes] = [queryOf(request), await readBody(request, response)];
  if (asked.get("preview") === "columns")
    return sendJson(response, await offThread(running, "columnsOf", bytes).catch(blameFile));
  const [figure, column] = [asked.get("figure") ?? "percent_of_par", asked.get("column")?.trim()];
  if (!FIGURES.has(figure)) throw new HttpRefusal(400, `figure is ${listed([...FIGURES.keys()], "or")}.`);
  if (!column) throw new HttpRefusal(400, "Name the column to fill or add, as in: ?column=Lab%201");
  const { scores, unlisted } = await scoresOf(running, await roundOf(running, request), figure);
  if (scores.every(({ score }) => score === undefined)) {
    throw new HttpRefusal(
      400,
      `Nobody on the class list has a ${figure} in that round. Choose another figure, or wait for its end.`,
    );
  }
  const filled = await offThread(running, "fill", bytes, { column, outOf: FIGURES.get(figure), scores }).catch(
    blameFile,
  );
  const preview: GradebookPreview = { report: filled.report, doubts: [...filled.doubts, ...unlisted] };
  if (asked.has("preview")) return sendJson(response, preview);
  response.writeHead(200, {
    "content-type": "text/csv",
    "content-disposition": `attachment; filename="${running.name}-gradebook.csv"`,
    "cache-control": "no-store",
    "students-left-out": preview.doubts.length,
  });
  response.end(filled.bytes);
}
