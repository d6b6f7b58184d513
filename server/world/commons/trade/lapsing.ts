/** Offers last until nightfall, and their sellers hear of it. */
import { counted, listed } from "../../../../shared/text.ts";
import type { Turn } from "../../core/module.ts";
import { notify } from "../news/mail.ts";
import { BY_SELLER, OFFERS } from "./goods.ts";

/** In ticks. */
export const NEAR_NIGHT = 5;

const named = (numbers: readonly number[]) =>
  `offer${numbers.length > 1 ? "s" : ""} ${listed(numbers.map((number) => `#${number}`))}`;

function openBySeller(turn: Turn): [number, number[]][] {
  return [...turn.indexKeys(BY_SELLER)]
    .map((id): [number, number[]] => [
      Number(id),
      [...turn.indexed(BY_SELLER, id)].filter((number) => turn.find(OFFERS, number)),
    ])
    .filter(([, numbers]) => numbers.length > 0);
}

export function nightWarning(turn: Turn, numbers: readonly number[]): string {
  return `Night falls in ${counted(turn.ticksLeft, "tick")}, and your ${named(numbers)} will lapse then.`;
}

export function warnSellers(turn: Turn): void {
  if (turn.ticksLeft !== NEAR_NIGHT) return;
  for (const [id, numbers] of openBySeller(turn)) turn.tell(id, "notice", [nightWarning(turn, numbers)]);
}

export function lapseOffers(turn: Turn): void {
  for (const [id, numbers] of openBySeller(turn)) {
    for (const number of numbers) turn.delete(OFFERS, number);
    notify(turn, id, "notice", [`Your ${named(numbers)} lapsed, and the goods are still yours.`]);
  }
}
