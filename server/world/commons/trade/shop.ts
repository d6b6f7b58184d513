/** `buy` and `sell` serve every game. The noun picks the ware, or else the place does. */
import { parseCount } from "../../../../shared/amounts.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { quoted } from "../../../../shared/text.ts";
import type { Command, Module, Order, Setup, Turn, Ware } from "../../core/module.ts";
import { isClosed, requireOpen } from "../../core/closed.ts";

type Verb = "buy" | "sell";

const singular = (noun: string) => noun.replace(/s$/, "");

/** `5 seeds`, `a seed`, `grubs`, `all eggs` or `5`. */
function orderOf(words: readonly string[], nouns: ReadonlySet<string>): Order {
  const [first = "", ...rest] = words;
  if (first === "a" || first === "an") return { amount: "1", noun: rest.join(" "), words };
  if (first === "all") return { amount: undefined, noun: rest.join(" "), words };
  // Whatever stands before a ware's noun was meant as its amount, and is refused as one if it is no number.
  const isAmount = /^[^\p{L}]|^(nan|infinity)$/u.test(first) || nouns.has(singular(rest[0] ?? ""));
  if (isAmount && !nouns.has(singular(first))) return { amount: first, noun: rest.join(" "), words };
  return { amount: undefined, noun: words.join(" "), words };
}

function isFor(ware: Ware, order: Order, turn: Turn): boolean {
  return ware.matches?.(order, turn) ?? singular(order.noun) === singular(ware.noun ?? "-");
}

/** Asks what was meant, with the player's own amount in the examples. */
function whichWare(verb: Verb, { amount, noun: wanted }: Order, nouns: readonly string[]): Refusal {
  const count = amount === undefined ? 2 : parseCount(amount, `${verb} 2 ${nouns[0]}`);
  const forms = nouns.map((noun) => `${verb} ${count} ${noun}`).join(", or: ");
  const lacking = wanted === "" ? "" : `No shop ${verb === "buy" ? "sells" : "buys"} ${quoted(wanted)}. `;
  return new Refusal("bad_usage", `${lacking}What do you want to ${verb}? Type: ${forms}`);
}

function shopCommand({ modules }: Setup, verb: Verb): Omit<Command, "help"> {
  const wares = modules.flatMap(({ shop }) => shop?.[verb] ?? []);
  const ownerOf = (ware: Ware) => modules.find(({ shop }) => shop?.[verb]?.includes(ware));
  const usage = wares.flatMap((ware) => ware.usage ?? (ware.noun ? [`N ${ware.noun}`] : []));
  const counted = new Set(usage.flatMap((form) => /^N ([a-z]+)$/.exec(form)?.[1] ?? []).map(singular));
  return {
    name: verb,
    usage: usage.map((form) => `${verb} ${form}`),
    details: wares.flatMap(({ details = [] }) => details),
    move: true,
    run(turn, { words }) {
      const order = orderOf(words, counted);
      const ware = wares.find((each) => isFor(each, order, turn));
      if (!ware) {
        const nouns = wares.flatMap((each) => (isClosed(turn, ownerOf(each)) ? [] : (each.noun ?? [])));
        throw whichWare(verb, order, nouns);
      }
      requireOpen(turn, ownerOf(ware));
      ware.run(turn, order);
    },
  };
}

export const shop: Module = {
  name: "shop",
  topic: "shopping",
  title: "Shopping, for every game",
  // Help for a round of one game leaves out a verb that it has no wares for.
  commands: (setup) =>
    [
      { ...shopCommand(setup, "buy"), aliases: ["hire"], help: "Buy from the town's shops" },
      { ...shopCommand(setup, "sell"), help: "Sell to the town's shops" },
    ].filter(({ usage = [] }) => usage.length > 0),
};
