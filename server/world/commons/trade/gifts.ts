import { Refusal } from "../../../../shared/refusal.ts";
import { capitalized, counted, listed } from "../../../../shared/text.ts";
import { isHeardBy } from "../../core/crowd.ts";
import { otherPlayer, typedWord } from "../../core/line/arguments.ts";
import type { Command, Setup, Turn } from "../../core/module.ts";
import { story, who } from "../../core/story.ts";
import { logDeed, logDeedOnce } from "../log/log.ts";
import { notify } from "../news/mail.ts";
import { requireGoods, requireTrader, stockOf, transfer } from "./goods.ts";
import { addressee, goodsIn, OFFER_EXAMPLE, parseGoods } from "./terms.ts";

export const giftsIn = (setup: Setup) => goodsIn(setup, ({ gifts }) => gifts ?? false);

function give(turn: Turn, to: number, words: readonly string[]): void {
  const { me } = turn;
  if (words.some((word) => /\$|^(money|cash|(zucker)?dollars?)$/.test(word))) {
    throw new Refusal("bad_usage", `Money cannot be given, only goods. Try: give ${turn.name(to)} 1 flower`);
  }
  const { good, count } = parseGoods(turn, words, `give ${turn.name(to)} 3 flowers`);
  const stock = stockOf(turn, good);
  if (!stock.gifts) {
    const instead = `${capitalized(stock.game)} goods are traded: ${OFFER_EXAMPLE}`;
    throw new Refusal("not_allowed", `Only ${listed(giftsIn(turn.blueprint))} can be given. ${instead}`);
  }
  requireTrader(turn, me, stock);
  requireTrader(turn, to, stock);
  requireGoods(turn, good, count);
  transfer(turn, stock, me, to, good, count);
  const gift = counted(count, good);
  turn.reply(`You give ${turn.name(to)} ${gift}.`);
  turn.deed({ name: "give", player: me, other: to, thing: good, count });
  // A stream of single flowers could flood a screen or the log, so after a few, gifts arrive quietly.
  if (!turn.spend("dealing")) return logDeedOnce(turn, "trades", "gave more gifts, too quickly to list");
  logDeed(turn, "trades", story`gave ${who(turn, to)} ${gift}`);
  if (!isHeardBy(turn, me, to)) return;
  notify(turn, to, "trade", [story`${who(turn, me)} gave you ${gift}.`]);
}

export function giveCommand(setup: Setup): Command {
  return {
    name: "give",
    usage: giftsIn(setup).map((goods) => `give NAME N ${goods}`),
    help: `Give away ${listed(giftsIn(setup), "or")}`,
    move: true,
    run(turn, input) {
      const { words } = input;
      const nameIsLast = words.length > 2 && words.length < 6 && words.at(-2) === "to";
      const to = otherPlayer(turn, nameIsLast ? addressee(input) : typedWord(input, 1), "give NAME 3 flowers");
      give(turn, to, nameIsLast ? words.slice(0, -2) : words.slice(1));
    },
  };
}
