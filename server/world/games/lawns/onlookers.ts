/** The mowing as others see it. */
import type { Lawns } from "../../../../shared/games/lawns.ts";
import { TOOLS, describeTools, type Tool } from "../../../../shared/games/tools.ts";
import { counted } from "../../../../shared/text.ts";
import type { Turn } from "../../core/module.ts";
import { seenDeeds } from "../../commons/talk/seen-deeds.ts";
import { GLANCES } from "../../commons/slots/onlookers.ts";
import { hasMowedToday, LAWNS } from "./records.ts";

const MOWING: Readonly<Record<Tool | "teeth", readonly string[]>> = {
  teeth: [
    "mows a lawn by biting it.",
    "comes up from a lawn with green teeth.",
    "grazes a lawn flat, for money.",
    "finishes a lawn, and asks if anybody has a toothpick.",
  ],
  scissors: [
    "mows a lawn with scissors, one blade at a time.",
    "gives a lawn a short back and sides.",
    "snips the last of a lawn, and holds up a mirror for it.",
  ],
  "push mower": [
    "clatters by behind a push mower.",
    "mows a stripe that is very nearly straight.",
    "mows a lawn, and part of a hedge.",
  ],
  "battery mower": [
    "hums past with a battery mower, one hand in a pocket.",
    "mows a lawn without breaking a sweat, or a conversation.",
    "is towed across a lawn by a battery mower.",
  ],
  students: [
    "points at a lawn. Students swarm over it.",
    "mows a lawn, in the sense of watching students do it.",
    "has a lawn mown by students, who were told there would be pizza.",
  ],
};

const bestTool = ({ tools }: Lawns) => TOOLS.findLast((tool) => tools[tool] > 0);

function lawn(turn: Turn, id: number): string | undefined {
  const lawns = LAWNS.of(turn, id);
  if (lawns.daysWorked === 0) return undefined;
  if (lawns.won) return "lawn: perfect, with a deckchair on it";
  const tool = bestTool(lawns);
  const state = hasMowedToday(turn, id) ? "freshly mown" : "getting long";
  return `lawn: ${state}, with ${tool ? `${describeTools(tool, lawns.tools[tool])} on it` : "tooth marks"}`;
}

export const LAWN_GLANCE = GLANCES.add({ holding: { place: "lawns", table: LAWNS, show: lawn } });

export const SEEN_MOWING = seenDeeds({
  mow: ({ player }, turn) => MOWING[bestTool(LAWNS.of(turn, player)) ?? "teeth"],
  buy(deed) {
    const tool = TOOLS.find((each) => each === deed.thing);
    if (!tool) return undefined;
    const tools = describeTools(tool, deed.count);
    return [`buys ${tools}. The grass looks nervous.`, `buys ${tools}, and takes the long way home.`];
  },
  "win lawns": ({ count }) => [`has won Landscaper in ${counted(count, "day")}, and need never bite a lawn again.`],
});
