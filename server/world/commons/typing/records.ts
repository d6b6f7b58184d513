import { z } from "zod";
import { count, playerRecord } from "../../core/records/table.ts";

export const TYPING_SETTINGS = playerRecord(
  z.object({
    aliases: z.array(z.object({ name: z.string(), line: z.string() })).default([]),
    /** The column at which plain text is wrapped, or 0 for none. */
    width: count.default(0),
    /** Null leaves it to the client. */
    colour: z.boolean().nullable().default(null),
    longPrompt: z.boolean().default(false),
  }),
);
