/** Set work, for the desk and the gradebook. The class is read a slice at a time, and play goes on in between. */
import { z } from "zod";
import { LIMITS } from "../../../shared/limits.ts";
import { inSlices, ROWS_A_LOOK, type AlikeGroup, type Look, type WorkRow } from "../../../shared/setwork.ts";
import { query } from "../../world/core/inputs/dispatch.ts";
import { queryWorld, type RunningWorld } from "../running-world.ts";
import { offThread } from "./sheets.ts";

const [id, text] = [z.int(), z.string().max(LIMITS.lineChars)];

export const lookSchema: z.ZodType<Look> = z.union([
  z.tuple([z.literal("plan")]),
  z.tuple([z.literal("rows"), z.array(id).max(ROWS_A_LOOK)]),
  z.tuple([z.literal("brief"), text]),
  z.tuple([z.literal("date"), text]),
  z.tuple([z.literal("student"), id, text]),
  z.tuple([z.literal("files"), id]),
  z.tuple([z.literal("alike"), text]),
]);

/** Every row is on the terms that held at the start. */
export async function allMarks(running: RunningWorld) {
  const { set, students } = await queryWorld(running, "workPlan");
  const rows: WorkRow[] = [];
  for (const slice of inSlices(students)) rows.push(...(await queryWorld(running, "workRows", slice, set)));
  return { set, rows };
}

/** Files are grouped by a hash of their shape, so no two are ever compared. */
async function alikeFiles(running: RunningWorld, job: string): Promise<AlikeGroup[]> {
  const [plan, { starter }] = await Promise.all([
    queryWorld(running, "workPlan"),
    queryWorld(running, "workBrief", job),
  ]);
  const set = plan.set.filter((terms) => terms.job === job);
  const byShape = new Map<string, AlikeGroup>();
  for (const slice of inSlices(plan.students)) {
    const files = await running.engine.read((world) =>
      query(world, "workRows", slice, set).flatMap(({ id: student, cells }) =>
        Object.values(cells)
          .flatMap(({ submissions }) => submissions)
          .flatMap((submission) =>
            query(world, "workFiles", submission).map((file) => ({ student, submission, file })),
          ),
      ),
    );
    const named = files.map(({ file }) => file);
    const shapes = files.length > 0 ? await offThread(running, "shapesOf", named, starter) : [];
    for (const [i, { student, submission, file }] of files.entries()) {
      const shape = shapes[i];
      if (!shape) continue;
      const group = byShape.get(shape) ?? [];
      if (group.at(-1)?.student !== student) group.push({ student, submission, file: file[0] });
      byShape.set(shape, group);
    }
  }
  const groups = [...byShape.values()].filter((group) => group.length > 1);
  // Students who share several files are one lead.
  return [...new Map(groups.map((group) => [group.map(({ student }) => student).join(), group])).values()];
}

export function answerLook(running: RunningWorld, look: Look): Promise<unknown> {
  if (look[0] === "plan") return queryWorld(running, "workPlan");
  if (look[0] === "rows") return queryWorld(running, "workRows", look[1]);
  if (look[0] === "brief") return queryWorld(running, "workBrief", look[1]);
  if (look[0] === "date") return queryWorld(running, "workDate", look[1]);
  if (look[0] === "student") return queryWorld(running, "workOf", look[1], look[2]);
  return look[0] === "files" ? queryWorld(running, "workFiles", look[1]) : alikeFiles(running, look[1]);
}
