import { z } from "zod";
import { newLawns } from "../../../../shared/games/lawns.ts";
import { TOOLS } from "../../../../shared/games/tools.ts";
import type { WorldReader } from "../../core/module.ts";
import { count, playerRecord } from "../../core/records/table.ts";

export const LAWNS = playerRecord(
  z.object({
    cashCents: count.default(0),
    daysWorked: count.default(0),
    tools: z.record(z.enum(TOOLS), count).default(newLawns().tools),
    reached: count.default(0),
    won: z.boolean().default(false),
    mowedOn: count.nullable().default(null),
  }),
);

export function hasMowedToday(reader: WorldReader, id: number): boolean {
  return LAWNS.of(reader, id).mowedOn === reader.clock.dawns;
}
