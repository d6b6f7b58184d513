/** What can be traded, and goods and money changing hands. A refusal at any step drops the whole turn. */
import { z } from "zod";
import { Refusal } from "../../../../shared/refusal.ts";
import type { Rules } from "../../../../shared/rules.ts";
import { counted } from "../../../../shared/text.ts";
import { isGameClosed, requireOpen } from "../../core/closed.ts";
import type { Purse, Turn, WorldReader } from "../../core/module.ts";
import { count, listRecord, worldRecord, type RecordOf } from "../../core/records/table.ts";
import { Slot } from "../../core/slot.ts";
import { isAllowed, type Switch } from "../switches/switches.ts";

/** What `held` and `setHeld` call the money that a game's goods trade for. */
export const MONEY = "money";

/** One game's part in trade. */
export interface Stock {
  readonly game: string;
  /** In the singular, as in "seed". */
  readonly goods: readonly string[];
  readonly purse: Purse;
  /** A line for `help offer`. */
  readonly detail: string;
  /** Its goods may be given away too. */
  readonly gifts?: true;
  parsePrice(word: string | undefined, example: string): number;
  showPrice(price: number): string;
  /** What the shops make of these goods, so that a buyer can tell a bargain from a trap. */
  shopPrice?(good: string, count: number, rules: Rules): number;
  /** Refuses a player who cannot trade in this game. `who` is "You are" or "Ada is". */
  requireTrader?(turn: Turn, id: number, who: string): void;
  /** Whether taking an offer would do this player such harm that the town must not suggest it. */
  isRuinous?(reader: WorldReader, id: number, offer: Offer): boolean;
  /** A warning, if parting with these would end this player's game sooner. The works then do not ask for them. */
  harmOfGiving?(reader: WorldReader, id: number, good: string, count: number): string | undefined;
  held(reader: WorldReader, id: number, what: string): number;
  /** The most that a player may hold, and how to say that, as in "1000 seeds". */
  ceiling(what: string): { most: number; words: string };
  /** `isDonation` is for a gift to the town, which is no trade. */
  setHeld(turn: Turn, id: number, what: string, amount: number, isDonation?: true): void;
  /** Advice for an actor who has none of a good, and wants this many. */
  howToGet?(turn: Turn, good: string, wanted: number): string;
}

export const STOCKS = new Slot<Stock>();

export const TRADE: Switch = { name: "trade", startsOn: true, detail: "Trade off stops gifts and offers." };

/** `price` is in the money of the good's game. */
export const OFFERS = listRecord(
  z.object({ from: count, to: count.nullable(), good: z.string(), count, price: count }),
  { players: ({ from, to }) => [from, to] },
);
export const BY_SELLER = OFFERS.index(({ from }) => from);
export const BY_BUYER = OFFERS.index(({ to }) => to ?? "anybody");
export const OFFERS_MADE = worldRecord(z.object({ offersMade: count.default(0) }));

export type Offer = RecordOf<typeof OFFERS>;

export function stockOf(reader: WorldReader, good: string): Stock {
  const stock = reader.blueprint.all(STOCKS).find(({ goods }) => goods.includes(good));
  if (!stock) throw new Error(`No game trades in ${good}s.`);
  return stock;
}

export function describeOffer(reader: WorldReader, offer: Offer): string {
  return `${counted(offer.count, offer.good)} for ${stockOf(reader, offer.good).showPrice(offer.price)}`;
}

export function shopValue(reader: WorldReader, offer: Offer): string {
  const stock = stockOf(reader, offer.good);
  const price = stock.shopPrice?.(offer.good, offer.count, reader.rules);
  return price === undefined ? "" : ` (${stock.showPrice(price)} at shop prices)`;
}

/** Refuses unless this player may trade this game's goods right now. */
export function requireTrader(turn: Turn, id: number, stock: Stock): void {
  const { round } = turn.player(id);
  requireOpen(
    turn,
    turn.blueprint.having("score").find(({ name }) => name === stock.game),
  );
  const who = id === turn.me ? "You are" : `${turn.name(id)} is`;
  if (!isAllowed(turn, TRADE)) {
    const shops = isGameClosed(turn, "farm") ? "help buy" : "prices";
    throw new Refusal("switched_off", `Gifts and trade are switched off for now. The shops are open: ${shops}`);
  }
  if (turn.meta.round && !round) throw new Refusal("not_allowed", `${who} not in this round, and cannot trade in it.`);
  if (round?.disqualified)
    throw new Refusal("not_allowed", `${who} disqualified from this round, and cannot trade in it.`);
  stock.requireTrader?.(turn, id, who);
}

export function requireGoods(turn: Turn, good: string, wanted: number): void {
  const held = stockOf(turn, good).held(turn, turn.me, good);
  if (held >= wanted) return;
  throw new Refusal(
    "not_enough_goods",
    `You have ${held === 0 ? `no ${good}s` : `only ${counted(held, good)}`}. See: status`,
  );
}

/** The caller has checked that `from` has enough. */
export function transfer(turn: Turn, stock: Stock, from: number, to: number, what: string, amount: number): void {
  const { most, words } = stock.ceiling(what);
  const after = stock.held(turn, to, what) + amount;
  if (after > most) {
    throw new Refusal(
      "over_limit",
      `${to === turn.me ? "You" : turn.name(to)} would have more than ${words}, which is the limit.`,
    );
  }
  stock.setHeld(turn, from, what, stock.held(turn, from, what) - amount);
  stock.setHeld(turn, to, what, after);
}
