/** Students' programs call the rules with no type checker. A slip must be named, and not answered with a wrong number. */
import { Refusal } from "../refusal.ts";
import { quoted } from "../text.ts";

function badNumber(what: string, rule: string, value: number): Refusal {
  return new Refusal("bad_amount", `${what} must be ${rule}, and ${quoted(String(value))} is not.`);
}

export function requireNumber(value: number, what: string): void {
  if (Number.isNaN(Number(value))) throw badNumber(what, "a number", value);
}

export function requireAmount(value: number, what: string): void {
  if (!(value >= 0)) throw badNumber(what, "a number from 0 up", value);
}

/** Returns it as a number, since `"2"` would be joined on where it should be added. */
export function requireCount(value: number, what: string): number {
  if (!(value >= 0 && value % 1 === 0)) throw badNumber(what, "a whole number from 0 up", value);
  return Number(value);
}

/** Refuses a sum that came out as no number. With good arguments, that means that the rules lack a figure. */
export function checkedSum(sum: number): number {
  if (sum === undefined || Number.isNaN(sum))
    throw new Refusal("bad_usage", "Those rules lack a figure. Make them with makeRules(changes).");
  return sum;
}
