/** Each student's edition of the farm, and its file. */
import { WEEKDAYS } from "../../shared/calendar.ts";
import { drawEdition } from "../../shared/games/editions.ts";
import { eggDemand } from "../../shared/games/farm.ts";
import type { Rules } from "../../shared/rules.ts";
import { diceFor } from "../chance.ts";

/** The text of an edition's `rules.json`: every figure that editions vary. */
export function rulesFileOf(rules: Rules): string {
  const { grubCents, dailyGrubs, feedGrubs, hatchPercent } = rules;
  const demand = WEEKDAYS.map((day) => [`${day.toLowerCase()}Dozens`, eggDemand(day, rules)] as const);
  const figures = { grubCents, dailyGrubs, feedGrubs, hatchPercent, ...Object.fromEntries(demand) };
  return `${JSON.stringify(figures, null, 2)}\n`;
}

/** It depends on nothing but these two, so enrolling somebody else never changes it. */
export function editionOf(secret: string, studentId: string): Rules {
  return drawEdition(diceFor("edition", secret, studentId));
}
