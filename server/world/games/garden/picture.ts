import { growthAt, type Plot } from "../../../../shared/games/garden.ts";
import type { Rules } from "../../../../shared/rules.ts";
import { pictureRow } from "../../commons/places/pictures.ts";

const STAGES = [
  ["   ", "   ", " . "],
  ["   ", "   ", " , "],
  ["   ", " , ", "\\|/"],
  [" o ", " | ", "\\|/"],
  ["(@)", " | ", "\\|/"],
] as const;

export function plotPicture(plot: Plot | null, tick: number, rules: Rules): string[] {
  const soil = `  ${"~".repeat(31)}`;
  if (!plot) return [soil];
  const stage = STAGES[Math.floor((growthAt(plot, tick, rules) * STAGES.length) / rules.harvestGrowth)];
  return [...pictureRow(stage ?? STAGES[4], Math.min(plot.seeds, 8)), soil];
}
