import { columns } from "../columns.ts";
import { buyTool, lawnsStatus, mow, newLawns, sellTool, shopLines, upgrade, type Lawns } from "../games/lawns.ts";
import type { Move } from "../games/move.ts";
import { parseToolOrder } from "../games/tools.ts";
import { shortDollars } from "../money.ts";
import { Refusal } from "../refusal.ts";
import type { Rules } from "../rules.ts";
import type { Game } from "./table.ts";

function helpLines(rules: Rules): string[] {
  return columns([
    ["mow", "Spend a day cutting lawns"],
    ["shop", "See the tools and their prices"],
    ["buy TOOL", "Buy a tool"],
    ["upgrade", "Buy the next tool up"],
    ...(rules.lawnRules === "fleet" ? [["sell TOOL", `Sell a tool for ${rules.resalePercent}% of its price`]] : []),
    ["status", "See your cash and tools"],
    ["reset", "Start again"],
    ["quit", "Leave"],
  ]);
}

function move(lawns: Lawns, words: readonly string[], rules: Rules): Move<Lawns> {
  const [verb, ...rest] = words;
  if (verb === "buy" || verb === "hire" || verb === "sell") {
    const { tool, count } = parseToolOrder(verb, rest);
    return (verb === "sell" ? sellTool : buyTool)(lawns, tool, count, rules);
  }
  switch (words.join(" ")) {
    case "":
      return { state: lawns, lines: [] };
    case "mow":
      return mow(lawns, rules);
    case "upgrade":
      return upgrade(lawns, rules);
    case "shop":
      return { state: lawns, lines: shopLines(lawns, rules) };
    case "status":
      return { state: lawns, lines: [lawnsStatus(lawns, rules)] };
    case "help":
      return { state: lawns, lines: helpLines(rules) };
    case "reset":
      return { state: newLawns(), lines: ["You start again, with nothing but your teeth."] };
    default:
      throw new Refusal("unknown_command", "What did you say?", "For the commands, type: help");
  }
}

export function landscaper(rules: Rules): Game {
  let lawns = newLawns();
  return {
    opening: [
      "Welcome to Landscaper. You have a business plan and a full set of teeth.",
      "Type mow to work, shop to see the tools, or help.",
    ],
    prompt: () => `[${lawns.daysWorked} ${shortDollars(lawns.cashCents)}] Command: `,
    play(words) {
      const { state, lines } = move(lawns, words, rules);
      lawns = state;
      return lines;
    },
  };
}
