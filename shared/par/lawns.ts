/** Par for the lawns: the play found to win in the fewest days, or else to end with the most cash. */
import { buyTool, mow, newLawns, sellTool, type Lawns } from "../games/lawns.ts";
import { payCents, priceCents, TOOLS, type Tool } from "../games/tools.ts";
import { LIMITS } from "../limits.ts";
import type { Rules } from "../rules.ts";
import { search, type Puzzle, type Step } from "./search.ts";

/** In choices tried. docs/par.md says what it takes. */
const LAWNS_BUDGET = 1_000_000;
/** A tool is valued at its price and this many days of its pay. Any such guess only steers the first passes. */
const DAYS_OF_PAY = 4;

interface LawnsTerms {
  /** The round's last day. */
  readonly days: number;
  readonly rulesOn: (day: number) => Rules;
  readonly budget?: number;
}

interface Deal {
  readonly verb: "buy" | "sell";
  readonly tool: Tool;
  readonly count: number;
}

interface LawnsDay {
  /** As the day closes. */
  readonly lawns: Lawns;
  /** What to type. A round also gives its player a farm, whose hunger a plain `sleep` would stop at. */
  readonly lines: readonly string[];
}

interface LawnsPar {
  readonly days: number;
  readonly balanceCents: number;
  readonly won: boolean;
  readonly plan: readonly LawnsDay[];
}

/** A day's steps. A tool may be bought only to put the next on sale, so it can be sold again at once. */
const DAY: readonly (Omit<Deal, "count"> | undefined)[] = [
  undefined,
  ...TOOLS.map((tool) => ({ verb: "sell", tool }) as const),
  ...TOOLS.flatMap((tool) => [{ verb: "buy", tool } as const, { verb: "sell", tool } as const]),
];

function mostToBuy(lawns: Lawns, tool: Tool, rules: Rules): number {
  const rung = TOOLS.indexOf(tool);
  const onSale = rules.lawnRules === "ladder" ? Number(rung === lawns.reached) : rung <= lawns.reached ? Infinity : 0;
  return Math.min(
    onSale,
    LIMITS.toolsOfAKind - lawns.tools[tool],
    Math.floor(lawns.cashCents / priceCents(tool, rules)),
  );
}

function lawnsPuzzle(rulesByDay: readonly Rules[]): Puzzle<Lawns> {
  const rulesAt = (step: number) => rulesByDay[Math.floor(step / DAY.length)] as Rules;
  return {
    start: newLawns(),
    steps: rulesByDay.length * DAY.length,
    stock: [(lawns) => lawns.reached, ...TOOLS.map((tool) => (lawns: Lawns) => lawns.tools[tool])],
    choices(lawns, step, guide, scale) {
      const deal = DAY[step % DAY.length];
      if (!deal) return [0];
      const rules = rulesAt(step);
      const lacking = guide.tools[deal.tool] - lawns.tools[deal.tool];
      if (deal.verb === "buy") return scale.amounts(mostToBuy(lawns, deal.tool, rules), lacking);
      return scale.amounts(rules.lawnRules === "fleet" ? lawns.tools[deal.tool] : 0, -lacking);
    },
    play(lawns, step, count) {
      const deal = DAY[step % DAY.length];
      if (!deal) return mow(lawns, rulesAt(step)).state;
      return count === 0
        ? lawns
        : (deal.verb === "buy" ? buyTool : sellTool)(lawns, deal.tool, count, rulesAt(step)).state;
    },
    worth(lawns, step) {
      const rules = rulesAt(step);
      const value = (tool: Tool) => priceCents(tool, rules) + DAYS_OF_PAY * payCents(tool, rules);
      return TOOLS.reduce((sum, tool) => sum + lawns.tools[tool] * value(tool), lawns.cashCents);
    },
    isOver: (lawns) => lawns.won,
    isBetter: (a, b) => (Number(a.won) - Number(b.won) || b.daysWorked - a.daysWorked || a.cashCents - b.cashCents) > 0,
    isBeaten: (lawns, best) => best.won && lawns.daysWorked > best.daysWorked,
  };
}

/** A day's deals, with two sales of one tool in a row made into one. */
function dealsOf(today: readonly Step<Lawns>[]): Deal[] {
  const deals: Deal[] = [];
  for (const [at, { amount }] of today.entries()) {
    const deal = DAY[at];
    if (!deal || amount === 0) continue;
    const repeats = deals.at(-1)?.verb === deal.verb && deals.at(-1)?.tool === deal.tool;
    const earlier = repeats ? deals.pop() : undefined;
    deals.push({ ...deal, count: amount + (earlier?.count ?? 0) });
  }
  return deals;
}

export function lawnsPar({ days, rulesOn, budget = LAWNS_BUDGET }: LawnsTerms): LawnsPar {
  const steps = search(lawnsPuzzle(Array.from({ length: days }, (_, i) => rulesOn(i + 1))), { left: budget });
  const plan = Array.from({ length: Math.ceil(steps.length / DAY.length) }, (_, i): LawnsDay => {
    const today = steps.slice(i * DAY.length, (i + 1) * DAY.length);
    const lawns = today.at(-1)?.position ?? newLawns();
    const deals = dealsOf(today).map(({ verb, count, tool }) => `${verb} ${count} ${tool}`);
    return { lawns, lines: ["mow", ...deals, ...(lawns.won ? [] : ["sleep anyway"])] };
  });
  const { daysWorked, cashCents, won } = plan.at(-1)?.lawns ?? newLawns();
  return { days: daysWorked, balanceCents: cashCents, won, plan };
}
