/** What is being built, how big it is and what it lacks. Nothing here changes the world, so any module may ask. */
import { counted, listed } from "../../../../shared/text.ts";
import type { WorldReader } from "../../core/module.ts";
import { NEEDS, PLANS, SHARE, type Amounts, type Need, type Plan, type Stage } from "./plans.ts";
import { BUILDERS, NOTHING, WORKS } from "./records.ts";

export interface Site {
  readonly plan: Plan;
  readonly needs: Amounts;
  readonly lacks: Amounts;
  /** It is 100 only when nothing lacks, and the work waits to be raised. */
  readonly percent: number;
  readonly stage: Stage;
}

const amountsBy = (of: (need: Need) => number): Amounts => ({
  flowers: of("flowers"),
  eggs: of("eggs"),
  shifts: of("shifts"),
});

/** Undefined once every work stands. Until its first gift a work has no size, and `likelySize` stands in. */
export function siteOf(reader: WorldReader, likelySize = 1): Site | undefined {
  const { finished, size, given } = WORKS.of(reader);
  const plan = PLANS[finished];
  if (!plan) return undefined;
  const needs = amountsBy((need) => plan.days[need] * SHARE[need] * (size ?? likelySize));
  const lacks = amountsBy((need) => Math.max(0, needs[need] - given[need]));
  const done = 1 - NEEDS.reduce((sum, need) => sum + lacks[need] / needs[need], 0) / NEEDS.length;
  const stage = plan.stages[Math.min(Math.floor(done * plan.stages.length), plan.stages.length - 1)] ?? plan.stages[0];
  return { plan, needs, lacks, percent: Math.floor(done * 100), stage };
}

/** Whether this is the place of a work that has yet to be raised. */
export function isUnbuilt(reader: WorldReader, place: string): boolean {
  return PLANS.findIndex(({ name }) => name === place) >= WORKS.of(reader).finished;
}

export function givenToday(reader: WorldReader, id: number): Amounts {
  const { today } = BUILDERS.of(reader, id);
  return today?.on === reader.clock.dawns ? today : NOTHING;
}

/** A round's goods decide its standings, so the works then take only labour. */
export function takenNeeds(reader: WorldReader): readonly Need[] {
  return reader.meta.round ? ["shifts"] : NEEDS;
}

/** How much more the site would take from this player today. */
export function roomFor(reader: WorldReader, id: number, site: Site, need: Need): number {
  return takenNeeds(reader).includes(need) ? Math.min(site.lacks[need], SHARE[need] - givenToday(reader, id)[need]) : 0;
}

/** Such as "1 egg". */
export function amountOf(need: Need, count: number): string {
  return counted(count, need.slice(0, -1));
}

/** Such as "5 flowers and 2 shifts". Empty if nothing lacks that the site takes now. */
export function lacking(reader: WorldReader, { lacks }: Site): string {
  return listed(takenNeeds(reader).flatMap((need) => (lacks[need] > 0 ? amountOf(need, lacks[need]) : [])));
}
