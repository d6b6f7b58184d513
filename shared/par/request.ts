/** A search as plain data, which can be sent to another thread and serves as the key of a cache. */
import type { Farm } from "../games/farm.ts";
import type { Rules } from "../rules.ts";
import { rulesOnDay } from "../weather-prices.ts";
import { farmPar } from "./farm.ts";
import { lawnsPar } from "./lawns.ts";

export interface SearchRequest {
  readonly game: "farm" | "lawns";
  readonly days: number;
  readonly rules: Rules;
  readonly seed: number | undefined;
  /** Asks what one farm can still reach from one morning. Only that day of the plan is sent back. */
  readonly from?: { readonly farm: Farm; readonly day: number };
  readonly budget?: number;
}

/** A day of a plan, with the books as it closes. */
interface PlanDay {
  /** Such as "sell 2 dozen, buy 16 grubs". */
  readonly move: string;
  readonly balanceCents: number;
  readonly chickens?: number | undefined;
}

export interface BestFound {
  readonly days: number;
  readonly balanceCents: number;
  /** For the lawns. */
  readonly won?: boolean | undefined;
  readonly plan: readonly PlanDay[];
}

const moveOf = (lines: readonly string[]) => lines.filter((line) => !line.startsWith("sleep")).join(", ") || "nothing";

export function runSearch({ game, rules, seed, ...rest }: SearchRequest): BestFound {
  const terms = { ...rest, rulesOn: (day: number) => (seed === undefined ? rules : rulesOnDay(rules, seed, day)) };
  if (game === "lawns") {
    const { plan, ...result } = lawnsPar(terms);
    return {
      ...result,
      plan: plan.map(({ lines, lawns }) => ({ move: moveOf(lines), balanceCents: lawns.cashCents })),
    };
  }
  const { plan, ...result } = farmPar(terms);
  return {
    ...result,
    plan: plan
      .slice(0, rest.from && 1)
      .map(({ lines, night: { farm } }) => ({
        move: moveOf(lines),
        balanceCents: farm.balanceCents,
        chickens: farm.chickens,
      })),
  };
}
