/** The slips that the town's side of a day notices. */
import { nearest } from "../../../shared/suggest.ts";
import { quoted } from "../../../shared/text.ts";
import type { Code } from "../../../shared/workshop/days.ts";
import { isPython } from "../../../shared/workshop/files.ts";
import { Scene } from "./scene.ts";

export function noDay(code: Code): string {
  const scene = new Scene(code);
  const defined = scene.lines.flatMap((text) => /^(?:def|function) (\w+)/.exec(text)?.[1] ?? []);
  const near = nearest("day", defined);
  const advice = near && near !== "day" ? `Yours is called ${near}, so change it to` : "Begin one with";
  return `There is no function called day, and the town calls it each morning. ${advice}: ${scene.heading}`;
}

/** Why this is no number of things to buy or sell, if it is not. */
export function countFault({ entry }: Code, move: string, count: unknown): string | undefined {
  const needs = `${move} needs a whole number between its brackets`;
  if (typeof count === "string") return `${needs}, and ${quoted(count)} is text.`;
  if (typeof count !== "number") return `${needs}. Print what you gave it, to see what that is.`;
  const [floor, max] = isPython(entry) ? ["// or int(...)", "max"] : ["Math.floor(...)", "Math.max"];
  if (count < 0) return `${needs}, and ${count} is below zero. To stop at zero, use ${max}(0, ...)`;
  return Number.isInteger(count) ? undefined : `${needs}, and not ${count}. Round it down with ${floor}`;
}
