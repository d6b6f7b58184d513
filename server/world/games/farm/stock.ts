/** The farm's part in trade. */
import { DOZEN, parseCents } from "../../../../shared/amounts.ts";
import { dollars } from "../../../../shared/money.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { counted } from "../../../../shared/text.ts";
import type { Stock } from "../../commons/trade/goods.ts";
import { FARM_CEILINGS } from "./ceilings.ts";
import { FARM_BALANCE, NO_FARM } from "./farms.ts";
import { nightsLeft } from "./outlook.ts";
import { farmOf, putFarm } from "./records.ts";

const MOST_OF_ITS_LIFE = 0.75;

const FIELDS = new Map<string, keyof typeof FARM_CEILINGS>([
  ["grub", "grubs"],
  ["egg", "eggs"],
  ["chicken", "chickens"],
]);

const fieldOf = (what: string) => FIELDS.get(what) ?? "balanceCents";

export const FARM_STOCK: Stock = {
  game: "farm",
  goods: [...FIELDS.keys()],
  purse: FARM_BALANCE,
  detail: "Grubs, eggs and chickens trade for farm dollars.",
  parsePrice: parseCents,
  showPrice: dollars,
  shopPrice: (good, count, rules) =>
    Math.round(
      count * (good === "grub" ? rules.grubCents : good === "egg" ? rules.dozenCents / DOZEN : rules.chickenCents),
    ),
  requireTrader(turn, id, who) {
    const farm = farmOf(turn, id);
    if (!farm) throw new Refusal("no_farm", id === turn.me ? NO_FARM : `${turn.name(id)} has no farm. See: offers`);
    if (farm.practice) throw new Refusal("not_allowed", `${who} on a practice farm, which cannot trade.`);
  },
  isRuinous(reader, id, { good, count, price }) {
    const farm = farmOf(reader, id);
    if (!farm || farm.practice) return true;
    const after = { balanceCents: farm.books.balanceCents - price, [fieldOf(good)]: farm.books[fieldOf(good)] + count };
    return nightsLeft(reader, farm, after) < nightsLeft(reader, farm) * MOST_OF_ITS_LIFE;
  },
  harmOfGiving(reader, id, good, count) {
    const [farm, field] = [farmOf(reader, id), fieldOf(good)];
    const lost = farm ? nightsLeft(reader, farm) - nightsLeft(reader, farm, { [field]: farm.books[field] - count }) : 0;
    if (lost <= 0) return undefined;
    return `Your farm needs those ${good}s: without them, it would go bankrupt ${counted(lost, "day")} sooner.`;
  },
  held: (reader, id, what) => farmOf(reader, id)?.books[fieldOf(what)] ?? 0,
  ceiling: (what) => FARM_CEILINGS[fieldOf(what)],
  howToGet: (turn) =>
    farmOf(turn, turn.me)?.books.chickens ? "Fed hens lay overnight: buy grubs" : "For a hen, type: farm start",
  setHeld(turn, id, what, amount, isDonation) {
    const farm = farmOf(turn, id);
    if (!farm) return;
    const books = { ...farm.books, [fieldOf(what)]: amount };
    putFarm(turn, id, { ...farm, traded: farm.traded || !isDonation, books });
  },
};
