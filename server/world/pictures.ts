/** Small text pictures. They only decorate: the lines beside them say everything that they show. */
import { growthAt, type Plot } from "../../shared/games/garden.ts";
import type { Place } from "../../shared/protocol.ts";
import type { Rules } from "../../shared/rules.ts";

const STAGES = [
  ["   ", "   ", " . "],
  ["   ", "   ", " , "],
  ["   ", " , ", "\\|/"],
  [" o ", " | ", "\\|/"],
  ["(@)", " | ", "\\|/"],
] as const;

function row(figure: readonly string[], count: number): string[] {
  return figure.map((line) => `  ${`${line} `.repeat(count)}`.trimEnd()).filter((line) => line !== "");
}

export function plotPicture(plot: Plot | null, tick: number, rules: Rules): string[] {
  const soil = `  ${"~".repeat(31)}`;
  if (!plot) return [soil];
  const stage = STAGES[Math.floor((growthAt(plot, tick, rules) * STAGES.length) / rules.harvestGrowth)];
  return [...row(stage ?? STAGES[4], Math.min(plot.seeds, 8)), soil];
}

export function flockPicture(chickens: number): string[] {
  return [...row(["  ,  ", " (o> ", "<_)  "], Math.min(chickens, 6)), `  ${"=".repeat(35)}`];
}

export function lawnPicture(mowedToday: boolean): string[] {
  return [`  ${(mowedToday ? ".,." : "\\|/").repeat(11)}`];
}

export function mapPicture(here: Place): string[] {
  const mark = (place: Place) => (place === here ? `[${place.toUpperCase()}]` : ` ${place} `);
  return [
    `            ${mark("garden")}`,
    "               |",
    `  ${mark("lawns")}---${mark("square")}---${mark("coop")}`,
    "               |",
    `            ${mark("market")}`,
  ].map((line) => line.trimEnd());
}
