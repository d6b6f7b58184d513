import { parseCount } from "../amounts.ts";
import { buySeeds, deposit, fertilize, harvest, newGarden, plant, welcomeLines } from "../games/garden.ts";
import { Refusal } from "../refusal.ts";
import type { Rules } from "../rules.ts";
import type { Game } from "./table.ts";

export function zuckerville(rules: Rules): Game {
  let garden = newGarden(rules);
  let time = 0;

  function move([verb, amount, ...rest]: readonly string[]) {
    const noun = rest.join(" ");
    if (verb === "plant" && amount === undefined) return plant(garden, time, rules);
    if (verb === "fertilize" && amount === undefined) return fertilize(garden, time, rules);
    if (verb === "buy" && /^(seeds?)?$/.test(noun)) return buySeeds(garden, parseCount(amount, "buy 5"), rules);
    if (verb === "deposit" && /^((zucker)?dollars?)?$/.test(noun)) {
      return deposit(garden, parseCount(amount, "deposit $10"));
    }
    throw new Refusal("unknown_command", "What did you say?");
  }

  return {
    opening: [...welcomeLines(rules), ""],
    prompt: () => `[${time} $${garden.zuckerdollars}] Command: `,
    play(words) {
      const { state, lines } = move(words);
      garden = state;
      return lines;
    },
    afterLine() {
      const { state, lines } = harvest(garden, ++time);
      garden = state;
      return lines;
    },
  };
}
