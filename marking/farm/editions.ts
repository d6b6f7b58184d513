/** An edition is the farm with one student's own figures. */
import { WEEKDAYS, weekdayOf } from "../../shared/calendar.ts";
import * as game from "../../shared/games/farm.ts";
import { makeRules, type Rules } from "../../shared/rules.ts";
import { diceFor, type Dice } from "../chance.ts";

/** Doing nothing lasts 9 days. An edition is playable if simply feeding and selling all lasts this many. */
export const PLAYABLE_DAYS = 25;

/** The text of an edition's `rules.json`: every figure that editions vary. */
export function rulesFileOf(rules: Rules): string {
  const { grubCents, dailyGrubs, feedGrubs, hatchPercent } = rules;
  const demand = WEEKDAYS.map((day) => [`${day.toLowerCase()}Dozens`, game.eggDemand(day, rules)] as const);
  const figures = { grubCents, dailyGrubs, feedGrubs, hatchPercent, ...Object.fromEntries(demand) };
  return `${JSON.stringify(figures, null, 2)}\n`;
}

function isPlayable(rules: Rules): boolean {
  let farm = game.newFarm(rules);
  while (farm.day <= PLAYABLE_DAYS) {
    const weekday = weekdayOf(farm.day);
    const grubs = Math.min(game.feedShortfall(farm, rules), game.maxGrubs(farm.balanceCents, rules));
    farm = game.buyGrubs(farm, grubs, rules).state;
    farm = game.sellDozens(farm, game.maxDozens(farm.eggs, weekday, rules), weekday, rules).state;
    const night = game.passNight(farm, rules);
    if (night.bankrupt) return false;
    farm = night.farm;
  }
  return true;
}

function draw(dice: Dice): Rules {
  const quiet = dice(2, 8);
  const busy = quiet + dice(1, 4);
  // One bit for each of Monday to Friday. Some days are busy, and never all.
  const busyDays = dice(1, 30);
  const demand = WEEKDAYS.slice(0, 5).map(
    (day, i) => [`${day.toLowerCase()}Dozens`, (busyDays >> i) & 1 ? busy : quiet] as const,
  );
  return makeRules({
    grubCents: dice(2, 12),
    dailyGrubs: 25 * dice(16, 48),
    feedGrubs: dice(4, 12),
    hatchPercent: dice(10, 30),
    ...Object.fromEntries(demand),
  });
}

/** It depends on nothing but these two, so enrolling somebody else never changes it. */
export function editionOf(secret: string, studentId: string): Rules {
  const dice = diceFor("edition", secret, studentId);
  for (;;) {
    const rules = draw(dice);
    if (isPlayable(rules)) return rules;
  }
}
