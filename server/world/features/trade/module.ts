/** Gifts and offers between players, in whatever goods the games put in `STOCKS`. */
import { Refusal } from "../../../../shared/refusal.ts";
import type { Module, Turn, Ware } from "../../core/module.ts";
import { RACE_PARTS } from "../rounds/race.ts";
import { isAllowed, setAllowed, SWITCHES } from "../switches/switches.ts";
import { giveCommand } from "./gifts.ts";
import { OFFERS, OFFERS_MADE, TRADE } from "./goods.ts";
import { offerCommands } from "./offers.ts";
import { goodsIn } from "./terms.ts";

function lapseOffers(turn: Turn): void {
  for (const number of turn.all(OFFERS).keys()) turn.delete(OFFERS, number);
}

/** Answers for the goods that no game's own ware has matched. */
function unstocked(advice: (noun: string) => string): Ware {
  return {
    matches: ({ noun }, turn) => goodsIn(turn.blueprint).some((goods) => goods === noun || goods === `${noun}s`),
    run(_turn, { noun }) {
      throw new Refusal("not_found", advice(noun));
    },
  };
}

export const trade: Module = {
  name: "trade",
  title: "Gifts and trade",
  records: { world: OFFERS_MADE, offer: OFFERS },
  commands: (setup) => [giveCommand(setup), ...offerCommands(setup)],
  shop: {
    buy: [unstocked(() => "No shop sells those, but another player might. Type: offers")],
    sell: [unstocked((noun) => `No shop buys those, but another player might. Try: offer 3 ${noun} for $5`)],
  },
  choices: { GOODS: (reader) => goodsIn(reader.blueprint) },
  hints: { trade: "For gifts and offers, type: help trade" },
  on: {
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
