/** A farm's figures stop at ceilings, which keep every sum exact under any rules. */
import type { Farm } from "../../../../shared/games/farm.ts";
import { CEILINGS } from "../../../../shared/limits.ts";
import { dollars } from "../../../../shared/money.ts";

export const FARM_CEILINGS = {
  balanceCents: { most: CEILINGS.money, words: dollars(CEILINGS.money), name: "balance" },
  rentCents: { most: CEILINGS.money, words: dollars(CEILINGS.money), name: "rent" },
  chickens: { most: CEILINGS.goods, words: `${CEILINGS.goods} chickens`, name: "flock" },
  eggs: { most: CEILINGS.goods, words: `${CEILINGS.goods} eggs`, name: "stock of eggs" },
  grubs: { most: CEILINGS.grubs, words: `${CEILINGS.grubs} grubs`, name: "stock of grubs" },
} as const;

type Figure = keyof typeof FARM_CEILINGS;

const FIGURES = Object.keys(FARM_CEILINGS) as Figure[];

export function ceilingLine(figure: Figure): string {
  const { name, words } = FARM_CEILINGS[figure];
  return `A farm's ${name} stops at ${words}.`;
}

/** The books with each figure held to its ceiling, and a line for each that was. */
export function withinCeilings(books: Farm): { books: Farm; lines: string[] } {
  const over = FIGURES.filter((figure) => books[figure] > FARM_CEILINGS[figure].most);
  if (over.length === 0) return { books, lines: [] };
  const held = Object.fromEntries(over.map((figure) => [figure, FARM_CEILINGS[figure].most]));
  return { books: { ...books, ...held }, lines: over.map(ceilingLine) };
}
