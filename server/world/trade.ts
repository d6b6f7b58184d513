/** Goods and money changing hands. Each step is checked, and a refusal drops the whole turn. */
import { DOZEN } from "../../shared/games/farm.ts";
import { LIMITS } from "../../shared/limits.ts";
import { dollars } from "../../shared/money.ts";
import { Refusal } from "../../shared/refusal.ts";
import type { Rules } from "../../shared/rules.ts";
import { counted } from "../../shared/text.ts";
import { NO_FARM } from "./farms.ts";
import type { Good, Offer } from "./records.ts";
import type { Town } from "./town.ts";
import type { Turn } from "./turn.ts";

type Holding = `${Good}s` | "zuckerdollars" | "balanceCents";

export function isGardenGood(good: Good): good is "seed" | "flower" {
  return good === "seed" || good === "flower";
}

function inGarden(holding: Holding): holding is "seeds" | "flowers" | "zuckerdollars" {
  return holding === "seeds" || holding === "flowers" || holding === "zuckerdollars";
}

export function describeOffer({ good, count, price }: Offer): string {
  return `${counted(count, good)} for ${isGardenGood(good) ? `$${price} zuckerdollars` : dollars(price)}`;
}

/** What the shops make of an offer's farm goods, so that a buyer can tell a bargain from a trap. */
export function shopValue({ good, count }: Offer, rules: Rules): string {
  if (isGardenGood(good)) return "";
  const cents = { grub: rules.grubCents, egg: rules.dozenCents / DOZEN, chicken: rules.chickenCents }[good];
  return ` (${dollars(Math.round(count * cents))} at shop prices)`;
}

export function amountHeld(town: Town, id: number, holding: Holding): number {
  const { garden, farm } = town.player(id);
  return inGarden(holding) ? garden[holding] : (farm?.books[holding] ?? 0);
}

/** Refuses unless this player may trade this kind of good right now. */
export function requireTrader(turn: Turn, id: number, good: Good): void {
  const { farm, round } = turn.player(id);
  const mine = id === turn.me;
  const who = mine ? "You are" : `${turn.name(id)} is`;
  if (!turn.meta.allow.trade) {
    throw new Refusal("switched_off", "Gifts and trade are switched off for now. The shops are open: prices");
  }
  if (turn.meta.round && !round) throw new Refusal("not_allowed", `${who} not in this round, and cannot trade in it.`);
  if (round?.disqualified)
    throw new Refusal("not_allowed", `${who} disqualified from this round, and cannot trade in it.`);
  if (isGardenGood(good)) return;
  if (!farm) throw new Refusal("no_farm", mine ? NO_FARM : `${turn.name(id)} has no farm. See: offers`);
  if (farm.practice) throw new Refusal("not_allowed", `${who} on a practice farm, which cannot trade.`);
}

function adjust(turn: Turn, id: number, holding: Holding, by: number): void {
  const { garden, farm } = turn.player(id);
  const amount = amountHeld(turn, id, holding) + by;
  const most = holding === "seeds" || holding === "zuckerdollars" ? LIMITS[holding] : Infinity;
  if (amount > most) {
    const who = id === turn.me ? "You" : turn.name(id);
    throw new Refusal("over_limit", `${who} would have more than ${most} ${holding}, which is the limit.`);
  }
  if (inGarden(holding)) turn.updatePlayer(id, { garden: { ...garden, [holding]: amount } });
  else if (farm)
    turn.updatePlayer(id, { farm: { ...farm, traded: true, books: { ...farm.books, [holding]: amount } } });
}

/** The caller has checked that `from` has enough. */
export function transfer(turn: Turn, from: number, to: number, holding: Holding, amount: number): void {
  adjust(turn, from, holding, -amount);
  adjust(turn, to, holding, amount);
}

/** Offers lapse, and so does what is left of a scarce day's pool. */
export function closeMarket(turn: Turn): void {
  for (const id of turn.world.all("offer").keys()) turn.delete("offer", id);
  turn.delete("market");
}
