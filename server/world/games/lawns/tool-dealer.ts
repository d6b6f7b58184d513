import { dailyPayCents, nextTool } from "../../../../shared/games/lawns.ts";
import { describeTools, payCents, priceCents, TOOLS, type Tool } from "../../../../shared/games/tools.ts";
import { shortDollars } from "../../../../shared/money.ts";
import { counted } from "../../../../shared/text.ts";
import { EXPERTISE, type Answer } from "../../commons/slots/townsfolk.ts";
import { hasMowedToday, LAWNS } from "./records.ts";

const WON = ["You've won, chief! I tell everybody I knew you! To go again, type: reset"];

const winning: Answer = (reader, id) => {
  const { won, cashCents, daysWorked } = LAWNS.of(reader, id);
  if (won) return WON;
  return [
    `A team of students and ${shortDollars(reader.rules.winCents)} in hand! Fewest days worked is best!`,
    `You're on ${shortDollars(cashCents)} after ${counted(daysWorked, "day")}! I've got a feeling about you!`,
  ];
};

function pitch(tool: Tool): Answer {
  return (reader, id) => {
    const { rules } = reader;
    const lawns = LAWNS.of(reader, id);
    if (lawns.won) return WON;
    const [price, pay, rung] = [priceCents(tool, rules), dailyPayCents(lawns, rules), TOOLS.indexOf(tool)];
    const offer = `${describeTools(tool, 1).replace("1", "One")}! ${shortDollars(price)}, and it earns ${shortDollars(payCents(tool, rules))} a day!`;
    if (rung > lawns.reached) return [offer, `But walk before you run, chief! First the ${TOOLS[lawns.reached]}!`];
    if (rules.lawnRules === "ladder" && rung < lawns.reached) return [offer, "And you've had yours! One each!"];
    if (lawns.cashCents >= price) return [offer, `And you've got the money! I can hear it! Type: buy ${tool}`];
    const days = counted(Math.ceil((price - lawns.cashCents) / pay), "day");
    return [offer, `You make ${shortDollars(pay)} a day, so that's only ${days} of mowing away!`];
  };
}

const upgrading: Answer = (reader, id) => {
  const next = nextTool(LAWNS.of(reader, id));
  return (next ? pitch(next) : winning)(reader, id);
};

const mowing: Answer = (reader, id) => {
  const lawns = LAWNS.of(reader, id);
  if (lawns.won) return WON;
  const { rules } = reader;
  return [
    `Once a day, and it pays you ${shortDollars(dailyPayCents(lawns, rules))}! ${rules.lawnRules === "fleet" ? "Every tool you own adds up!" : "Only your best tool earns!"}`,
    hasMowedToday(reader, id) ? "You've done today's! It'll be back by morning!" : "Go on! Type: mow",
  ];
};

export const TOOL_DEALER = EXPERTISE.add({
  who: "tool dealer",
  opening: upgrading,
  topics: {
    "tools, next tool, upgrade, mower, lawnmower, prices, shop": upgrading,
    "mowing, mow, lawns, grass, pay, money": mowing,
    "winning, win, landscaper": winning,
    ...Object.fromEntries(TOOLS.map((tool) => [tool, pitch(tool)])),
  },
});
