/** How far each player has come in each area. Every visitor has their own, so nobody can spoil a puzzle for another. */
import { z } from "zod";
import type { Turn, WorldReader } from "../../core/module.ts";
import { count, playerRecord, type RecordOf } from "../../core/records/table.ts";
import { THE_TOWN } from "./areas.ts";

/** The homes whose puzzles one player can be in the middle of. The one left longest starts afresh. */
const MOST_HOMES = 40;

const names = z.array(z.string());

/** It holds only names. Their texts are looked up, so they follow their builder's file and standing. */
const progress = z.object({
  owner: count,
  carried: names,
  /** Where items lie, or last lay, if not as their file says. With no place, they have been used up. */
  moved: z.array(z.object({ item: z.string(), place: z.string().nullable() })),
  flags: names,
  /** The quests that are begun, or done. */
  quests: names,
  /** Each script's `visit.memory`, as JSON. */
  memories: z.array(z.object({ script: z.string(), json: z.string() })),
});

export const PUZZLERS = playerRecord(
  z.object({
    areas: z.array(progress).default([]),
    trophies: z.array(z.object({ owner: count, quest: z.string() })).default([]),
  }),
);

/** By a builder, those who have anything of theirs. */
export const BY_BUILDER = PUZZLERS.index(({ areas, trophies }) => [
  ...new Set([...areas, ...trophies].map(({ owner }) => owner)),
]);

export type Progress = RecordOf<typeof PUZZLERS>["areas"][number];

export function progressIn(reader: WorldReader, id: number, owner = THE_TOWN): Progress {
  const found = PUZZLERS.of(reader, id).areas.find((each) => each.owner === owner);
  return found ?? { owner, carried: [], moved: [], flags: [], quests: [], memories: [] };
}

export function updateProgress(turn: Turn, id: number, owner: number, change: Partial<Progress>): void {
  const all = [
    ...PUZZLERS.of(turn, id).areas.filter((each) => each.owner !== owner),
    { ...progressIn(turn, id, owner), ...change },
  ];
  const stale = all.filter((each) => each.owner !== THE_TOWN).slice(0, -MOST_HOMES);
  PUZZLERS.update(turn, id, { areas: all.filter((each) => !stale.includes(each)) });
}

export function forgetProgress(turn: Turn, id: number, owner: number): void {
  PUZZLERS.update(turn, id, { areas: PUZZLERS.of(turn, id).areas.filter((each) => each.owner !== owner) });
}

/** `name` is an item's or a flag's. */
export const has = ({ carried, flags }: Progress, name: string) => carried.includes(name) || flags.includes(name);
