/** Zuckerville: buy seeds, plant them, wait. */
import { newGarden, shownGarden, welcomeLines } from "../../../../shared/games/garden.ts";
import type { Suggestion } from "../../../../shared/protocol.ts";
import { counted } from "../../../../shared/text.ts";
import { isGameClosed, isRacingIn } from "../../core/closed.ts";
import type { Module, WorldReader } from "../../core/module.ts";
import type { Score } from "../../core/score.ts";
import { RACE_PARTS } from "../../commons/rounds/race.ts";
import { STOCKS } from "../../commons/trade/goods.ts";
import { GARDEN_BELONGINGS } from "./belongings.ts";
import { GARDEN_COMMANDS, GARDEN_SHOP } from "./commands.ts";
import { affordableSeeds, gardenLine, harvestPlot, topUp, ZUCKERDOLLARS } from "./garden.ts";
import { GARDEN_ERRANDS, GARDEN_RIBBONS } from "./goals.ts";
import { GARDEN_HANDWORK } from "./handwork.ts";
import { GARDEN_JOBS } from "./jobs.ts";
import { SEEN_GARDENING, GARDEN_GLANCE } from "./onlookers.ts";
import { plotPicture } from "./picture.ts";
import { GARDENS } from "./records.ts";
import { SEED_SELLER } from "./seed-seller.ts";
import { GARDEN_STOCK } from "./stock.ts";
import { GARDEN_WORDS } from "./words.ts";

const score: Score<WorldReader, { flowers: number; deposited: number }> = {
  title: "Gardens",
  help: "Gardens rank by flowers grown, and then by least deposited.",
  words: ["gardens", "flowers"],
  order: { flowers: "most", deposited: "fewest" },
  playsOn: true,
  live(reader, id) {
    const { grown, deposited } = GARDENS.of(reader, id);
    return isRacingIn(reader, id, "garden") || grown > 0 || deposited > 0
      ? { figures: { flowers: grown, deposited } }
      : undefined;
  },
  ranks: ({ figures }) => figures.flowers > 0,
  line: ({ flowers, deposited }) => ({ score: counted(flowers, "flower"), detail: `$${deposited} deposited` }),
};

function moves(reader: WorldReader, id: number): Suggestion[] {
  const { zuckerdollars, seeds, plot } = GARDENS.of(reader, id);
  const { seedPrice, fertilizerPrice } = reader.rules;
  if (plot)
    return !plot.fertilized && zuckerdollars >= fertilizerPrice ? [{ label: "Fertilize", line: "fertilize" }] : [];
  if (seeds > 0) return [{ label: "Plant", line: "plant" }];
  const affordable = Math.min(5, affordableSeeds(reader, id));
  if (affordable > 0) return [{ label: "Buy seeds", line: `buy ${counted(affordable, "seed")}` }];
  const more = topUp(reader, id, 10 * seedPrice);
  return more > 0 ? [{ label: "Add zuckerdollars", line: `deposit $${more}` }] : [];
}

export const garden: Module = {
  name: "garden",
  topic: "flowers",
  title: "The flower garden",
  howTo: { label: "Flowers", text: "buy 5 seeds, then: plant" },
  records: { player: GARDENS },
  commands: GARDEN_COMMANDS,
  shop: GARDEN_SHOP,
  ...GARDEN_WORDS,
  purse: ZUCKERDOLLARS,
  status: gardenLine,
  state: (reader, id) => shownGarden(GARDENS.of(reader, id), reader.clock.tick, reader.rules),
  moves,
  score,
  look(turn, place) {
    if (place.id !== "garden") return undefined;
    return { picture: plotPicture(turn, GARDENS.of(turn, turn.me).plot), lines: [gardenLine(turn, turn.me)] };
  },
  on: {
    due: harvestPlot,
    arrive(turn, { isNew, missed, lines }) {
      if (isGameClosed(turn, "garden")) {
        if (!turn.find(GARDENS, turn.me)) turn.put(GARDENS, turn.me, newGarden(turn.rules));
        return;
      }
      const { untold, ...own } = turn.find(GARDENS, turn.me) ?? { ...newGarden(turn.rules), untold: 0 };
      if (untold !== undefined) turn.put(GARDENS, turn.me, own);
      if (untold) missed.push(`You harvested ${counted(untold, "beautiful flower")}.`);
      if (isNew) lines.push(...welcomeLines(turn.rules));
    },
  },
  onDeed: SEEN_GARDENING,
  adds: [
    GARDEN_JOBS,
    GARDEN_GLANCE,
    GARDEN_ERRANDS,
    GARDEN_RIBBONS,
    GARDEN_HANDWORK,
    SEED_SELLER,
    GARDEN_BELONGINGS,
    STOCKS.add(GARDEN_STOCK),
    RACE_PARTS.add({
      join(turn, id) {
        const untold = turn.all(GARDENS).get(id)?.untold;
        turn.put(GARDENS, id, { ...newGarden(turn.rules), ...(untold ? { untold } : {}) });
        return [];
      },
      // The garden plays on from where it is, as a new run.
      leave: (turn, id) => GARDENS.update(turn, id, { grown: 0, deposited: 0 }),
    }),
  ],
};
