/** The errands that teach the garden, and the ribbons to aim for afterwards. */
import { newGarden } from "../../../../shared/games/garden.ts";
import { counted } from "../../../../shared/text.ts";
import type { WorldReader } from "../../core/module.ts";
import { RIBBONS } from "../../commons/slots/ribbons.ts";
import { ERRANDS } from "../../commons/slots/townsfolk.ts";
import { GARDENS } from "./records.ts";

function buySeeds(reader: WorldReader, id: number): string[] {
  const { seedPrice } = reader.rules;
  // The first errand is given before the garden has handed a newcomer their money.
  const { zuckerdollars } = reader.find(GARDENS, id) ?? newGarden(reader.rules);
  const affordable = Math.min(5, Math.floor(zuckerdollars / seedPrice));
  return affordable > 0 ? [`buy ${counted(affordable, "seed")}`] : [`deposit $${seedPrice}`, "buy 1 seed"];
}

function hasPlanted(reader: WorldReader, id: number): boolean {
  const { plot, grown } = GARDENS.of(reader, id);
  return plot !== null || grown > 0;
}

export const GARDEN_ERRANDS = ERRANDS.add(
  {
    id: "seeds",
    order: 10,
    from: "seed seller",
    request: "A new face! Come here, petal. Nobody's a stranger with seeds in their pocket.",
    doneBy: ["buy:seed", "plant"],
    isKnown: (reader, id) => GARDENS.of(reader, id).seeds > 0 || hasPlanted(reader, id),
    lines: buySeeds,
  },
  {
    id: "plant",
    order: 20,
    from: "seed seller",
    request: "Now pop them in the ground. They do so much better there.",
    thanks: "Lovely. The flowers come by themselves, so don't stand over them.",
    doneBy: ["plant"],
    isKnown: hasPlanted,
    lines: (reader, id) => [...(GARDENS.of(reader, id).seeds > 0 ? [] : buySeeds(reader, id)), "plant"],
  },
  {
    id: "look",
    order: 30,
    from: "seed seller",
    request: "Would you check on my scarecrow? He's been very quiet.",
    thanks: "Oh, good. You can look at anything here, you know. It all likes the attention.",
    doneBy: ["look"],
    lines: () => ["look at the scarecrow"],
    place: "garden",
  },
);

export const GARDEN_RIBBONS = RIBBONS.add(
  { id: "harvest", name: "Green Thumb", how: "Bring in a harvest", remark: "It should wash off.", deed: "harvest" },
  {
    id: "harvests",
    name: "Hardy Perennial",
    how: "Harvest on 10 different days",
    remark: "The bees know you by name.",
    deed: "harvest",
    different: { needed: 10, keyOf: (_deed, reader) => `day ${reader.clock.dawns}` },
  },
  {
    id: "fertilize",
    name: "Good Neighbour",
    group: "Neighbourliness",
    order: 15,
    how: "Help a crop along: fertilize NAME",
    remark: "It is pinned on at arm's length.",
    deed: "fertilize",
    counts: ({ other }) => other !== undefined,
  },
);
