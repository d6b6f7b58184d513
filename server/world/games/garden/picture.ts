import type { Plot } from "../../../../shared/games/garden.ts";
import type { WorldReader } from "../../core/module.ts";
import { pictureRow } from "../../commons/places/pictures.ts";
import { stageOf } from "./garden.ts";

const STAGES = [
  ["   ", "   ", " . "],
  ["   ", "   ", " , "],
  ["   ", " , ", "\\|/"],
  [" o ", " | ", "\\|/"],
  ["(@)", " | ", "\\|/"],
] as const;

export function plotPicture(reader: WorldReader, plot: Plot | null): string[] {
  const soil = `  ${"~".repeat(31)}`;
  if (!plot) return [soil];
  return [...pictureRow(stageOf(reader, plot, STAGES) ?? STAGES[4], Math.min(plot.seeds, 8)), soil];
}
