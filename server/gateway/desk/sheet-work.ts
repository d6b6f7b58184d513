/** What a worker does for `sheets.ts`. */
import { Refusal } from "../../../shared/refusal.ts";
import { columnNamed, fillGradebook, readGradebook, type Filling } from "../../../shared/roster/gradebook.ts";
import { readCorner, readRoster, type RosterStudent } from "../../../shared/roster/index.ts";
import { matchStudents, type Known } from "../../../shared/roster/match.ts";
import { quoted } from "../../../shared/text.ts";
import { shapesOf } from "./shapes.ts";

const JOBS = {
  readRoster,
  readCorner,
  matchStudents: matchStudents<RosterStudent, Known & { account: number }>,
  async columnsOf(bytes: Uint8Array) {
    const { columns, system } = await readGradebook(bytes);
    return { headings: columns.map(({ heading }) => heading), canAdd: system !== "worksheet" };
  },
  async fill(bytes: Uint8Array, fillings: readonly Filling[]) {
    const [reports, doubts, taken] = [[] as string[], [] as string[], new Set<string>()];
    for (const filling of fillings) {
      const book = await readGradebook(bytes);
      const column = columnNamed(book, filling.column)?.heading ?? filling.column;
      if (taken.has(column)) throw new Refusal("malformed", `Two jobs cannot both go in ${quoted(column)}.`);
      taken.add(column);
      const filled = fillGradebook(book, filling);
      bytes = filled.bytes;
      reports.push(filled.report);
      doubts.push(...filled.doubts);
    }
    return { bytes, report: reports.join(" "), doubts };
  },
  shapesOf,
};

export type Jobs = typeof JOBS;
/** An error loses its class between threads, so a refusal comes back as data. */
export type Outcome<T> = { value: T } | { refused: Pick<Refusal, "code" | "lines"> };

export async function work([job, ...given]: [keyof Jobs, ...unknown[]]): Promise<Outcome<unknown>> {
  try {
    return { value: await Reflect.apply(JOBS[job], undefined, given) };
  } catch (error) {
    if (error instanceof Refusal) return { refused: { code: error.code, lines: error.lines } };
    throw error;
  }
}
