/** What Work has read from the town. It reads again every few seconds while it is on show. */
import {
  inSlices,
  type AlikeGroup,
  type Look,
  type Looks,
  type WorkPlan,
  type WorkRow,
} from "../../../../../shared/setwork.ts";
import { seen } from "../seen.ts";

/** The search for alike files is the dearest look, so a job that is being handed in waits this long between two. */
const ALIKE_GAP_MS = 20_000;

export const known = {
  plan: undefined as WorkPlan | undefined,
  rows: [] as WorkRow[],
  /** By job. `of` tells which submissions were searched. */
  alike: new Map<string, { of: string; atMs: number; groups: AlikeGroup[] }>(),
};

/** Throws a sentence to show. */
export async function look<Asked extends Look>(...asked: Asked) {
  const answer = await seen.link?.look(asked);
  if (!answer?.ok) throw new Error(answer?.lines.join(" "));
  return answer.found as ReturnType<Looks[Asked[0]]>;
}

export async function readMarks(): Promise<void> {
  const [plan, rows] = [await look("plan"), [] as WorkRow[]];
  for (const slice of inSlices(plan.students)) rows.push(...(await look("rows", slice)));
  Object.assign(known, { plan, rows });
}

export async function readAlike(): Promise<void> {
  for (const { job } of known.plan?.set ?? []) {
    const of = known.rows.flatMap(({ cells }) => cells[job]?.submissions ?? []).join();
    const before = known.alike.get(job);
    if (of === (before?.of ?? "") || performance.now() - (before?.atMs ?? -Infinity) < ALIKE_GAP_MS) continue;
    known.alike.set(job, { of, groups: await look("alike", job), atMs: performance.now() });
  }
}

export const rowOf = (id: number) => known.rows.find((row) => row.id === id);

export function alikeIn(job: string): AlikeGroup[] {
  const groups = known.alike.get(job)?.groups ?? [];
  return groups.map((group) => group.filter(({ student }) => rowOf(student))).filter((group) => group.length > 1);
}

export const titleOf = ({ name, fullName }: WorkRow) =>
  fullName && fullName !== name ? `${fullName} (${name})` : name;

const listeners: (() => unknown)[] = [];
export const onChange = (listener: () => unknown) => listeners.push(listener);

/** The teacher has changed something, and should see it at once. */
export function changed(): void {
  for (const listener of listeners) listener();
}
