import { parseWhole } from "../amounts.ts";
import { weekdayOf } from "../calendar.ts";
import * as game from "../games/farm.ts";
import { Refusal } from "../refusal.ts";
import type { Rules } from "../rules.ts";
import type { Game } from "./table.ts";

export function chickens(rules: Rules): Game {
  let farm = game.newFarm(rules);
  let asking: "grubs" | "dozens" | "nothing" = "grubs";
  const weekday = () => weekdayOf(farm.day);
  const most = () =>
    asking === "grubs" ? game.maxGrubs(farm.balanceCents, rules) : game.maxDozens(farm.eggs, weekday(), rules);

  function answer([amount = "0", ...rest]: readonly string[]): number {
    const example = `a number from 0 to ${most()}, or quit`;
    const noun = asking === "grubs" ? /^(grubs?)?$/ : /^(dozens?)?$/;
    if (!noun.test(rest.join(" "))) throw new Refusal("bad_amount", `That is not one number. Try: ${example}`);
    return parseWhole(amount, example);
  }

  function nightfall(): string[] {
    const night = game.passNight(farm, rules);
    farm = night.farm;
    asking = night.bankrupt ? "nothing" : "grubs";
    return [...game.nightReport(night), ...(night.bankrupt ? [] : [game.farmStatus(farm, weekday())])];
  }

  return {
    opening: [
      `Welcome to the chicken farm. A chicken eats ${rules.feedGrubs} grubs a night, and the rent only goes up.`,
      game.farmStatus(farm, weekday()),
    ],
    prompt() {
      if (asking === "nothing") return undefined;
      return `${asking === "grubs" ? "Grubs to buy" : "Dozens to sell"} (0-${most()}): `;
    },
    play(words) {
      const count = answer(words);
      const { state, lines } =
        asking === "grubs" ? game.buyGrubs(farm, count, rules) : game.sellDozens(farm, count, weekday(), rules);
      farm = state;
      if (asking === "dozens" || game.eggDemand(weekday(), rules) === 0) return [...lines, ...nightfall()];
      asking = "dozens";
      return lines;
    },
  };
}
