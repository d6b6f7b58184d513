/** What `look` says of a player's own tools. */
import { lawnsStatus } from "../../../../shared/games/lawns.ts";
import { payCents, priceCents, type Tool, TOOLS } from "../../../../shared/games/tools.ts";
import { shortDollars } from "../../../../shared/money.ts";
import type { Turn } from "../../core/module.ts";
import { BELONGINGS } from "../../commons/places/belongings.ts";
import { LAWNS } from "./records.ts";

const TOOL_LOOKS: Readonly<Record<Tool, string>> = {
  scissors: "More rust than scissors.",
  "push mower": "It sounds like a drawer of spoons going downstairs.",
  "battery mower": "It has a cup holder, and a light that means nothing.",
  students: "They will work for food, and keep asking whether this is on the exam.",
};

function toolLook(tool: Tool, turn: Turn): string[] {
  const { rules } = turn;
  const terms = `${shortDollars(priceCents(tool, rules))} to buy, and ${shortDollars(payCents(tool, rules))} a day in pay`;
  return [TOOL_LOOKS[tool], `${terms}. You have ${LAWNS.of(turn, turn.me).tools[tool] || "none"}.`];
}

export const LAWN_BELONGINGS = BELONGINGS.add(
  {
    names: ["tools", "mower", "lawnmower", "equipment"],
    look: (turn) => [lawnsStatus(LAWNS.of(turn, turn.me), turn.rules), "For what is on sale, type: shop"],
  },
  {
    names: ["teeth", "tooth"],
    look: (turn) => [
      `${LAWNS.of(turn, turn.me).daysWorked > 0 ? "A little green" : "Unused, so far"}. They earn ${shortDollars(turn.rules.teethPayCents)} a day, until you have a tool.`,
    ],
  },
  ...TOOLS.map((tool) => ({ names: [tool], look: (turn: Turn) => toolLook(tool, turn) })),
);
