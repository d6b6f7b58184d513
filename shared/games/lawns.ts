/** Landscaper. On the ladder each tool is bought once and the best earns; in a fleet they add up and can be sold. */
import { columns } from "../columns.ts";
import { LIMITS } from "../limits.ts";
import { percentOf, shortDollars } from "../money.ts";
import { Refusal } from "../refusal.ts";
import { DEFAULT_RULES, type Rules } from "../rules.ts";
import { counted, listed } from "../text.ts";
import { checkedSum, requireCount } from "./arguments.ts";
import type { Move } from "./move.ts";
import { describeTools, payCents, priceCents, requireTool, TOOLS, type Tool } from "./tools.ts";

export interface Lawns {
  readonly cashCents: number;
  readonly daysWorked: number;
  readonly tools: Readonly<Record<Tool, number>>;
  /** How many kinds of tool have ever been owned. The next kind is on sale too. */
  readonly reached: number;
  readonly won: boolean;
}

const NO_TOOLS = Object.freeze({ scissors: 0, "push mower": 0, "battery mower": 0, students: 0 });
const NEW_LAWNS = Object.freeze({ cashCents: 0, daysWorked: 0, tools: NO_TOOLS, reached: 0, won: false });

/** Always the same frozen value, so a game that has not begun takes no room. */
export function newLawns(): Lawns {
  return NEW_LAWNS;
}

/** The tool above the best one owned. */
export function nextTool({ tools }: Lawns): Tool | undefined {
  return TOOLS[TOOLS.findLastIndex((tool) => tools[tool] > 0) + 1];
}

function workingTools(lawns: Lawns, rules: Rules): Tool[] {
  const owned = TOOLS.filter((tool) => lawns.tools[tool] > 0);
  return rules.lawnRules === "fleet" ? owned : owned.slice(-1);
}

export function dailyPayCents(lawns: Lawns, rules: Rules = DEFAULT_RULES): number {
  const pay = workingTools(lawns, rules).reduce((sum, tool) => sum + lawns.tools[tool] * payCents(tool, rules), 0);
  return checkedSum(pay === 0 ? rules.teethPayCents : pay);
}

function equipment(lawns: Lawns, rules: Rules): string {
  return listed(workingTools(lawns, rules).map((tool) => describeTools(tool, lawns.tools[tool]))) || "your teeth";
}

function requirePlaying(lawns: Lawns): void {
  if (lawns.won) throw new Refusal("game_won", "This game is already won. To play again, type: reset");
}

function checkWin(lawns: Lawns, line: string, rules: Rules): Move<Lawns> {
  if (lawns.tools.students === 0 || lawns.cashCents < rules.winCents) return { state: lawns, lines: [line] };
  const win = `You won! A team of starving students and ${shortDollars(lawns.cashCents)}, in ${counted(lawns.daysWorked, "day")}. To play again, type: reset`;
  return { state: { ...lawns, won: true }, lines: [line, win] };
}

export function mow(lawns: Lawns, rules: Rules = DEFAULT_RULES): Move<Lawns> {
  requirePlaying(lawns);
  const pay = dailyPayCents(lawns, rules);
  const after = { ...lawns, cashCents: lawns.cashCents + pay, daysWorked: lawns.daysWorked + 1 };
  return checkWin(after, `You cut lawns with ${equipment(lawns, rules)} and made ${shortDollars(pay)}.`, rules);
}

function requireOnSale(lawns: Lawns, tool: Tool, count: number, rules: Rules): void {
  const rung = TOOLS.indexOf(tool);
  if (rung > lawns.reached) {
    throw new Refusal("not_allowed", `That is not on sale to you yet. First: buy ${TOOLS[lawns.reached]}`);
  }
  if (rules.lawnRules === "ladder" && (count > 1 || rung < lawns.reached)) {
    throw new Refusal("not_allowed", "On the ladder, each tool is bought once. For the next one, type: upgrade");
  }
  if (lawns.tools[tool] + count > LIMITS.toolsOfAKind) {
    throw new Refusal(
      "over_limit",
      `The shed holds ${LIMITS.toolsOfAKind} tools of a kind at most, and you have ${lawns.tools[tool]}.`,
    );
  }
}

export function buyTool(lawns: Lawns, name: string, amount = 1, rules: Rules = DEFAULT_RULES): Move<Lawns> {
  const [tool, count] = [requireTool(name), requireCount(amount, "The number of tools")];
  requirePlaying(lawns);
  requireOnSale(lawns, tool, count, rules);
  const cost = count * priceCents(tool, rules);
  if (cost > lawns.cashCents) {
    throw new Refusal(
      "not_enough_money",
      `You need ${shortDollars(cost)} for ${describeTools(tool, count)}, and have ${shortDollars(lawns.cashCents)}. Each day that you mow earns more.`,
    );
  }
  const after = {
    ...lawns,
    cashCents: lawns.cashCents - cost,
    tools: { ...lawns.tools, [tool]: lawns.tools[tool] + count },
    reached: Math.max(lawns.reached, TOOLS.indexOf(tool) + 1),
  };
  const pay = shortDollars(dailyPayCents(after, rules));
  const line = `You bought ${describeTools(tool, count)} for ${shortDollars(cost)}. You now make ${pay} a day.`;
  return checkWin(after, line, rules);
}

/** Buys the tool above the best one owned. */
export function upgrade(lawns: Lawns, rules: Rules = DEFAULT_RULES): Move<Lawns> {
  requirePlaying(lawns);
  const next = nextTool(lawns);
  if (!next) {
    throw new Refusal(
      "not_allowed",
      `Nothing beats students. To win, mow until you have ${shortDollars(rules.winCents)}.`,
    );
  }
  return buyTool(lawns, next, 1, rules);
}

export function sellTool(lawns: Lawns, name: string, amount = 1, rules: Rules = DEFAULT_RULES): Move<Lawns> {
  const [tool, count] = [requireTool(name), requireCount(amount, "The number of tools")];
  requirePlaying(lawns);
  if (rules.lawnRules === "ladder") {
    throw new Refusal("not_allowed", "On the ladder, tools cannot be sold. To earn money, type: mow");
  }
  if (count > lawns.tools[tool]) {
    throw new Refusal("not_enough_goods", `You have ${describeTools(tool, lawns.tools[tool])}. See: shop`);
  }
  const takings = count * percentOf(priceCents(tool, rules), rules.resalePercent);
  const tools = { ...lawns.tools, [tool]: lawns.tools[tool] - count };
  const after = { ...lawns, cashCents: lawns.cashCents + takings, tools };
  return checkWin(after, `You sold ${describeTools(tool, count)} for ${shortDollars(takings)}.`, rules);
}

export function lawnsStatus(lawns: Lawns, rules: Rules): string {
  const work = `${shortDollars(dailyPayCents(lawns, rules))} a day with ${equipment(lawns, rules)}`;
  return `Lawns: ${shortDollars(lawns.cashCents)} in cash, ${counted(lawns.daysWorked, "day")} worked, ${lawns.won ? "won" : work}.`;
}

export function shopLines(lawns: Lawns, rules: Rules): string[] {
  const rows = TOOLS.map((tool, rung) => [
    tool,
    shortDollars(priceCents(tool, rules)),
    `earns ${shortDollars(payCents(tool, rules))} a day`,
    rung > lawns.reached ? `after ${TOOLS[rung - 1]}` : `you have ${lawns.tools[tool]}`,
  ]);
  return ["The tool shop:", ...columns(rows), `Win with a team of students and ${shortDollars(rules.winCents)}.`];
}
