import { z } from "zod";
import { type Lawns, newLawns } from "../../../../shared/games/lawns.ts";
import { type Tool, TOOLS } from "../../../../shared/games/tools.ts";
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

export function bestTool({ tools }: Lawns): Tool | undefined {
  return TOOLS.findLast((tool) => tools[tool] > 0);
}

export function nextTool({ tools }: Lawns): Tool | undefined {
  return TOOLS[TOOLS.findLastIndex((tool) => tools[tool] > 0) + 1];
}
