/** `buy` and `sell` serve all three games. The noun picks the game, or else the place does. */
import { parseCount } from "../../../shared/amounts.ts";
import { DOZEN } from "../../../shared/games/farm.ts";
import { buyTool, sellTool } from "../../../shared/games/lawns.ts";
import { namesTool, parseToolOrder } from "../../../shared/games/tools.ts";
import { Refusal } from "../../../shared/refusal.ts";
import type { Turn } from "../turn.ts";
import { PURSE_AT } from "../view.ts";
import type { Command } from "./command.ts";
import { buyGrubsInTown, sellEggsInTown } from "./farm.ts";
import { buySeedsInTown } from "./garden.ts";
import { playLawns } from "./lawns.ts";

/** `5 seeds`, `a seed`, `grubs`, `all eggs` or `5`. */
function splitOrder(words: readonly string[]): { amount: string | undefined; noun: string } {
  const [first = "", ...rest] = words;
  if (first === "a" || first === "an") return { amount: "1", noun: rest.join(" ") };
  if (first === "all") return { amount: undefined, noun: rest.join(" ") };
  const isAmount = /^[^\p{L}]|^(nan|infinity)$/u.test(first) || /^(seed|grub|egg|dozen)s?$/.test(rest[0] ?? "");
  if (isAmount && first !== "dozen") return { amount: first, noun: rest.join(" ") };
  return { amount: undefined, noun: words.join(" ") };
}

/** Asks what was meant, with the player's own amount in the examples. */
function whichGoods(verb: string, amount: string | undefined, nouns: readonly string[]): Refusal {
  const count = amount === undefined ? 2 : parseCount(amount, `${verb} 2 ${nouns[0]}`);
  const forms = nouns.map((noun) => `${verb} ${count} ${noun}`).join(", or: ");
  return new Refusal("bad_usage", `What do you want to ${verb}? Type: ${forms}`);
}

function buy(turn: Turn, words: readonly string[]): void {
  const { place } = turn.mine;
  const { amount, noun } = splitOrder(words);
  const bare = noun === "" && amount !== undefined;
  if (/^seeds?$/.test(noun) || (bare && place === "garden")) return buySeedsInTown(turn, amount);
  if (/^(grubs?|feed)$/.test(noun) || (bare && PURSE_AT[place] === "farm")) return buyGrubsInTown(turn, amount);
  if (namesTool(words)) {
    const { tool, count } = parseToolOrder("buy", words);
    return playLawns(turn, (lawns) => buyTool(lawns, tool, count, turn.rules));
  }
  if (/^fertili[sz]er$/.test(noun))
    throw new Refusal("bad_usage", "Fertilizer is bought as it is used. Type: fertilize");
  if (/^(chicken|egg|flower)s?$/.test(noun)) {
    throw new Refusal("not_found", "No shop sells those, but another player might. Type: offers");
  }
  if (noun.includes("mower"))
    throw new Refusal("bad_usage", "Which mower? Type: buy push mower, or: buy battery mower");
  throw whichGoods("buy", amount, ["seeds", "grubs", "scissors"]);
}

function dozensOfEggs(amount: string): number {
  const eggs = parseCount(amount, "sell 12 eggs");
  if (eggs % DOZEN === 0) return eggs / DOZEN;

  throw new Refusal(
    "bad_amount",
    `Eggs sell by the dozen, so in multiples of ${DOZEN}. To sell all that you can, type: sell eggs`,
  );
}

function sell(turn: Turn, words: readonly string[]): void {
  const { amount, noun } = splitOrder(words);
  const bare = noun === "" && words.length > 0 && PURSE_AT[turn.mine.place] === "farm";
  if (/^eggs?$/.test(noun)) return sellEggsInTown(turn, amount === undefined ? undefined : dozensOfEggs(amount));
  if (bare && amount === undefined) return sellEggsInTown(turn, undefined);
  if (bare || /^dozens?( (of )?eggs?)?$/.test(noun)) return sellEggsInTown(turn, parseCount(amount, "sell 1 dozen"));
  if (namesTool(words)) {
    const { tool, count } = parseToolOrder("sell", words);
    return playLawns(turn, (lawns) => sellTool(lawns, tool, count, turn.rules));
  }
  if (/^(flower|seed|grub|chicken)s?$/.test(noun)) {
    throw new Refusal("not_found", `No shop buys those, but another player might. Try: offer 3 ${noun} for $5`);
  }
  throw whichGoods("sell", amount, ["dozen", "scissors"]);
}

export const SHOPPING_COMMANDS: Command[] = [
  {
    name: "buy",
    aliases: ["hire"],
    usage: ["buy N seeds", "buy N grubs", "buy grubs", "buy TOOL", "buy N TOOL"],
    help: "Buy seeds, grubs or tools",
    details: [
      '"buy grubs" buys what tonight\'s feed lacks, as far as it can.',
      'A bare "buy 5" means seeds in the garden, and grubs at the coop and market.',
    ],
    move: true,
    run: (turn, { words }) => buy(turn, words),
  },
  {
    name: "sell",
    usage: ["sell N dozen", "sell N eggs", "sell eggs", "sell TOOL", "sell N TOOL"],
    help: "Sell eggs or tools",
    details: ['"sell eggs" sells all that the market takes.', 'A bare "sell 3" means dozens at the coop and market.'],
    move: true,
    run: (turn, { words }) => sell(turn, words),
  },
];
