import { z } from "zod";
import { count, playerRecord } from "../../core/records/table.ts";

const plot = z.object({ seeds: count, growth: count, since: count, fertilized: z.boolean(), ripeAt: count });

export const GARDENS = playerRecord(
  z.object({
    zuckerdollars: count.default(0),
    seeds: count.default(0),
    flowers: count.default(0),
    plot: plot.nullable().default(null),
    grown: count.default(0),
    deposited: count.default(0),
    /** Flowers that were harvested while the player was away, until they are told. */
    untold: count.optional(),
  }),
  { dueAt: (garden) => garden.plot?.ripeAt },
);
