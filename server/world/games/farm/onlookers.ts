/** The farm as others see it. */
import type { Turn } from "../../core/module.ts";
import { nth } from "../../core/wording.ts";
import { seenDeeds } from "../../commons/talk/seen-deeds.ts";
import { GLANCES } from "../../commons/slots/onlookers.ts";
import { flockSize, henOf } from "./favourite-hen.ts";
import { isGoingHungry } from "./hunger.ts";
import { farmOf, FARMS } from "./records.ts";

const FLOCK_MOODS = [
  "scratching about",
  "holding a meeting",
  "facing the same way",
  "queueing for nothing",
  "dozing",
] as const;

function flock(turn: Turn, id: number): string | undefined {
  const chickens = flockSize(turn, id);
  if (chickens === 0) return undefined;
  const hen = henOf(turn, id, turn.me);
  if (chickens === 1) return `flock: 1 chicken, ${hen ? `who answers to "${hen}"` : "doing her best"}`;
  return `flock: ${chickens} chickens, ${hen ? `led by "${hen}"` : nth(FLOCK_MOODS, id + turn.clock.dawns)}`;
}

export const FARM_GLANCE = GLANCES.add({
  trouble: (reader, id) => (isGoingHungry(reader, id) ? "hungry flock" : undefined),
  roster(reader, id) {
    const own = farmOf(reader, id);
    return own ? `farm day ${own.books.day}` : "no farm";
  },
  portrait(turn, id) {
    const hen = henOf(turn, id, turn.me);
    return hen === undefined ? [] : [`Favourite hen: "${hen}".`];
  },
  holding: { place: "coop", table: FARMS, show: flock },
});

export const SEEN_FARMING = seenDeeds({
  sell({ thing, count }) {
    if (thing !== "egg") return undefined;
    return [
      `sells ${count} eggs, and counts the money twice.`,
      `sells ${count} eggs, and takes all the credit.`,
      `sells ${count} eggs without dropping one.`,
      `sells ${count} eggs. Far off, the landlord lifts his head.`,
    ];
  },
  "open farm": () => [
    "opens a chicken farm. How hard can it be?",
    "opens a chicken farm, without reading the part about the rent.",
    "opens a chicken farm, and is looked up and down by a hen.",
  ],
  bankrupt: () => ["hands the landlord the keys to a farm.", "has gone bankrupt, and is calling it research."],
  pet: ({ other }, turn) =>
    other === undefined
      ? ["is telling a hen that she is the best hen.", "pets a hen, and thinks that nobody saw."]
      : [`is making a fuss of ${turn.name(other)}'s hen.`],
});
