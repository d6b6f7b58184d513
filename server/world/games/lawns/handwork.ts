/** The lawns, for a student's program. */
import { describeTools, requireTool } from "../../../../shared/games/tools.ts";
import { shortDollars } from "../../../../shared/money.ts";
import { counted } from "../../../../shared/text.ts";
import { HANDWORK } from "../../commons/slots/farmhands.ts";
import { hasMowedToday, LAWNS } from "./records.ts";

export const LAWN_HANDWORK = HANDWORK.add({
  game: "lawns",
  copy: (reader, id) => ({ lawns: LAWNS.of(reader, id) }),
  today: (reader, id) => ({ hasMowed: hasMowedToday(reader, id) }),
  words({ name, tool, count = 1 }) {
    if (tool === undefined) return name === "mow" ? ["mow", "mowed"] : ["upgrade", "upgraded"];
    const tools = describeTools(requireTool(tool), count);
    return name === "buy" ? [`buy ${count} ${tool}`, `bought ${tools}`] : [`sell ${count} ${tool}`, `sold ${tools}`];
  },
  standing({ moves, games: { lawns } }) {
    if (!moves.some(({ game }) => game === "lawns")) return undefined;
    return `Lawns: ${shortDollars(lawns.cashCents)}${lawns.won ? `, won in ${counted(lawns.daysWorked, "day")}` : ""}.`;
  },
});
