/** The garden as others see it. */
import { counted } from "../../../../shared/text.ts";
import type { Turn } from "../../core/module.ts";
import { seenDeeds } from "../../commons/talk/seen-deeds.ts";
import { GLANCES } from "../../commons/slots/onlookers.ts";
import { stageOf } from "./garden.ts";
import { GARDENS } from "./records.ts";

const STAGES = ["just sown", "sprouting", "in leaf", "in bud", "about to bloom"];

function plot(turn: Turn, id: number): string | undefined {
  const { plot: crop, flowers } = GARDENS.of(turn, id);
  if (!crop) return flowers > 0 ? `plot: resting, beside ${counted(flowers, "flower")} in a bucket` : undefined;
  const stage = stageOf(turn, crop, STAGES) ?? "in bloom";
  return `plot: ${counted(crop.seeds, "seed")}, ${stage}${crop.fertilized ? ", and smelling of fertilizer" : ""}`;
}

export const GARDEN_GLANCE = GLANCES.add({ holding: { place: "garden", table: GARDENS, show: plot } });

export const SEEN_GARDENING = seenDeeds(
  {
    plant({ count }) {
      const seeds = counted(count, "seed");
      return [
        `plants ${seeds}, and stands back.`,
        `plants ${seeds} in what was meant to be a row.`,
        `plants ${seeds}, with a few words of encouragement.`,
        `plants ${seeds}. A sparrow takes notes.`,
        `plants ${seeds}, and checks at once for progress.`,
      ];
    },
    fertilize: ({ other }, turn) =>
      other === undefined
        ? [
            "spreads fertilizer. You move upwind.",
            "opens a sack of fertilizer. Conversation stops.",
            "spreads fertilizer, and the crop sits up.",
          ]
        : [
            `spreads fertilizer on ${turn.name(other)}'s plot. That is friendship, and it smells.`,
            `treats ${turn.name(other)}'s crop to a sack of fertilizer.`,
          ],
    harvest({ count }) {
      const flowers = counted(count, "flower");
      return [
        `harvests ${flowers}, and tries to look modest.`,
        `harvests ${flowers}, and sneezes.`,
        `harvests ${flowers}. A bee objects.`,
        `harvests ${flowers}, and looks round to see who noticed.`,
      ];
    },
  },
  ["fertilize"],
);
