/**
 * The town's records. Each player's own bests are kept too, so that a record can pass to the next best
 * when its holder is disqualified or erased. Higher is better, so a game won in few days gives minus its days.
 */
import { z } from "zod";
import type { Turn } from "../../core/module.ts";
import { count, playerRecord } from "../../core/records/table.ts";
import { NEWS } from "./news.ts";

/** `disqualify` reaches only the latest round, so a best from that round is kept beside the best from outside it. */
const feat = z.object({ name: z.string(), score: z.int(), round: count.nullable() });

export const BESTS = playerRecord(z.object({ feats: z.array(feat).default([]) }));

function notePersonalBest(turn: Turn, id: number, name: string, score: number): void {
  const round = turn.player(id).round?.number ?? null;
  const { feats } = BESTS.of(turn, id);
  const alike = feats.filter((each) => each.name === name);
  const isSafe = (each: z.infer<typeof feat>) => each.round !== turn.meta.roundsStarted;
  if (alike.some((each) => each.score >= score && (isSafe(each) || each.round === round))) return;
  const [fallback] = alike.filter((each) => isSafe(each) === (round !== null)).toSorted((a, b) => b.score - a.score);
  const others = feats.filter((each) => each.name !== name || each === fallback);
  BESTS.update(turn, id, { feats: [...others, { name, score, round }] });
}

/** Notes a score, and says whether it beats the town's best. The first score has nothing to beat. */
export function setsRecord(turn: Turn, id: number, name: string, score: number): boolean {
  if (turn.player(id).round?.disqualified) return false;
  notePersonalBest(turn, id, name, score);
  const { best } = NEWS.of(turn);
  const before = best[name];
  if (before !== undefined && score <= before) return false;
  NEWS.update(turn, { best: { ...best, [name]: score } });
  return before !== undefined;
}

/** Takes back a player's feats in one round or, with none given, all of them. */
export function removeBests(turn: Turn, id: number, round?: number): void {
  const feats = BESTS.of(turn, id).feats.filter((each) => round !== undefined && each.round !== round);
  BESTS.update(turn, id, { feats });
  const best: Record<string, number> = {};
  for (const other of turn.all(BESTS).keys()) {
    for (const { name, score } of BESTS.of(turn, other).feats) best[name] = Math.max(score, best[name] ?? score);
  }
  NEWS.update(turn, { best });
}
