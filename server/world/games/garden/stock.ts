/** The garden's part in trade. */
import { parseCount } from "../../../../shared/amounts.ts";
import { CEILINGS, LIMITS } from "../../../../shared/limits.ts";
import type { Stock } from "../../commons/trade/goods.ts";
import { ZUCKERDOLLARS } from "./garden.ts";
import { GARDENS } from "./records.ts";

const MOST = { seeds: LIMITS.seeds, flowers: CEILINGS.goods, zuckerdollars: LIMITS.zuckerdollars };

const fieldOf = (what: string) => (what === "seed" ? "seeds" : what === "flower" ? "flowers" : "zuckerdollars");

export const GARDEN_STOCK: Stock = {
  game: "garden",
  goods: ["seed", "flower"],
  purse: ZUCKERDOLLARS,
  detail: "Seeds and flowers trade for zuckerdollars.",
  gifts: true,
  parsePrice: parseCount,
  showPrice: (price) => `$${price} zuckerdollars`,
  held: (reader, id, what) => GARDENS.of(reader, id)[fieldOf(what)],
  ceiling: (what) => ({ most: MOST[fieldOf(what)], words: `${MOST[fieldOf(what)]} ${fieldOf(what)}` }),
  setHeld: (turn, id, what, amount) => GARDENS.update(turn, id, { [fieldOf(what)]: amount }),
};
