import { Refusal } from "./refusal.ts";
import { quoted } from "./text.ts";

const AMOUNT = /^(\d+|[1-9]\d{0,2}(?:,\d{3})+|(?=\.))(?:\.(\d+))?$/;
/** Nearly every amount is typed like this, and needs no more checking. */
const PLAIN = /^\d{1,9}$/;
/** Far above every limit, and small enough that cents stay exact. */
const MOST_DIGITS = 12;

function badAmount(word: string, why: string, example: string): Refusal {
  return new Refusal("bad_amount", `${quoted(word)} ${why}. Try: ${example}`);
}

function hundredths(word: string | undefined, example: string, whole: boolean): number {
  if (word === undefined) throw new Refusal("bad_amount", `That needs an amount. Try: ${example}`);
  const bare = word.startsWith("$") ? word.slice(1) : word.replace(/\$$/, "");
  if (/^[-−]\$?[\d.]/.test(bare)) throw badAmount(word, "is negative, and amounts cannot be", example);
  const [, digits, decimals = ""] = AMOUNT.exec(bare) ?? [];
  if (digits === undefined) throw badAmount(word, "is not a plain number", example);
  const units = digits.replaceAll(",", "");
  if (units.length > MOST_DIGITS) throw badAmount(word, "is too large", example);
  // Three decimals are refused even as zeros: in much of the world, 1.000 is a thousand.
  if (decimals.length > 2 || (whole && Number(decimals) > 0)) {
    throw badAmount(word, whole ? "is not a whole number" : "has more than two decimals", example);
  }
  return Number(units) * 100 + Number(decimals.padEnd(2, "0"));
}

function aboveZero(amount: number, example: string): number {
  if (amount === 0) throw new Refusal("bad_amount", `The amount must be more than zero. Try: ${example}`);
  return amount;
}

/** A whole number from 0 up. A refusal offers `example` as what to type instead. */
export function parseWhole(word: string | undefined, example: string): number {
  if (word !== undefined && PLAIN.test(word)) return Number(word);
  return hundredths(word, example, true) / 100;
}

/** A whole number from 1 up. */
export function parseCount(word: string | undefined, example: string): number {
  return aboveZero(parseWhole(word, example), example);
}

/** Dollars above zero, as cents. */
export function parseCents(word: string | undefined, example: string): number {
  return aboveZero(hundredths(word, example, false), example);
}

export const DOZEN = 12;
