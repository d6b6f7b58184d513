/** Reading what a player typed after `give` or `offer`. */
import { DOZEN, parseCount } from "../../../../shared/amounts.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { counted, listed } from "../../../../shared/text.ts";
import { openParts } from "../../core/closed.ts";
import { badUsage, otherPlayer, textAfter } from "../../core/line/arguments.ts";
import type { Input, Setup, Turn, WorldReader } from "../../core/module.ts";
import { stockOf, STOCKS, type Offer, type Stock } from "./goods.ts";

export const OFFER_EXAMPLE = "offer 24 eggs for $15";

export function goodsIn(setup: Setup, chosen = (_stock: Stock): boolean => true): string[] {
  return setup
    .all(STOCKS)
    .filter(chosen)
    .flatMap(({ goods }) => goods.map((good) => `${good}s`));
}

/** Without those of a game that is closed. */
export function openGoods(reader: WorldReader): string[] {
  const open = openParts(reader, STOCKS);
  return goodsIn(reader.blueprint, (stock) => open.includes(stock));
}

/** `3 flowers`, `a chicken`, `flower`, `all seeds` or `2 dozen eggs`. */
export function parseGoods(turn: Turn, words: readonly string[], example: string) {
  const [amount, ...rest] = words.length === 1 && !words[0]?.endsWith("s") ? ["1", ...words] : words;
  const noun = rest.join(" ");
  const dozens = /^dozens?( (of )?eggs?)?$/.test(noun);
  const all = goodsIn(turn.blueprint);
  const good = dozens ? "egg" : all.find((each) => each === noun || each === `${noun}s`)?.slice(0, -1);
  if (!good) throw new Refusal("bad_usage", `Say how many ${listed(openGoods(turn), "or")}. Try: ${example}`);
  if (amount === "all") return { good, count: Math.max(1, stockOf(turn, good).held(turn, turn.me, good)) };
  return { good, count: (amount === "a" || amount === "an" ? 1 : parseCount(amount, example)) * (dozens ? DOZEN : 1) };
}

/** The name after `to`, as typed: a command's words lose their quotes, and James' is not James. */
export function addressee(input: Input): string | undefined {
  return /\sto\s+(\S+)/i.exec(textAfter(input, 0))?.[1];
}

export function parseOffer(turn: Turn, input: Input): Offer {
  const typed = input.words;
  const at = typed.indexOf("to");
  const to = at < 0 ? null : otherPlayer(turn, addressee(input), `${OFFER_EXAMPLE} to NAME`);
  const words = at < 0 ? typed : typed.toSpliced(at, 2);
  const split = words.indexOf("for");
  const [price, ...unit] = words.slice(split + 1);
  const { good, count } = parseGoods(turn, split < 0 ? words : words.slice(0, split), OFFER_EXAMPLE);
  const example = `offer ${counted(count, good)} for $15`;
  if (split < 0 || !/^((zucker)?dollars?)?$/.test(unit.join(" "))) throw badUsage(example);
  return { from: turn.me, to, good, count, price: stockOf(turn, good).parsePrice(price, example) };
}
