/** The garden, for a student's program. */
import { counted } from "../../../../shared/text.ts";
import { HANDWORK } from "../../commons/slots/farmhands.ts";
import { GARDENS } from "./records.ts";

export const GARDEN_HANDWORK = HANDWORK.add({
  game: "garden",
  copy: (reader, id) => ({ garden: GARDENS.of(reader, id) }),
  words({ name, count = 0 }) {
    if (name === "buy") return [`buy ${count} seeds`, `bought ${counted(count, "seed")}`];
    return name === "plant" ? ["plant", "planted"] : ["fertilize", "fertilized"];
  },
  standing: ({ moves, games: { garden } }) =>
    moves.some(({ game }) => game === "garden")
      ? `Garden: $${garden.zuckerdollars}, ${counted(garden.flowers, "flower")}.`
      : undefined,
});
