import { z } from "zod";
import { rulesSchema } from "../../../../shared/rules.ts";
import { count, listRecord, playerRecord, worldRecord, type RecordOf } from "../../core/records/table.ts";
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
  }),
);

/** Each round's terms, under its number. */
export const TERMS = listRecord(
  z.object({
    /** Once the round is over, the days that were played to their end. */
    days: count,
    preset: z.string(),
    /** The one game that was raced, if the others were closed. */
    game: z.string().optional(),
    /** Before the weather moves any price. */
    rules: rulesSchema,
    /** The weather's. It is secret until the round is over. */
    seed: count.optional(),
  }),
);

export type Terms = RecordOf<typeof TERMS>;

export const BOTS = playerRecord(
  z.object({
    /** Their latest sign-in was a bot's. */
    isBot: z.boolean().default(false),
    /** The last round in which a bot played for them. */
    round: count.nullable().default(null),
  }),
);
