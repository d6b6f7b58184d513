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
  howToGet(turn, _good, wanted) {
    const { plot, seeds, zuckerdollars } = GARDENS.of(turn, turn.me);
    if (plot) return "Yours are still growing.";
    if (seeds > 0) return "To grow some, type: plant";
    const price = wanted * turn.rules.seedPrice;
    return `Type: ${zuckerdollars < price ? `deposit $${price}, then: ` : ""}buy ${wanted} seeds, then: plant`;
  },
  setHeld: (turn, id, what, amount) => GARDENS.update(turn, id, { [fieldOf(what)]: amount }),
};
