/** How people speak of mowing. */
import { shortDollars } from "../../../../shared/money.ts";
import type { Module } from "../../core/module.ts";

const LAWN = "lawn|grass|yard";
const MOWER = "mower|lawnmower|lawn_mower";

export const LAWN_WORDS: Pick<Module, "phrases" | "hints" | "glossary"> = {
  phrases: {
    [`mow|cut|trim|clip|chew|bite [N] ${LAWN}`]: "mow",
    "mow|cut NAME lawn|grass": "mow",
    [`mow|cut|trim|clip [${LAWN}] with|using ...`]: "mow",
    [`use scissor|teeth|push_mower|battery_mower|${MOWER} [on|to_cut|to_mow] [${LAWN}]`]: "mow",
    [`start|begin mowing|landscaping [${LAWN}]`]: "mow",
    [`upgrade tool|equipment|gear|teeth|scissor|${MOWER}`]: "upgrade",
    "buy|get upgrade|next_tool|better_tool|better_mower|better_equipment": "upgrade",
    "[buy|list|show|see|view|check|browse] tool|equipment|upgrade_list": "shop",
    "[open|visit|browse|list|show|see|view|check|enter] [tool] shop|store": "shop",
    "get|want [pair] [rusty] scissor": "buy scissors",
    "get|want push|battery mower": "shop",
    "buy|hire [N] worker|helper|staff|employee|crew": "buy N students",
    "help scissor|mower|lawnmower|student|teeth|equipment|team": "help tools",
    "help grass|landscaper|landscaping": "help mowing",
  },
  hints: {
    "work|job|earn|labour|labor": "The steady work here is cutting grass. Type: mow",
    "get|find|do job|work": "The steady work here is cutting grass. Type: mow",
    "equip|wield|wear|hold|sharpen|repair": "Your tools are always in hand, and never wear out. Type: mow",
    "rake|cut|trim": "The only thing to cut is grass. Type: mow",
    "upgrade to": "Tools come in order. To see them, type: shop. For the next one, type: upgrade",
  },
  glossary: {
    lawns: () => ["For what is done there, type: help mowing"],
    tools: ({ rules }) => [
      `Your teeth earn ${shortDollars(rules.teethPayCents)} a day, and each tool earns more. They are paid for in lawn cash.`,
      "To see them, type: shop. To buy the next one, type: upgrade",
    ],
    money: () => ["Lawn cash is earned once a day. Type: mow"],
    win: ({ rules }) => [`The lawns are won with a team of students and ${shortDollars(rules.winCents)}. Type: mow`],
  },
};
