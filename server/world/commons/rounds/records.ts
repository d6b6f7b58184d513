import { z } from "zod";
import { count, worldRecord } from "../../core/records/table.ts";
import { positionsSchema } from "../switches/switches.ts";

export const ROUNDS = worldRecord(
  z.object({
    /** The teachers' changes to the next round's figures. */
    nextRules: z.record(z.string(), z.union([z.number(), z.string()])).default({}),
    /** A round has been set up, and not yet set off. */
    waiting: z.boolean().default(false),
    /** The switches go back to these when the round ends. */
    allowAfter: positionsSchema.default({}),
    /** What a teacher has put on the projector, with a null `round` for all time. Null follows the latest round. */
    shown: z.object({ round: count.nullable(), isDebrief: z.boolean() }).nullable().default(null),
    /** A tournament has the projector, in place of any standings. */
    showsTournament: z.boolean().default(false),
  }),
);
