/** What a worker does for `sheets.ts`. */
import { Refusal } from "../../../shared/refusal.ts";
import { fillGradebook, readGradebook, type Filling } from "../../../shared/roster/gradebook.ts";
import { readCorner, readRoster, type RosterStudent } from "../../../shared/roster/index.ts";
import { matchStudents, type Known } from "../../../shared/roster/match.ts";

const JOBS = {
  readRoster,
  readCorner,
  matchStudents: matchStudents<RosterStudent, Known & { account: number }>,
  async columnsOf(bytes: Uint8Array) {
    const { columns, system } = await readGradebook(bytes);
    return { headings: columns.map(({ heading }) => heading), canAdd: system !== "worksheet" };
  },
  fill: async (bytes: Uint8Array, filling: Filling) => fillGradebook(await readGradebook(bytes), filling),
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
