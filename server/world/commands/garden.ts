import { parseCount } from "../../../shared/amounts.ts";
import { buySeeds, deposit, fertilize, plant, type Garden } from "../../../shared/games/garden.ts";
import type { Move } from "../../../shared/games/move.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { MOST_REPEATS } from "../time.ts";
import type { Turn } from "../turn.ts";
import { badUsage } from "./arguments.ts";
import type { Command } from "./command.ts";
import { withPurse } from "./purse.ts";

function apply(turn: Turn, { state, lines }: Move<Garden>): void {
  turn.updatePlayer(turn.me, { garden: state });
  turn.reply(...lines);
}

export function buySeedsInTown(turn: Turn, amount: string | undefined): void {
  const count = parseCount(amount, "buy 5 seeds");
  withPurse(turn, "garden", () => apply(turn, buySeeds(turn.mine.garden, count, turn.rules)));
}

export const GARDEN_COMMANDS: Command[] = [
  {
    name: "plant",
    ignores: ["all", "my", "the", "seed", "seeds"],
    help: "Plant all your seeds",
    details: ["They keep growing while you are away, and the harvest comes by itself."],
    move: true,
    run(turn) {
      const move = plant(turn.mine.garden, turn.clock.tick, turn.rules, MOST_REPEATS);
      if (!move.state.plot) throw new Refusal("not_enough_goods", "You have no seeds. First type: buy 5 seeds");
      apply(turn, move);
    },
  },
  {
    name: "fertilize",
    aliases: ["fertilise"],
    ignores: ["my", "the", "plot", "seeds"],
    help: "Pay to make this crop grow faster",
    move: true,
    run(turn) {
      withPurse(turn, "garden", () => apply(turn, fertilize(turn.mine.garden, turn.clock.tick, turn.rules)));
    },
  },
  {
    name: "deposit",
    usage: ["deposit $N"],
    help: "Add zuckerdollars to your purse. No real money moves",
    details: ["Zuckerdollars buy only seeds, fertilizer and flowers. A round limits how many you may deposit."],
    move: true,
    run(turn, { words }) {
      const amount = parseCount(words[0], "deposit $10");
      if (words.length > 1 && !/^(zucker)?dollars?$/.test(words.slice(1).join(" "))) throw badUsage("deposit $10");
      const { garden, round } = turn.mine;
      const { depositLimit } = turn.rules;
      if (round && garden.deposited + amount > depositLimit) {
        throw new Refusal(
          "over_limit",
          `This round allows $${depositLimit} of deposits, and you have $${depositLimit - garden.deposited} of that left.`,
        );
      }
      withPurse(turn, "garden", () => apply(turn, deposit(garden, amount)));
    },
  },
];
