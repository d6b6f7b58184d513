/** A ribbon for skill must mean the same in every class, so rules that make a game easier do not earn one. */
import { WEEKDAYS } from "../../../../shared/calendar.ts";
import { eggDemand } from "../../../../shared/games/farm.ts";
import { payCents, priceCents, TOOLS } from "../../../../shared/games/tools.ts";
import { DEFAULT_RULES, type Rules } from "../../../../shared/rules.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { EARNED } from "./earned.ts";

/** Each game's figures, signed so that a higher one is kinder. */
const KINDNESS = {
  farm: (rules: Rules) => [
    rules.startBalanceCents,
    rules.startChickens,
    rules.startEggs,
    rules.startGrubs,
    rules.dailyGrubs,
    rules.dozenCents,
    rules.chickenCents,
    rules.bestLayerEggs,
    rules.hatchPercent,
    ...WEEKDAYS.map((weekday) => eggDemand(weekday, rules)),
    -rules.startRentCents,
    -rules.rentRisePercent,
    -rules.grubCents,
    -rules.feedGrubs,
  ],
  lawns: (rules: Rules) => [
    rules.teethPayCents,
    rules.resalePercent,
    -rules.winCents,
    ...TOOLS.flatMap((tool) => [payCents(tool, rules), -priceCents(tool, rules)]),
  ],
};

/** Every working farm asks at every nightfall, and the rules seldom change. */
const EASED_GAMES = new WeakMap<Rules, string[]>();

function isEased(rules: Rules, game: string): boolean {
  let games = EASED_GAMES.get(rules);
  if (!games) {
    games = Object.entries(KINDNESS).flatMap(([name, figuresOf]) => {
      const standard = figuresOf(DEFAULT_RULES);
      return figuresOf(rules).some((figure, i) => figure > (standard[i] ?? figure)) ? [name] : [];
    });
    EASED_GAMES.set(rules, games);
  }
  return games.includes(game);
}

/** One day under kinder rules marks the whole run, since its money is still there when the rules go back. */
export function noteDayPlayed(turn: Turn, id: number, game: keyof typeof KINDNESS, day: number): void {
  const { eased } = EARNED.of(turn, id);
  const was = eased.includes(game);
  if ((isEased(turn.rules, game) || (was && day > 1)) === was) return;
  EARNED.update(turn, id, { eased: was ? eased.filter((each) => each !== game) : [...eased, game] });
}

export function isStandardRun(reader: WorldReader, id: number, game = ""): boolean {
  return !isEased(reader.rules, game) && !EARNED.of(reader, id).eased.includes(game);
}
