import { parseCount } from "../../../../shared/amounts.ts";
import { buySeeds, deposit } from "../../../../shared/games/garden.ts";
import { CEILINGS } from "../../../../shared/limits.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { badUsage } from "../../core/line/arguments.ts";
import type { Command, Module, Turn } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import { withPurse } from "../../core/purse.ts";
import { affordableSeeds, playGarden, spending, ZUCKERDOLLARS } from "./garden.ts";
import { GARDENS } from "./records.ts";
import { fertilizePlot, plantSeeds } from "./tending.ts";

const mine = (turn: Turn) => GARDENS.of(turn, turn.me);

function makeDeposit(turn: Turn, words: readonly string[]): void {
  const amount = parseCount(words[0], "deposit $10");
  if (words.length > 1 && !/^(zucker)?dollars?$/.test(words.slice(1).join(" "))) throw badUsage("deposit $10");
  const garden = mine(turn);
  const { depositLimit } = turn.rules;
  if (turn.player(turn.me).round && garden.deposited + amount > depositLimit) {
    throw new Refusal(
      "over_limit",
      `This round allows $${depositLimit} of deposits, and you have $${depositLimit - garden.deposited} of that left.`,
    );
  }
  if (garden.deposited + amount > CEILINGS.money) {
    throw new Refusal(
      "over_limit",
      `One garden takes $${CEILINGS.money} of deposits in all. Spend what you have: status`,
    );
  }
  withPurse(turn, ZUCKERDOLLARS, () => playGarden(turn, deposit(garden, amount)));
}

export const GARDEN_COMMANDS: Command[] = [
  {
    name: "plant",
    usage: ["plant", "plant N seeds"],
    help: "Plant all your seeds, or some",
    details: ["They keep growing while you are away, and the harvest comes by itself."],
    move: true,
    run: plantSeeds,
  },
  {
    name: "fertilize",
    aliases: ["fertilise"],
    usage: ["fertilize", "fertilize NAME"],
    help: "Pay to make this crop grow faster",
    details: ["With a name, you pay for a neighbour's crop. That needs trade to be on, and no round."],
    move: true,
    run: fertilizePlot,
  },
  {
    name: "deposit",
    usage: ["deposit $N"],
    help: "Add zuckerdollars to your purse. No real money moves",
    details: ["Zuckerdollars buy only seeds, fertilizer and flowers. A round limits how many you may deposit."],
    move: true,
    run: (turn, { words }) => makeDeposit(turn, words),
  },
];

export const GARDEN_SHOP: NonNullable<Module["shop"]> = {
  buy: [
    {
      noun: "seeds",
      details: ['In the garden, a bare "buy 5" means seeds.'],
      matches: ({ amount, noun }, turn) =>
        /^seeds?$/.test(noun) || (noun === "" && amount !== undefined && placeOf(turn, turn.me).landmark === "garden"),
      run(turn, { amount, words }) {
        const count =
          words[0] === "all" ? Math.max(1, affordableSeeds(turn, turn.me)) : parseCount(amount, "buy 5 seeds");
        spending(turn, () => playGarden(turn, buySeeds(mine(turn), count, turn.rules)));
        turn.deed({ name: "buy", player: turn.me, thing: "seed", count });
      },
    },
    {
      matches: ({ noun }) => /^fertili[sz]er$/.test(noun),
      run() {
        throw new Refusal("bad_usage", "Fertilizer is bought as it is used. Type: fertilize");
      },
    },
  ],
};
