/** Gifts and offers between players, in whatever goods the games put in `STOCKS`. */
import { Refusal } from "../../../../shared/refusal.ts";
import { counted } from "../../../../shared/text.ts";
import type { Module, Turn, Ware } from "../../core/module.ts";
import { RACE_PARTS } from "../rounds/race.ts";
import { isAllowed, setAllowed, SWITCHES } from "../switches/switches.ts";
import { giftsIn, giveCommand } from "./gifts.ts";
import { OFFERS, OFFERS_MADE, stockOf, TRADE } from "./goods.ts";
import { lapseOffers, warnSellers } from "./lapsing.ts";
import { acceptMoves, offerCommands } from "./offers.ts";
import { goodsIn, openGoods } from "./terms.ts";

/** Answers for the goods that no game's own ware has matched. */
function noShopFor(advice: (turn: Turn, noun: string) => string): Ware {
  return {
    matches: ({ noun }, turn) => goodsIn(turn.blueprint).some((goods) => goods === noun || goods === `${noun}s`),
    run(turn, { noun }) {
      throw new Refusal("not_found", advice(turn, noun));
    },
  };
}

function noBuyer(turn: Turn, noun: string): string {
  const good = noun.replace(/s$/, "");
  const count = Math.min(3, stockOf(turn, good).held(turn, turn.me, good));
  const next = count > 0 && isAllowed(turn, TRADE) ? `Try: offer ${counted(count, good)} for $5` : "See: help trade";
  return `No shop buys those, but another player might. ${next}`;
}

export const trade: Module = {
  name: "trade",
  title: "Gifts and trade",
  records: { world: OFFERS_MADE, offer: OFFERS },
  // Help for a round of one game leaves out what it has no goods for.
  commands: (setup) => [
    ...(giftsIn(setup).length > 0 ? [giveCommand(setup)] : []),
    ...(goodsIn(setup).length > 0 ? offerCommands(setup) : []),
  ],
  shop: {
    buy: [noShopFor(() => "No shop sells those, but another player might. Type: offers")],
    sell: [noShopFor(noBuyer)],
  },
  moves: acceptMoves,
  choices: { GOODS: openGoods },
  phrases: {
    "give to NAME WORDS": "give NAME WORDS",
    "give N WORDS NAME": "give NAME N WORDS",
    "give NAME WORDS N": "give NAME N WORDS",
    "help gift|trading|swap|barter": "help trade",
  },
  hints: {
    "trade|swap|barter|exchange": "For gifts and offers, type: help trade",
    "sell ... to": "To sell to a player, make an offer, as in: offer 3 flowers for $5 to NAME",
    "sell ... for": "Shops pay their own price. To name yours, try: offer 12 eggs for $5",
    "accept|take NAME offer": "Offers go by number. See: offers, then type: accept N",
    "buy ... from": "Players sell through offers, and shops from anywhere. Type: offers, or: help buy",
  },
  on: {
    open(turn) {
      // A mod that was loaded last time may have had goods of its own.
      const goods = goodsIn(turn.blueprint);
      for (const [number, { good }] of turn.all(OFFERS)) if (!goods.includes(`${good}s`)) turn.delete(OFFERS, number);
    },
    tick: warnSellers,
    nightfall: lapseOffers,
    roundStart(turn) {
      if (!isAllowed(turn, TRADE) || turn.meta.locked) return;
      turn.reply("Trade is on, so a student could fund a farm from a second account. To stop sign-ups, type: lock");
    },
    roundEnd: lapseOffers,
  },
  onDeed: {
    ban(turn, { other }) {
      for (const [number, { from, to }] of turn.all(OFFERS))
        if (from === other || to === other) turn.delete(OFFERS, number);
    },
  },
  adds: [
    SWITCHES.add(TRADE),
    RACE_PARTS.add({
      beforeStart(turn) {
        lapseOffers(turn);
        setAllowed(turn, TRADE, turn.meta.round?.preset === "scarce");
      },
      join: (turn) =>
        isAllowed(turn, TRADE) ? ["Offers are called out at the market. Type: go market, and: help trade"] : [],
    }),
  ],
};
